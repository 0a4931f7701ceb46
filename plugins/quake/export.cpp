#include "quake/export.h"

#include "assets/material_maps.h"
#include "assets/materials.h"
#include "formats/files.h"
#include "quake/conversion.h"
#include "world/objects/family.h"
#include "world/objects/layers.h"

namespace corbel::quake {
namespace {

QString textureOf(const QString& material) {
    if (material == QLatin1String(skyMaterial)) {
        return "sky1";
    }
    const QString unseenPrefix = materialPrefix + QStringLiteral("unseen/");
    for (const QString& prefix : {unseenPrefix, QString(materialPrefix)}) {
        if (material.startsWith(prefix)) {
            return material.sliced(prefix.size());
        }
    }
    return material;
}

void exportMasonry(MapMaker& maker) {
    for (const std::shared_ptr<const Body>& body : maker.masonry.bodies()) {
        if (body->carrier != 0) {
            continue;
        }
        for (const Mass* mass : body->masses()) {
            for (const Block& block : mass->blocks()) {
                const bool isClip = body->isUnseen && !body->isPassable;
                MapBrush brush = maker.brushOf(block, {}, isClip ? "clip" : "");
                maker.holderOf(body->owner).brushes.push_back(std::move(brush));
            }
        }
    }
}

} // namespace

MapMaker::MapMaker(const World& level, QString folder) : world(level), masonry(level), folder_(std::move(folder)) {}

QSize MapMaker::sizeOf(const QString& material) {
    const auto [entry, isNew] = sizes_.try_emplace(material, usualTextureSide, usualTextureSide);
    const QString image = isNew ? resolveMaterial(world, material, folder_).image : QString();
    const bool isStandIn = image == QLatin1String(defaultMaterial) || material == QLatin1String(skyMaterial);
    if (!image.isEmpty() && !isStandIn) {
        entry->second = materialImage(image, folder_).size();
    }
    return entry->second;
}

MapBrush MapMaker::brushOf(const Block& block, const Vec3& shift, const QString& texture) {
    MapBrush brush;
    for (const Facet& facet : block.faces) {
        MapFace& face = brush.faces.emplace_back();
        face.texture = texture.isEmpty() ? textureOf(facet.material) : texture;
        std::ranges::transform(facet.pegs, face.points.begin(),
                               [&](const Peg& peg) { return pointOf(peg.point + shift); });
        if (glm::dot(face.outward(), mapAxesOf(facet.plane.normal)) < 0) {
            std::swap(face.points[1], face.points[2]);
        }
        const FacetReader reader(facet);
        const QSize size = sizeOf(facet.material);
        for (int part = 0; part < 2; ++part) {
            const double pixels = part == 0 ? size.width() : size.height();
            TextureAxis& axis = face.axes[part];
            axis.gradient = mapAxesOf(reader.gradient(part)) * pixels / unitsToAMetre;
            const double atPeg = facet.pegs[0].texture[part] * pixels;
            axis.shift = snapped(std::remainder(atPeg - axis.at(face.points[0]), pixels));
        }
    }
    return brush;
}

std::size_t MapMaker::indexOf(ObjectId id) {
    if (const auto known = indices_.find(id); known != indices_.end()) {
        return known->second;
    }
    const Object& object = *world.header(id);
    MapEntity entity{{{"classname", object.name}}};
    const bool isLayer = anchorOf(world, id) == Anchor::Nowhere;
    if (!isLayer) {
        sayWhereItIs(entity, id);
    }
    if (isLayer || !isSceneryClass(object.name)) {
        entity.keys["classname"] = "func_group";
        entity.keys["_tb_type"] = isLayer ? "_tb_layer" : "_tb_group";
        entity.keys["_tb_name"] = object.name.isEmpty() ? Text::tr("Group") : object.name;
        entity.keys["_tb_id"] = QString::number(map.entities.size());
    }
    map.entities.push_back(entity);
    return indices_[id] = map.entities.size() - 1;
}

void MapMaker::sayWhereItIs(MapEntity& entity, ObjectId id) {
    for (const ObjectId ancestor : ancestorsOf(world, id)) {
        if (anchorOf(world, ancestor) == Anchor::Members && !isSceneryClass(world.header(ancestor)->name)) {
            entity.keys["_tb_group"] = QString::number(indexOf(ancestor));
            return;
        }
    }
    if (const ObjectId layer = layerOf(world, id); layer != 0) {
        entity.keys["_tb_layer"] = QString::number(indexOf(layer));
    }
}

MapEntity& MapMaker::holderOf(ObjectId id) {
    ObjectId holder = layerOf(world, id);
    for (const ObjectId ancestor : ancestorsOf(world, id)) {
        if (anchorOf(world, ancestor) == Anchor::Members) {
            holder = ancestor;
            break;
        }
    }
    const std::size_t index = holder == 0 ? 0 : indexOf(holder);
    return map.entities[index];
}

QString MapMaker::targetNameOf(ObjectId id) const {
    const Object* object = world.header(id);
    return object && !object->name.isEmpty() ? object->name : 't' + QString::number(id);
}

Result<QStringList> exportMap(const World& world, const QString& folder, const QString& path) {
    MapMaker maker(world, folder);
    exportEntities(maker);
    exportMasonry(maker);
    exportWater(maker);
    exportLights(maker);
    CORBEL_TRY(writeBytes(path, writeMap(maker.map).toUtf8()));
    return QStringList{Text::tr("Exported to “%1”.").arg(path),
                       Text::tr("A map has only brushes and entities. Cells, patches, the looks of models and the "
                                "level's script are left out.")} +
           maker.tally.sentences();
}

} // namespace corbel::quake

#include "assets/material_maps.h"

#include "assets/materials.h"

#include <QRegularExpression>

#include <map>

namespace corbel {

namespace {

Material paired(Material material, const QString& folder) {
    for (const MapKind& kind : mapKinds()) {
        QString& map = material.*kind.member;
        const QStringList candidates = map.isEmpty() ? mapNamesOf(material.image, kind) : QStringList{map};
        const auto found = std::ranges::find_if(
            candidates, [&](const QString& name) { return !findMaterialImage(name, folder).isEmpty(); });
        map = found == candidates.end() ? QString() : *found;
    }
    return material;
}

/// A map that is found by its name would have no effect without these.
Material withStrengthsForPairs(Material material, const QString& folder) {
    const Material maps = paired(material, folder);
    const auto isPaired = [&](QString Material::*map) { return (material.*map).isEmpty() && !(maps.*map).isEmpty(); };
    if (isPaired(&Material::glowMap)) {
        material.glow = 1;
    }
    if (isPaired(&Material::specularMap)) {
        material.specular = 1;
    }
    if (isPaired(&Material::metallicMap)) {
        material.metallic = 1;
    }
    if (!maps.heightMap.isEmpty() && material.parallax == 0) {
        material.parallax = 0.015;
    }
    return material;
}

} // namespace

const std::vector<MapKind>& mapKinds() {
    static const std::vector<MapKind> kinds{
        {&Material::normalMap, {"normal", "normalGL", "nrm", "norm", "n"}},
        {&Material::heightMap, {"height", "displacement", "disp", "h"}},
        {&Material::specularMap, {"specular", "spec", "s"}},
        {&Material::glowMap, {"glow", "emissive", "emission"}},
        {&Material::detailMap, {"detail"}},
        {&Material::blurMap, {"blur"}},
        {&Material::roughnessMap, {"roughness", "orm"}},
        {&Material::metallicMap, {"metallic", "metalness", "orm"}},
        {&Material::occlusionMap, {"ao", "occlusion", "orm"}},
    };
    return kinds;
}

QStringList stemsOf(const QString& image) {
    static const QRegularExpression ending("_(diffuse|diff|albedo|basecolor|colou?r|col|d)$",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString stem = QString(image).remove(ending);
    return stem == image ? QStringList{image} : QStringList{image, stem};
}

QStringList mapNamesOf(const QString& image, const MapKind& kind) {
    QStringList names;
    if (image.isEmpty()) {
        return names;
    }
    for (const QString& stem : stemsOf(image)) {
        for (const QString& ending : kind.endings) {
            names << stem + '_' + ending << stem + '_' + ending[0].toUpper() + ending.mid(1);
        }
    }
    return names;
}

Material imageMaterial(const QString& image, const QString& folder) {
    return withStrengthsForPairs({.name = image, .colour = Vec3(1), .image = image}, folder);
}

Material resolveMaterial(const World& world, const QString& name, const QString& folder,
                         const std::optional<Material>& own) {
    if (const Material* stored = world.findMaterial(name)) {
        return paired(*stored, folder);
    }
    return paired(own ? withStrengthsForPairs(*own, folder) : imageMaterial(name, folder), folder);
}

Vec3 meanGlowOf(const Material& material, const QString& folder) {
    if (material.glow == 0) {
        return {};
    }
    const auto meanOf = [&](const QString& image) {
        return image.isEmpty() ? Vec3(1) : meanColour(materialImage(image, folder));
    };
    if (material.glowsInOwnColour()) {
        return material.colour * meanOf(material.image) * material.glowFactor();
    }
    return meanOf(material.glowMap) * material.glowFactor();
}

QStringList imagesOf(const Material& material) {
    QStringList images{material.image};
    for (const MapKind& kind : mapKinds()) {
        images.append(material.*kind.member);
    }
    images.removeAll(QString());
    images.removeDuplicates();
    return images;
}

void renameImages(Material& material, const std::function<QString(const QString&)>& newNameOf) {
    const auto rename = [&](QString& image) {
        if (!image.isEmpty()) {
            image = newNameOf(image);
        }
    };
    rename(material.image);
    for (const MapKind& kind : mapKinds()) {
        rename(material.*kind.member);
    }
}

PackedMaps packedMapsOf(const Material& material) {
    return {material.occlusionMap, material.roughnessMap, material.metallicMap};
}

QImage packedImage(const PackedMaps& maps, const QString& folder) {
    std::map<QString, QImage> images;
    QSize size(1, 1);
    for (const QString& name : maps) {
        if (!name.isEmpty() && !images.contains(name)) {
            images[name] = materialImage(name, folder);
            size = size.expandedTo(images[name].size());
        }
    }
    QImage packed(size, QImage::Format_RGBA8888);
    packed.fill(Qt::white);
    for (int channel = 0; channel < std::ssize(maps); ++channel) {
        if (maps[channel].isEmpty()) {
            continue;
        }
        const QImage map = images[maps[channel]]
                               .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                               .convertToFormat(QImage::Format_RGBA8888);
        uchar* bytes = packed.bits();
        const uchar* source = map.constBits();
        for (qsizetype byte = channel; byte < packed.sizeInBytes(); byte += 4) {
            bytes[byte] = source[byte];
        }
    }
    return packed;
}

} // namespace corbel

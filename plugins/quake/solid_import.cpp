// Brushes become solids.
#include "quake/conversion.h"

namespace corbel::quake {
namespace {

/// The last part of its name, in lower case.
QString plainNameOf(const QString& texture) {
    return texture.section('/', -1).toLower();
}

bool isNeverDrawn(const QString& texture) {
    static const QStringList names{"skip", "hintskip", "caulk", "nodraw", "null", "bevel"};
    return names.contains(plainNameOf(texture));
}

/// Nothing for a brush that only guides the compiler.
std::optional<Content> contentOf(const MapBrush& brush) {
    static const QStringList guides{"hint", "hintskip", "origin", "areaportal"};
    const auto drawn = std::ranges::find_if_not(brush.faces, isNeverDrawn, &MapFace::texture);
    const QString name = plainNameOf((drawn == brush.faces.end() ? brush.faces[0] : *drawn).texture);
    if (guides.contains(name)) {
        return std::nullopt;
    }
    if (drawn == brush.faces.end() || name == "clip" || name == "playerclip") {
        return Content::Clip;
    }
    if (name == "trigger" || name == "aaatrigger") {
        return Content::Trigger;
    }
    if (name.startsWith('*') || name.startsWith('!')) {
        return Content::Liquid;
    }
    return name.startsWith("sky") ? Content::Sky : Content::Matter;
}

/// TrenchBroom's points are often one unit apart. A level keeps them to a micrometre, so they are spread out first, by
/// whole multiples, which keeps a plane through whole units exact.
std::array<Vec3, 3> spreadPointsOf(const MapFace& face) {
    constexpr double leastSpread = 256;
    std::array<Vec3, 3> points = face.points;
    for (const int index : {1, 2}) {
        const Vec3 way = points[index] - points[0];
        points[index] = points[0] + way * std::ceil(leastSpread / std::max(glm::length(way), 1e-3));
    }
    return points;
}

std::optional<Block> blockOf(const MapBrush& brush, Textures& textures) {
    std::vector<Facet> facets;
    for (const MapFace& face : brush.faces) {
        const QSize size = textures.find(face.texture).size;
        std::array<Peg, 3> pegs;
        std::ranges::transform(spreadPointsOf(face), pegs.begin(), [&](const Vec3& point) {
            const Vec2 pixel(face.axes[0].at(point), face.axes[1].at(point));
            return Peg{storedPoint(levelAxesOf(point) / unitsToAMetre), pixel / Vec2(size.width(), size.height())};
        });
        facets.push_back(Facet::pegged(pegs, levelAxesOf(face.outward()), {face.texture}));
    }
    return Block::within(std::move(facets));
}

/// Falls of water, the fields of teleporters and the like are no pools.
bool isPool(const Block& block) {
    constexpr double thickestSheet = 0.51;
    const Vec3 size = block.bounds.max - block.bounds.min;
    const double thickness = std::min(size.x, size.z);
    const auto isPortal = [](const Facet& face) { return face.material.contains("tele", Qt::CaseInsensitive); };
    return std::ranges::none_of(block.faces, isPortal) && (thickness > thickestSheet || size.y <= 2 * thickness);
}

/// The compiler draws no such face. On the map's own brushes it is one that cannot be seen anyway.
QString unseenMaterial(World& world, const QString& texture) {
    QString name = materialPrefix + ("unseen/" + plainNameOf(texture));
    if (!world.findMaterial(name)) {
        world.setMaterial({.name = name, .cutOut = true, .opacity = 0});
    }
    return name;
}

QString materialOfFace(Conversion& conversion, const Source& source, const Brush& brush, const QString& texture) {
    if (plainNameOf(texture).startsWith("sky")) {
        return skyMaterial;
    }
    const bool isSealed = source.isPartOfWorld() || source.className() == "func_detail";
    const bool isSkipped = isNeverDrawn(texture) || (texture.startsWith('*') && texture.endsWith("skip"));
    if (isSkipped && (!isSealed || brush.content != Content::Matter)) {
        return unseenMaterial(conversion.world, texture);
    }
    return conversion.textures.materialOf(texture);
}

QString commonestMaterialOf(const std::vector<Facet>& faces) {
    const auto countOf = [&](const Facet& face) { return std::ranges::count(faces, face.material, &Facet::material); };
    return std::ranges::max_element(faces, {}, countOf)->material;
}

} // namespace

void shapeBrushes(Conversion& conversion) {
    for (Source& source : conversion.sources) {
        for (const MapBrush& brush : std::exchange(source.brushes, {})) {
            const std::optional<Content> content = contentOf(brush);
            if (!content) {
                conversion.tally.count(Text::tr("Hints and other brushes that only guide the compiler, left out: %1"));
                continue;
            }
            std::optional<Block> block;
            if (brush.faces.size() <= solidFaceLimit) {
                block = blockOf(brush, conversion.textures);
            }
            if (!block) {
                conversion.tally.list(Text::tr("Brushes that enclose no space or have too many faces are left out, at "
                                               "these lines: %1"),
                                      QString::number(brush.line));
                continue;
            }
            source.bounds.add(block->bounds);
            source.shapes.push_back({std::move(*block), *content});
        }
    }
}

void addSolids(Conversion& conversion, const Source& source, ObjectId parent, const Vec3& shift) {
    for (const Brush& brush : source.shapes) {
        const bool isLiquid = brush.content == Content::Liquid;
        if (isLiquid && (source.isPartOfWorld() || source.isDetail()) && isPool(brush.block)) {
            conversion.pools.push_back({&source, &brush.block});
            continue;
        }
        std::vector<Facet> faces = brush.block.faces;
        for (Facet& face : faces) {
            face.material = materialOfFace(conversion, source, brush, face.material);
            for (Peg& peg : face.pegs) {
                peg.point += shift;
            }
        }
        Solid solid;
        solid.material = commonestMaterialOf(faces);
        solid.isUnseen = brush.content == Content::Clip || brush.content == Content::Trigger;
        solid.blocksBodies =
            !isLiquid && brush.content != Content::Trigger && !source.className().contains("illusionary");
        solid.setFaces(faces);
        solid.parent = parent;
        if (parent == 0) {
            source.adopt(solid);
        }
        if (solid.block()) {
            conversion.world.put(std::move(solid));
        } else {
            conversion.tally.count(Text::tr("Brushes that are too thin to keep, left out: %1"));
        }
    }
}

} // namespace corbel::quake

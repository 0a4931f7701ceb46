// Brushes of water, slime and lava become water.
#include "assets/materials.h"
#include "core/box_tree.h"
#include "quake/conversion.h"

namespace corbel::quake {
namespace {

constexpr double flush = 0.01;

QString liquidOf(const Block& block) {
    return std::ranges::max_element(block.faces, {}, [](const Facet& face) { return face.plane.normal.y; })->material;
}

Water waterOver(const Box& box, const Textures::Texture& texture) {
    constexpr double narrowest = 0.05;
    Water water;
    water.name = texture.name;
    water.position = storedPoint(atHeight(ground(box.centre()), box.max.y));
    water.width = snapped(std::max(box.max.x - box.min.x, narrowest));
    water.depth = snapped(std::max(box.max.z - box.min.z, narrowest));
    if (!texture.image.isNull()) {
        constexpr double mostLetThrough = 0.6;
        const Vec3 mean = meanColour(texture.image) + 1e-4;
        water.colour = snapped(mean * mostLetThrough / std::max({mean.x, mean.y, mean.z}));
    }
    if (texture.name.contains("lava", Qt::CaseInsensitive)) {
        water.clarity = 0.02;
        water.murk = 1;
    } else if (texture.name.contains("slime", Qt::CaseInsensitive)) {
        water.clarity = 0.4;
    }
    return water;
}

/// In a second, as in Quake to one who is up to the waist in it.
double damageOf(const QString& liquid) {
    if (liquid.contains("lava", Qt::CaseInsensitive)) {
        return 100;
    }
    return liquid.contains("slime", Qt::CaseInsensitive) ? 8 : 0;
}

} // namespace

void addWater(Conversion& conversion) {
    std::vector<Box> boxes;
    boxes.reserve(conversion.pools.size());
    for (const auto& [source, block] : conversion.pools) {
        boxes.push_back(block->bounds);
    }
    const BoxTree tree(boxes);
    for (int index = 0; index < std::ssize(boxes); ++index) {
        const auto& [source, block] = conversion.pools[index];
        const Box& box = boxes[index];
        const QString liquid = liquidOf(*block);
        if (damageOf(liquid) > 0) {
            addHazard(conversion.world, *source, box, damageOf(liquid));
        }
        // Water fills all the air under it, so only a brush that has a surface needs any.
        const Vec3 top = atHeight(ground(box.centre()), box.max.y);
        const auto takesItsPlace = [&](int other) {
            const Box wider = boxes[other].grown(flush);
            const bool holdsIt =
                wider.distanceTo(box.max) == 0 && wider.distanceTo(atHeight(ground(box.min), top.y)) == 0;
            return boxes[other].distanceTo(top + Vec3(0, flush, 0)) == 0 || (holdsIt && other < index);
        };
        if (std::ranges::any_of(tree.overlapping(box.grown(flush)), takesItsPlace)) {
            continue;
        }
        Water water = waterOver(box, conversion.textures.find(liquid));
        source->adopt(water);
        conversion.world.put(water);
        const Vec3 size = box.max - box.min;
        if (block->volume() < size.x * size.y * size.z * (1 - flush)) {
            conversion.tally.count(Text::tr("Liquids that are no boxes, and now fill the rectangle around them: %1"));
        }
    }
}

} // namespace corbel::quake


#include "geometry/glass_slabs.h"
#include "world/spans.h"

#include <set>

namespace corbel {

namespace {

MaterialId topOf(const Slab& slab) {
    return slab.paint.floor[0].material;
}

/// Tells which slabs of a world are glass, and which cells have any.
class GlassFinder {
public:
    explicit GlassFinder(const World& world) {
        for (const Material& material : world.materials()) {
            if (!material.seeThrough()) {
                continue;
            }
            if (const qsizetype id = world.materialNames().indexOf(material.name); id >= 0) {
                materials_.insert(static_cast<MaterialId>(id));
            }
        }
        if (materials_.empty()) {
            return;
        }
        for (const CellPos cluster : world.clusters()) {
            addCells(world, cluster);
        }
    }

    bool isGlass(const Slab& slab) const { return materials_.contains(topOf(slab)); }
    const std::vector<CellPos>& cells() const { return cells_; }

private:
    bool hasGlass(const Cell& cell) const {
        return std::ranges::any_of(cell.slabs, [this](const Slab& slab) { return isGlass(slab); });
    }

    void addCells(const World& world, CellPos cluster) {
        bool any = false;
        world.chunk(cluster).forEachKind([&](const Cell& cell, int) { any = any || hasGlass(cell); });
        if (!any) {
            return;
        }
        for (const CellPos pos : cellsOf(cluster)) {
            if (hasGlass(world.cell(pos))) {
                cells_.push_back(pos);
            }
        }
    }

    std::set<MaterialId> materials_;
    std::vector<CellPos> cells_;
};

/// Whether `other`, in the cell beyond a side, carries on from `slab`.
bool carriesOn(const Slab& slab, int side, const Slab& other) {
    const auto meets = [&](const Surface& own, const Surface& next) {
        return own.at(side) == next.at(nextCorner(opposite(side))) &&
               own.at(nextCorner(side)) == next.at(opposite(side));
    };
    return topOf(slab) == topOf(other) && meets(slab.top, other.top) && meets(slab.bottom, other.bottom);
}

using SlabRef = std::pair<CellPos, const Slab*>;

GlassBody bodyFrom(const World& world, const SlabRef& first, std::set<SlabRef>& taken) {
    GlassBody body{world.materialName(topOf(*first.second))};
    for (std::vector pending{first}; !pending.empty();) {
        const CellPos pos = pending.back().first;
        const Slab& slab = *pending.back().second;
        pending.pop_back();
        const auto add = [&](const Surface& surface, int corner) {
            body.triangles.emplace_back(
                world.toWorld(atHeight((pos + cornerSteps[corner]).point(), surface.at(corner))));
        };
        for (const Surface* surface : {&slab.top, &slab.bottom}) {
            for (const int half : {0, 1}) {
                const std::array<int, 3> corners = halfCorners(foldOf(world.cell(pos), surface->corners()), half);
                for (const int index : {0, 1, 2}) {
                    add(*surface, corners[surface == &slab.top ? 2 - index : index]);
                }
            }
        }
        for (int side = 0; side < 4; ++side) {
            const std::vector<Slab>& beyond = world.cell(pos + sideSteps[side]).slabs;
            const auto next =
                std::ranges::find_if(beyond, [&](const Slab& other) { return carriesOn(slab, side, other); });
            if (next == beyond.end()) {
                for (const int corner : {0, 3, 2, 0, 2, 1}) {
                    const bool atTop = cornerSteps[corner].z == 1;
                    const bool atEnd = cornerSteps[corner].x == 1;
                    add(atTop ? slab.top : slab.bottom, atEnd ? nextCorner(side) : side);
                }
            } else if (taken.emplace(pos + sideSteps[side], &*next).second) {
                pending.emplace_back(pos + sideSteps[side], &*next);
            }
        }
    }
    return body;
}

} // namespace

World withoutGlassSlabs(const World& world) {
    const GlassFinder finder(world);
    World opaque = world;
    opaque.changeCells(Region(finder.cells()), [&](Cell& cell) {
        std::erase_if(cell.slabs, [&](const Slab& slab) { return finder.isGlass(slab); });
    });
    return opaque;
}

std::vector<GlassBody> glassBodies(const World& world) {
    const GlassFinder finder(world);
    std::vector<GlassBody> bodies;
    std::set<SlabRef> taken;
    for (const CellPos pos : finder.cells()) {
        for (const Slab& slab : world.cell(pos).slabs) {
            if (finder.isGlass(slab) && taken.emplace(pos, &slab).second) {
                bodies.push_back(bodyFrom(world, {pos, &slab}, taken));
            }
        }
    }
    return bodies;
}

} // namespace corbel

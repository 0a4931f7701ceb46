#include "game/motion/props.h"
#include "game/scripting/entity_classes.h"
#include "scene/surfaces.h"
#include "world/spans.h"

#include <unordered_map>

namespace corbel {

namespace {

int keyOf(CellPos pos) {
    return pos.z * 2 * gridLimit + pos.x;
}

/// False if one of its edges, seen from above, has the whole cell on its outer side. A long wall that runs at a slant
/// lies over few of the cells in the rectangle around it.
bool mayLieOver(const Props::Triangle& triangle, CellPos pos, double cellSize) {
    constexpr double slack = 0.001;
    const Vec2 middle = (pos.point() + 0.5) * cellSize;
    for (int edge = 0; edge < 3; ++edge) {
        const Vec2 from = ground(triangle[edge]);
        const Vec2 way = ground(triangle[(edge + 1) % 3]) - from;
        const double third = cross(way, ground(triangle[(edge + 2) % 3]) - from);
        const double cell = cross(way, middle - from);
        const double reach = (std::abs(way.x) + std::abs(way.y)) * (cellSize / 2 + slack);
        if (cell - reach > std::max(third, 0.0) || cell + reach < std::min(third, 0.0)) {
            return false;
        }
    }
    return true;
}

} // namespace

struct Props::Index {
    Masonry masonry;
    std::vector<Triangle> triangles;
    std::vector<ObjectId> owners; ///< Of each triangle.
    std::unordered_map<int, std::vector<int>> byCell;
};

Props::Props(const Masonry& masonry, const Models& models) {
    const World& world = masonry.world();
    Index index{masonry};
    const std::shared_ptr<const Classes> classes = classesOf(world);
    const auto add = [&](ObjectId owner, const std::vector<glm::vec3>& corners) {
        for (std::size_t first = 0; first < corners.size(); first += 3) {
            index.owners.push_back(owner);
            CellRect cells;
            for (const Vec3& corner :
                 index.triangles.emplace_back(Triangle{corners[first], corners[first + 1], corners[first + 2]})) {
                cells = cells.united(CellRect::of(world.cellAt(corner)));
            }
            for (const CellPos pos : cells.intersected(world.bounds())) {
                if (mayLieOver(index.triangles.back(), pos, world.cellSize())) {
                    index.byCell[keyOf(pos)].push_back(static_cast<int>(index.triangles.size()) - 1);
                }
            }
        }
    };
    SurfaceRecipes recipes = recipesOf(world);
    std::erase_if(recipes, [&](const SurfaceRecipe& recipe) {
        return !recipe.role.isSolid || classes->of(world, recipe.role.owner).body != BodyKind::Scenery;
    });
    for (const ObjectSurface& surface : Surfaces(recipes, models)) {
        if (surface.isSolid) {
            add(surface.owner, surface.form->collisionMesh().corners(surface.matrix));
        }
    }
    for (const std::shared_ptr<const Body>& body : masonry.bodies()) {
        const BodyKind carrier = classes->of(world, body->carrier).body;
        const bool goesByBox = carrier != BodyKind::Scenery && carrier != BodyKind::None;
        if (!body->isPassable && !goesByBox) {
            add(body->carrier != 0 ? body->carrier : body->owner, body->triangles());
        }
    }
    if (!index.triangles.empty()) {
        index_ = std::make_shared<Index>(std::move(index));
    }
}

bool Props::has(ObjectId id) const {
    return index_ && std::ranges::find(index_->owners, id) != index_->owners.end();
}

ObjectId Props::ownerOf(const Triangle* triangle) const {
    return index_->owners[triangle - index_->triangles.data()];
}

Props Props::without(ObjectId id) const {
    Index index = *index_;
    for (auto& [cell, numbers] : index.byCell) {
        std::erase_if(numbers, [&](int number) { return index.owners[number] == id; });
    }
    std::erase_if(index.byCell, [](const auto& entry) { return entry.second.empty(); });
    Props rest;
    rest.index_ = std::make_shared<Index>(std::move(index));
    return rest;
}

bool Props::anyBetween(const CellRect& cells, double low, double high) const {
    if (!index_) {
        return false;
    }
    const auto reaches = [&](int number) {
        const auto [lowest, highest] = std::ranges::minmax(index_->triangles[number], {}, &Vec3::y);
        return lowest.y <= high && highest.y >= low;
    };
    for (const CellPos pos : cells) {
        const auto cell = index_->byCell.find(keyOf(pos));
        if (cell != index_->byCell.end() && std::ranges::any_of(cell->second, reaches)) {
            return true;
        }
    }
    return false;
}

bool Props::isInMasonry(const Vec3& point) const {
    return index_ && index_->masonry.contains(point);
}

std::vector<double> Props::masonryFloorsAt(const Vec2& spot, double degrees) const {
    std::vector<double> heights;
    if (!index_) {
        return heights;
    }
    const Masonry& masonry = index_->masonry;
    constexpr double justAbove = 0.01;
    for (const Triangle* triangle : over(CellRect::of(masonry.world().cellAt(atHeight(spot, 0))))) {
        const auto& [a, b, c] = *triangle;
        const Vec3 area = glm::cross(b - a, c - a);
        if (area.y <= glm::length(area) * std::cos(glm::radians(degrees)) || !masonry.find(ownerOf(triangle))) {
            continue;
        }
        const Vec3 point = Plane::through(a, glm::normalize(area)).over(spot);
        const Vec3 above = point + Vec3(0, justAbove, 0);
        const auto isSame = [&](double height) { return std::abs(height - point.y) < justAbove; };
        if (distanceOutside({a, b, c}, glm::normalize(area), point) < planeTolerance && !masonry.contains(above) &&
            gapAround(masonry.world(), above) && std::ranges::none_of(heights, isSame)) {
            heights.push_back(point.y);
        }
    }
    return heights;
}

std::vector<const Props::Triangle*> Props::over(const CellRect& cells) const {
    std::vector<const Triangle*> found;
    if (!index_) {
        return found;
    }
    for (const CellPos pos : cells) {
        if (const auto cell = index_->byCell.find(keyOf(pos)); cell != index_->byCell.end()) {
            std::ranges::transform(cell->second, std::back_inserter(found),
                                   [this](int number) { return &index_->triangles[number]; });
        }
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

} // namespace corbel

#include "game/motion/props.h"
#include "assets/box_model.h"
#include "game/scripting/entity_classes.h"
#include "scene/surfaces.h"

#include <unordered_map>

namespace corbel {

namespace {

int keyOf(CellPos pos) {
    return pos.z * 2 * gridLimit + pos.x;
}

std::vector<glm::vec3> collisionTriangles(const ObjectSurface& surface) {
    const Model* model = surface.form->model.get();
    switch (model ? model->edits().collision : Collision::Mesh) {
    case Collision::Box:
        return boxTriangles(model->restBounds(), surface.matrix);
    case Collision::Mesh:
        return surface.corners();
    case Collision::None:
        break;
    }
    return {};
}

} // namespace

struct Props::Index {
    std::vector<Triangle> triangles;
    std::vector<ObjectId> owners; ///< Of each triangle.
    std::unordered_map<int, std::vector<int>> byCell;
};

Props::Props(const World& world, const Models& models) {
    Index index;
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
                index.byCell[keyOf(pos)].push_back(static_cast<int>(index.triangles.size()) - 1);
            }
        }
    };
    SurfaceRecipes recipes = recipesOf(world);
    std::erase_if(recipes, [&](const SurfaceRecipe& recipe) {
        return !recipe.role.isSolid || classes->of(world, recipe.role.owner).body != BodyKind::Scenery;
    });
    for (const ObjectSurface& surface : Surfaces(recipes, models)) {
        if (surface.isSolid) {
            add(surface.owner, collisionTriangles(surface));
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

bool Props::anyOver(const CellRect& cells) const {
    if (!index_) {
        return false;
    }
    for (const CellPos pos : cells) {
        if (index_->byCell.contains(keyOf(pos))) {
            return true;
        }
    }
    return false;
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

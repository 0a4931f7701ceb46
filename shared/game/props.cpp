#include "game/props.h"

#include <unordered_map>

namespace corbel {

namespace {

int keyOf(CellPos pos) {
    return pos.z * 2 * gridLimit + pos.x;
}

std::vector<glm::vec3> boxTriangles(const Box& box, const glm::dmat4& placement) {
    std::vector<glm::vec3> corners;
    for (int face = 0; face < 6; ++face) {
        for (const int corner : {0, 1, 2, 0, 2, 3}) {
            Vec3 share;
            share[face / 2] = face % 2;
            share[(face / 2 + 1) % 3] = cornerSteps[corner].x;
            share[(face / 2 + 2) % 3] = cornerSteps[corner].z;
            corners.emplace_back(placement * glm::dvec4(glm::mix(box.min, box.max, share), 1));
        }
    }
    return corners;
}

} // namespace

struct Props::Index {
    std::vector<Triangle> triangles;
    std::unordered_map<int, std::vector<int>> byCell;
};

Props::Props(const World& world, const Models& models) {
    Index index;
    for (const Entity& entity : world.all<Entity>()) {
        const std::optional<ModelInstance> instance = models.instanceOf(entity, Playback(), 0);
        const Collision kind =
            instance && !entity.isPlayerStart() ? instance->model->edits().collision : Collision::None;
        const std::vector<glm::vec3> corners = kind == Collision::Mesh ? instance->triangles()
                                               : kind == Collision::Box
                                                   ? boxTriangles(instance->model->restBounds(), instance->placement)
                                                   : std::vector<glm::vec3>();
        for (std::size_t first = 0; first < corners.size(); first += 3) {
            CellRect cells;
            for (const Vec3& corner :
                 index.triangles.emplace_back(Triangle{corners[first], corners[first + 1], corners[first + 2]})) {
                cells = cells.united(CellRect::of(world.cellAt(corner)));
            }
            for (const CellPos pos : cells.intersected(world.bounds())) {
                index.byCell[keyOf(pos)].push_back(static_cast<int>(index.triangles.size()) - 1);
            }
        }
    }
    if (!index.triangles.empty()) {
        index_ = std::make_shared<Index>(std::move(index));
    }
}

bool Props::anyOver(const CellRect& cells) const {
    for (const CellPos pos : index_ ? cells : CellRect{}) {
        if (index_->byCell.contains(keyOf(pos))) {
            return true;
        }
    }
    return false;
}

std::vector<const Props::Triangle*> Props::over(const CellRect& cells) const {
    std::vector<const Triangle*> found;
    for (const CellPos pos : index_ ? cells : CellRect{}) {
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

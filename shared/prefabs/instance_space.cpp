#include "prefabs/instance_space.h"

#include <glm/gtc/matrix_transform.hpp>

namespace corbel {

const Piece* Pieces::of(const QString& text) {
    if (text.isEmpty()) {
        return nullptr;
    }
    if (!read_.contains(text)) {
        const Result<Piece> piece = readPrefab(text.toUtf8(), {});
        read_[text] = piece ? std::make_shared<Piece>(*piece) : nullptr;
    }
    return read_[text].get();
}

CellFrame::CellFrame(const Instance& instance, double cellSize)
    : origin(cellHolding(ground(instance.position) / cellSize + 0.5)),
      turn{static_cast<int>(std::lround(-instance.yaw / 90) & 3), instance.mirrored}, rise(toMm(instance.position.y)) {}

std::vector<Motion> motionsOf(const Instance& instance, const Piece& piece, double cellSize) {
    const glm::dmat4 mirror(Turn{.mirrored = instance.mirrored}.matrix());
    const glm::dmat4 toCorner = Motion::by(atHeight(piece.corner.point(), 0)).matrix;
    Motion own = Motion::ofCells(mirror * toCorner, piece.world.cellSize(), cellSize);
    const glm::dmat4 placing = Motion::by(instance.position).matrix * glm::dmat4(instance.axes());
    const Vec3 scale = instance.stretch * instance.scale;
    if (scale == Vec3(1)) {
        own.matrix = placing * own.matrix;
        return {own};
    }
    const auto inLevel = [&](const glm::dmat4& matrix, bool reshapes) {
        return Motion{.matrix = matrix, .reshapes = reshapes, .oldCellSize = cellSize, .newCellSize = cellSize};
    };
    return {own, inLevel(glm::scale(glm::dmat4(1), scale), true), inLevel(placing, false)};
}

} // namespace corbel

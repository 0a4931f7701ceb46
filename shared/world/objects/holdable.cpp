#include "world/objects/holdable.h"

namespace corbel {

namespace {

constexpr int numbersOfASeat = 12;

} // namespace

glm::dmat4 Holdable::seatMatrix() const {
    glm::dmat4 matrix(1);
    for (int index = 0; index < numbersOfASeat && seat.size() == numbersOfASeat; ++index) {
        matrix[index / 3][index % 3] = seat[index];
    }
    return std::isnormal(glm::determinant(matrix)) ? matrix : glm::dmat4(1);
}

void Holdable::setSeat(const glm::dmat4& matrix) {
    constexpr double steps = 1e6;
    seat.clear();
    for (int index = 0; index < numbersOfASeat; ++index) {
        seat.append(std::round(matrix[index / 3][index % 3] * steps) / steps + 0.0);
    }
    if (seatMatrix() == glm::dmat4(1)) {
        seat.clear();
    }
}

} // namespace corbel

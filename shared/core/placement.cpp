#include "core/placement.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace corbel {

namespace {

/// To a millionth, so that turns which add up to a circle cancel exactly.
double storedNumber(double number) {
    return std::round(number * 1e6) / 1e6 + 0.0;
}

double storedAngle(double degrees) {
    return wrapDegrees(storedNumber(wrapDegrees(degrees)));
}

double storedScale(double scale) {
    return std::copysign(std::clamp(storedNumber(std::abs(scale)), smallestScale, largestScale), scale);
}

glm::dmat4 turnedBy(glm::dmat4 matrix, const Placement& placement) {
    matrix = glm::rotate(matrix, glm::radians(placement.yaw), Vec3(0, 1, 0));
    if (placement.pitch != 0 || placement.roll != 0) {
        matrix = glm::rotate(matrix, glm::radians(placement.pitch), Vec3(1, 0, 0));
        matrix = glm::rotate(matrix, glm::radians(placement.roll), Vec3(0, 0, 1));
    }
    return matrix;
}

/// Sets the angles that make its Z run along `back`, with its Y as near to `up` as that allows.
void orient(Placement& placement, const Vec3& up, const Vec3& back) {
    const Vec3 right = glm::normalize(glm::cross(up, back));
    placement.pitch = storedNumber(pitchOf(-back));
    if (std::abs(placement.pitch) == 90) { // Yaw and roll are now the same turn.
        placement.yaw = storedAngle(yawOf(right) + 90);
        placement.roll = 0;
        return;
    }
    placement.yaw = storedAngle(yawOf(-back));
    placement.roll = storedAngle(glm::degrees(std::atan2(right.y, glm::cross(glm::normalize(back), right).y)));
}

Vec3 lengthsOf(const glm::dmat3& axes) {
    return {glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
}

} // namespace

Motion Motion::by(const Vec3& offset) {
    return {.matrix = glm::translate(glm::dmat4(1), offset)};
}

Motion Motion::about(const Vec3& centre, const glm::dmat3& change) {
    return {.matrix = by(centre).matrix * glm::dmat4(change) * by(-centre).matrix};
}

Motion Motion::ofCells(const glm::dmat4& inCells, double oldCellSize, double newCellSize) {
    const glm::dmat4 toCells = glm::scale(glm::dmat4(1), 1.0 / Vec3(oldCellSize, 1, oldCellSize));
    const glm::dmat4 toMetres = glm::scale(glm::dmat4(1), Vec3(newCellSize, 1, newCellSize));
    return {.matrix = toMetres * inCells * toCells, .oldCellSize = oldCellSize, .newCellSize = newCellSize};
}

Vec3 Motion::moved(const Vec3& point) const {
    return storedPoint(matrix * glm::dvec4(point, 1));
}

CellRect Motion::moved(const CellRect& cells) const {
    const auto movedCell = [this](CellPos cell) {
        const Vec3 middle = atHeight((cell.point() + 0.5) * oldCellSize, 0);
        return cellHolding(ground(moved(middle)) / newCellSize);
    };
    return CellRect::spanning(movedCell(cells.origin()), movedCell({cells.endX() - 1, cells.endZ() - 1}));
}

glm::dmat3 rotationAbout(const Vec3& axis, double degrees) {
    return glm::rotate(glm::dmat4(1), glm::radians(wrapDegrees(degrees)), axis);
}

Placement Placement::of(const glm::dmat4& matrix) {
    // A matrix that went through floats has noise in it, which would choose the yaw of a thing that points straight up.
    constexpr double noise = 2e-5;
    glm::dmat4 clean = matrix;
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 way(matrix[axis]);
        clean[axis] = {glm::mix(way, Vec3(), glm::lessThan(glm::abs(way), Vec3(noise * glm::length(way)))), 0};
    }
    Placement placement;
    placement.apply({.matrix = clean, .reshapes = true});
    for (double* angle : {&placement.yaw, &placement.pitch, &placement.roll}) {
        *angle = std::round(*angle * 100) / 100 + 0.0;
    }

    const Vec3 stretch = glm::abs(placement.stretch);
    if (glm::distance(stretch, Vec3(stretch.x)) < 1e-4 * stretch.x) {
        constexpr double steps = 1e4;
        placement.scale = storedScale(std::round(placement.scale * stretch.x * steps) / steps);
        placement.stretch = glm::sign(placement.stretch);
    }
    return placement;
}

glm::dmat3 Placement::axes() const {
    return turnedBy(glm::dmat4(1), *this);
}

glm::dmat4 Placement::matrix() const {
    return glm::scale(turnedBy(glm::translate(glm::dmat4(1), position), *this), stretch * scale);
}

void Placement::apply(const Motion& motion) {
    position = motion.moved(position);
    glm::dmat3 change(motion.matrix);
    if (!motion.reshapes) {
        const Vec3 lengths = lengthsOf(change);
        change = {change[0] / lengths.x, change[1] / lengths.y, change[2] / lengths.z};
    }
    if (change == glm::dmat3(1)) {
        return;
    }

    // A mirror is taken to be across the thing's own X, so only its Y and Z say how it is turned.
    const glm::dmat3 changed = change * axes();
    orient(*this, changed[1], changed[2]);
    if (!motion.reshapes) {
        return;
    }

    Vec3 growth = lengthsOf(changed);
    const bool isEven = glm::distance(growth, Vec3(growth.x)) < 1e-9;
    if (isEven) {
        scale = storedScale(scale * growth.x);
        growth = Vec3(1);
    }
    if (glm::determinant(change) < 0) {
        growth.x = -growth.x;
    }
    for (int axis = 0; axis < 3; ++axis) {
        stretch[axis] = storedScale(stretch[axis] * growth[axis]);
    }
}

Box transformed(const Box& box, const glm::dmat4& matrix) {
    const Vec3 half = (box.max - box.min) / 2.0;
    const Vec3 middle = matrix * glm::dvec4(box.centre(), 1);
    const Vec3 reach = glm::abs(matrix[0]) * half.x + glm::abs(matrix[1]) * half.y + glm::abs(matrix[2]) * half.z;
    return {middle - reach, middle + reach};
}

} // namespace corbel

#pragma once
// Where something stands, how it is turned and how large it is; and a motion, which changes that.

#include "core/grid.h"

namespace corbel {

/// One change of place for any number of things: a move, a turn, a mirror, a paste or a resize.
struct Motion {
    /// What becomes of a point.
    glm::dmat4 matrix{1};
    /// Whether things are scaled and mirrored as their points are. Otherwise they are only carried along and turned.
    bool reshapes = false;
    /// For a motion that cells make too: their size before and after it.
    double oldCellSize = 1;
    double newCellSize = 1;

    static Motion by(const Vec3& offset);
    /// Turns, scales or mirrors, and leaves `centre` where it is.
    static Motion about(const Vec3& centre, const glm::dmat3& change);
    /// `inCells` takes X and Z in cells, and Y in metres.
    static Motion ofCells(const glm::dmat4& inCells, double oldCellSize, double newCellSize);

    /// Rounded as a file stores it.
    Vec3 moved(const Vec3& point) const;
    /// For a motion that takes cells to cells.
    CellRect moved(const CellRect& cells) const;
    bool mirrors() const { return glm::determinant(matrix) < 0; }
};

/// Anticlockwise, looking down the axis towards the origin.
glm::dmat3 rotationAbout(const Vec3& axis, double degrees);

/// A thing is first scaled, then rolled about its own Z, pitched about its X, and turned by its yaw about the upright.
struct Placement {
    Vec3 position;
    double yaw = 0;
    double pitch = 0;
    double roll = 0;
    double scale = 1;
    /// A further scale along each of its own axes. A negative one mirrors it.
    Vec3 stretch{1};

    /// The one that comes nearest to a matrix, rounded as a file stores it.
    static Placement of(const glm::dmat4& matrix);

    /// Its own X, Y and Z in the level.
    glm::dmat3 axes() const;
    /// From its own space into the level.
    glm::dmat4 matrix() const;
    /// Whether it is tilted or stretched, which position, yaw and scale alone cannot say.
    bool isSkewed() const { return pitch != 0 || roll != 0 || stretch != Vec3(1); }

    /// Scaling a turned thing along one axis of the level would shear it. It gets the nearest stretch instead.
    void apply(const Motion& motion);

    bool operator==(const Placement&) const = default;
};

inline constexpr double smallestScale = 0.001;
inline constexpr double largestScale = 1000;

/// The box around a box that has been moved.
Box transformed(const Box& box, const glm::dmat4& matrix);

} // namespace corbel

#pragma once
// An opening: a door or a window, or a row of them. It cuts through whatever masonry or rock is there.

#include "world/objects/builder.h"

namespace corbel {

enum class OpeningProfile { Square, Round, Pointed };
enum class OpeningFill { None, Glass, Door };

inline constexpr int arcadeLimit = 100;

/// Its position is the middle of its sill, and it runs through along its own Z. The entities that fill it as doors are
/// its children.
struct Opening : Builder {
    static constexpr const char* word = "opening";
    static constexpr bool carries = true;

    OpeningProfile profile = OpeningProfile::Square;
    double width = 1;
    double height = 2; ///< With the curve.
    double depth = 0.5;
    /// That of a wall that curves, as 1 over its radius. If it is positive, the centre lies along its -Z.
    double curvature = 0;
    int count = 1;
    double spacing = 2; ///< From one middle to the next, along its X.
    double frame = 0;   ///< How wide the stones round it are.
    OpeningFill fill = OpeningFill::None;
    QString material = "stone/sandstone"; ///< Of its reveal and its frame.
    QString glass;

    static const Properties<Opening>& properties();

    /// From the space of one in its row into the level.
    glm::dmat4 matrixOf(int copy) const;
    /// Its outline, across and up from the middle of its sill.
    std::vector<Vec2> outline() const;

    Vec3 pivot(const WorldSettings& /*settings*/) const { return position; }
    /// Scaling changes its sizes, so a round head stays round.
    void transform(const Motion& motion);
    Fabric fabric() const;
    Result<> checkForm(const CellRect& grid) const;

    bool operator==(const Opening&) const = default;
};

} // namespace corbel

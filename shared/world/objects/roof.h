#pragma once
// A roof: slopes of one pitch over a rectangle or another convex outline, closed all round down to its eaves.

#include "world/masonry/outline.h"
#include "world/objects/builder.h"
#include "world/objects/shape.h"

namespace corbel {

enum class RoofKind { Gable, Hip, Shed, Cone };
enum class RoofVault { None, Round, Pointed };

inline constexpr int roofCornerLimit = 128;

/// Its position is in the middle, at the height of its eaves: that of its upper side over the edge of its outline.
struct Roof : Builder {
    static constexpr const char* word = "roof";

    RoofKind kind = RoofKind::Gable;
    double width = 4;
    double depth = 4;
    /// X Z from its position, in place of the rectangle. Unless it is a hip, its last side has no slope or overhang.
    QList<double> outline;
    Axis ridge = Axis::X; ///< A shed's is its north or its west side.
    double slope = 40;    ///< Degrees. Scripts call it the pitch.
    double overhang = 0.3;
    double thickness = 0.2;
    /// Of the gables, and of the low wall that it rests on at the other sides. Both are flush with the outline.
    double wallThickness = 0.5;
    RoofVault vault = RoofVault::None; ///< Under a gable's ridge.
    QString material = "roof/tiles";
    QString gableMaterial = "stone/ashlar";
    QString underMaterial = "wood/planks";
    QString innerMaterial; ///< Of the gables. Empty for the same as outside.

    static const Properties<Roof>& properties();

    /// Anticlockwise, in its own space.
    Outline corners() const;
    /// From its upper side straight down to its underside.
    double uprightThickness() const;
    /// The highest point of its upper side, in its own space.
    Vec3 top() const;
    bool isRectangular() const { return outline.empty() && kind != RoofKind::Cone; }
    bool canBeVaulted() const { return isRectangular() && kind == RoofKind::Gable; }

    Vec3 pivot(const WorldSettings& /*settings*/) const { return position; }
    void transform(const Motion& motion) { apply(reshaping(motion)); }
    Fabric fabric() const;
    Result<> checkForm(const CellRect& grid) const;

    bool operator==(const Roof&) const = default;
};

} // namespace corbel

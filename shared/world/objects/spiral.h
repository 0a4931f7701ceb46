#pragma once
// Spiral stairs: steps round a newel, with a landing at the top.

#include "world/objects/builder.h"

namespace corbel {

/// Its position is at the foot of its newel, and its first step starts on the side that it faces.
struct Spiral : Builder {
    static constexpr const char* word = "spiral";

    double radius = 1.75;
    double height = 3;
    double newel = 0.25;     ///< Its radius.
    double turnHeight = 3.6; ///< What it climbs in one whole turn.
    double landing = 75;     ///< Degrees that the last step goes on for.
    bool clockwise = false;  ///< On the way up, as seen from above.
    bool hasRailing = false;
    QString material = "stone/sandstone";

    static const Properties<Spiral>& properties();

    int stepCount() const;
    /// Where the outer edge is after climbing that far, in its own space.
    Vec3 rimAt(double climbed) const;

    Vec3 pivot(const WorldSettings& /*settings*/) const { return position; }
    void transform(const Motion& motion) { apply(reshaping(motion)); }
    Fabric fabric() const;
    Result<> checkForm(const CellRect& grid) const;

    bool operator==(const Spiral&) const = default;
};

} // namespace corbel

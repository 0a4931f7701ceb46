#pragma once
// A wall: masonry of one height and thickness along a path of straight and curved segments.

#include "world/masonry/course.h"
#include "world/objects/builder.h"

namespace corbel {

inline constexpr int wallPointLimit = 256;

/// Its openings are its children.
struct Wall : Builder {
    static constexpr const char* word = "wall";
    static constexpr bool carries = true;

    QList<double> points; ///< X Z along its middle.
    /// The degrees that each segment turns by, to the left. Those that are missing are straight.
    QList<double> arcs;
    bool closed = false;
    double bottom = 0;
    double top = 3;
    double thickness = 0.5;
    QString material = "stone/ashlar";
    QString innerMaterial; ///< Empty for the same.
    bool flipped = false;  ///< Its inside is to the right of the path, not the left.
    bool hasFloor = false; ///< It counts only while it is closed.
    QString floorMaterial = "stone/flagstones";

    static const Properties<Wall>& properties();

    int segmentCount() const;
    /// At the height 0.
    Course course() const;
    /// The legs of one segment.
    std::vector<Leg> legsOf(int segment) const;
    /// Whether its points are in the level. They are unless it has been tipped over.
    bool isUpright() const { return static_cast<const Placement&>(*this) == Placement(); }

    /// Under the middle of its points.
    Vec3 pivot(const WorldSettings& settings) const;
    void transform(const Motion& motion);
    Fabric fabric() const;
    Result<> checkForm(const CellRect& grid) const;

    bool operator==(const Wall&) const = default;
};

} // namespace corbel

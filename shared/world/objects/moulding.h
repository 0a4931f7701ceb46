#pragma once
// A moulding or a railing, swept along an edge.

#include "world/masonry/course.h"
#include "world/objects/builder.h"

namespace corbel {

enum class MouldingProfile { Cornice, Band, Plinth, Railing };

inline constexpr int mouldingPointLimit = 4096;

/// It stands out to the right of its path. A cornice hangs under that, and a plinth or a railing stands on it.
struct Moulding : Builder {
    static constexpr const char* word = "moulding";

    QList<double> points; ///< X Y Z.
    bool closed = false;
    MouldingProfile profile = MouldingProfile::Cornice;
    double height = 0.3;
    bool flipped = false; ///< It stands out to the left.
    QString material = "stone/sandstone";

    static const Properties<Moulding>& properties();

    std::vector<Vec3> path() const;
    void setPath(const std::vector<Vec3>& path);

    /// Under the middle of its points.
    Vec3 pivot(const WorldSettings& settings) const;
    void transform(const Motion& motion);
    Fabric fabric() const;
    Result<> checkForm(const CellRect& grid) const;

    bool operator==(const Moulding&) const = default;
};

} // namespace corbel

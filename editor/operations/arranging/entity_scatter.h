// Scatters props over the ground, for the Scatter tool and `entity scatter`.
#pragma once

#include "core/random.h"
#include "document/editor.h"

namespace corbel {

/// The radius, the spacing, the sizes, and whether they turn and lean.
std::vector<Field> scatterOptions();

/// One stroke of the brush. It finds places on the level as it was at the start, and keeps its props apart.
class ScatterStroke {
public:
    /// `settings` has a value for each of scatterOptions(). The editor and the world must outlast it.
    ScatterStroke(const Editor& editor, const World& world, Arguments settings, QStringList models, std::uint32_t seed);

    /// Fills the circle around a point of the ground, and gives an `entity add` for each new prop.
    std::vector<Call> dab(const Vec3& centre);

private:
    std::optional<SurfaceHit> groundAt(const Vec3& centre, const Vec2& offset) const;
    bool hasRoom(const Vec3& point) const;
    void occupy(const Vec3& point);
    CellPos squareOf(const Vec3& point) const { return cellHolding(ground(point) / spacing_); }
    Call propAt(const SurfaceHit& spot);

    const Editor& editor_;
    const World& world_;
    Arguments settings_;
    QStringList models_;
    Random random_;
    double radius_;
    double spacing_;
    std::multimap<CellPos, Vec3> taken_; ///< By squares as wide as the spacing.
};

/// The props of these models that stand within `radius` of a point.
std::vector<ObjectId> propsAround(const World& world, const Vec3& centre, double radius, const QStringList& models);
/// Those of the entities among the objects and under them.
QStringList modelsAmong(const World& world, const std::vector<ObjectId>& ids);

void addScatterCommand(Editor& editor);

} // namespace corbel

#pragma once
// The form of a surface, wherever it stands: a model at the start of a clip, a patch, a figure or masonry. Every copy
// of a model in a level shares one.

#include "geometry/masonry/body.h"
#include "geometry/patch.h"
#include "geometry/prop_charts.h"
#include "geometry/triangle_tree.h"

#include <map>
#include <mutex>

namespace corbel {

/// It never changes, and any thread may read it.
class SurfaceForm {
public:
    /// A box has no name.
    SurfaceForm(std::shared_ptr<const Model> posed, QString name, QString clipName);
    explicit SurfaceForm(const Net& net);
    explicit SurfaceForm(FigureKind kind);
    explicit SurfaceForm(std::shared_ptr<const Body> masonry);

    // It has one of these four. The renderer has its own way to draw each; a body is among the clusters' faces.
    const std::shared_ptr<const Model> model;
    const std::shared_ptr<const Patch> patch;
    const std::optional<FigureKind> figure;
    const std::shared_ptr<const Body> body;

    const QString modelName;
    const QString clip;
    const Skin skin;

    /// May be larger than it.
    Box bounds() const;
    // These are made when they are first asked for.
    const TriangleMesh& mesh() const;
    const TriangleTree& tree() const;
    /// What bodies run into.
    const TriangleMesh& collisionMesh() const;
    /// See chartsOf(). Null where that gives nothing.
    std::shared_ptr<const ChartedMesh> charts(const Vec3& texelsPerUnit) const;

private:
    mutable std::once_flag isMeshed_;
    mutable TriangleMesh mesh_;
    mutable std::once_flag hasCollision_;
    mutable TriangleMesh collision_;
    mutable std::once_flag hasTree_;
    mutable std::unique_ptr<TriangleTree> tree_;
    mutable std::mutex chartsMutex_;
    mutable std::map<std::array<int, 3>, std::shared_ptr<const ChartedMesh>> charts_;
};

} // namespace corbel

#include "scene/surface_form.h"

namespace corbel {

namespace {

Skin firstSkinOf(const Model& model, const QString& clip) {
    if (model.clips().empty()) {
        return model.restSkin();
    }
    return model.skin(Playback{clip}.poseAt(model, 0));
}

} // namespace

SurfaceForm::SurfaceForm(std::shared_ptr<const Model> posed, QString name, QString clipName)
    : model(std::move(posed)), modelName(std::move(name)), clip(std::move(clipName)), skin(firstSkinOf(*model, clip)) {}

SurfaceForm::SurfaceForm(const Net& net) : patch(Patch::of(net)) {}

SurfaceForm::SurfaceForm(FigureKind kind) : figure(kind) {}

SurfaceForm::SurfaceForm(std::shared_ptr<const Body> masonry) : body(std::move(masonry)) {}

Box SurfaceForm::bounds() const {
    if (body) {
        return body->bounds;
    }
    if (figure) {
        return Figure{.kind = *figure}.bounds();
    }
    return patch ? patch->bounds : skin.bounds;
}

const TriangleMesh& SurfaceForm::mesh() const {
    std::call_once(isMeshed_, [this] {
        if (figure) {
            mesh_ = meshOf(*figure);
        } else if (body) {
            mesh_.positions = body->triangles();
            mesh_.indices.resize(mesh_.positions.size());
            std::iota(mesh_.indices.begin(), mesh_.indices.end(), 0);
        } else if (patch) {
            mesh_ = patch->mesh();
        } else {
            mesh_ = meshOf(*model, modelName, skin);
        }
    });
    return mesh_;
}

const TriangleMesh& SurfaceForm::collisionMesh() const {
    if (!model) {
        return mesh();
    }
    std::call_once(hasCollision_, [this] { collision_ = collisionMeshOf(*model, skin); });
    return collision_;
}

std::shared_ptr<const ChartedMesh> SurfaceForm::charts(const Vec3& texelsPerUnit) const {
    // Densities go in steps of half an octave, so that copies of about one size share their charts.
    const glm::ivec3 steps(glm::round(2.0 * glm::log2(texelsPerUnit)));
    const std::lock_guard lock(chartsMutex_);
    const auto [entry, isNew] = charts_.try_emplace({steps.x, steps.y, steps.z});
    if (!isNew) {
        return entry->second;
    }
    if (std::optional<ChartedMesh> made = chartsOf(mesh(), glm::exp2(Vec3(steps) / 2.0))) {
        entry->second = std::make_shared<ChartedMesh>(std::move(*made));
    }
    return entry->second;
}

const TriangleTree& SurfaceForm::tree() const {
    std::call_once(hasTree_, [this] { tree_ = std::make_unique<TriangleTree>(mesh()); });
    return *tree_;
}

} // namespace corbel

#pragma once
// What one view of a frame sees, as a list of things to draw. No GL state is set here.

#include "geometry/visibility.h"
#include "render/gpu_cache.h"
#include "render/shader_variants.h"

namespace corbel {

struct Frame;

/// A model or a figure in this frame.
struct Posed {
    const ObjectSurface* surface = nullptr; ///< Null for what is not an object's.
    std::optional<ModelInstance> instance;
    Box bounds;
    int firstJoint = -1;              ///< In the frame's table, once it is drawn.
    std::optional<AmbientCube> light; ///< Likewise.
    ObjectId owner = 0;               ///< Of a loose body.
};

/// From this alpha on, a pixel of a material that blends hides what is behind it.
inline constexpr double opaqueAlpha = 0.98;

/// The triangles that are not drawn, by how they wind on the screen.
enum class Culled { None, Backs, Fronts };

/// Triangles of one material: of a cluster, a model or a patch.
struct Draw {
    const GlMesh* mesh = nullptr;
    int first = 0;
    int count = 0;
    const GpuMaterial* material = nullptr;
    Box bounds;
    glm::vec3 tint{1};
    const GpuPage* page = nullptr;
    const GpuCluster* cluster = nullptr;
    Posed* posed = nullptr;
    const GpuModel* model = nullptr;
    const GpuPatch* patch = nullptr;
    bool isCoat = false;
    bool blends = false;
    bool isOpaqueCore = false; ///< It is the opaque part of one that blends.
    Culled culled = Culled::None;
    /// Where the editor hides something, masonry can be looked into. Its inside then shows dark, as rock does.
    bool showsInside = false;
    std::vector<int> lights; ///< Of the frame's.

    Geometry geometry() const {
        if (posed) {
            return Geometry::Model;
        }
        return patch ? Geometry::Patch : Geometry::Level;
    }
    Alpha alpha() const {
        if (blends) {
            return Alpha::Blended;
        }
        return isOpaqueCore || (material && material->source.cutOut) ? Alpha::CutOut : Alpha::Ignored;
    }
    bool isCopyOf(const Draw& other) const {
        return posed && mesh == other.mesh && first == other.first && count == other.count && culled == other.culled &&
               isOpaqueCore == other.isOpaqueCore && material == other.material && tint == other.tint &&
               lights == other.lights && showsBoneWeights() == other.showsBoneWeights();
    }
    bool showsBoneWeights() const { return posed && posed->instance->weighedBone >= 0; }
};

struct Draws {
    std::vector<Draw> solid; ///< With the coats, and those that blend.
    std::vector<Draw> sky;
    std::vector<Draw> glass;
    std::vector<const Posed*> figures;
    std::vector<Box> groundShadows;
    int entities = 0;
};

using BoxTest = std::function<bool(const Box&)>;

/// What those clusters hold and whatever else passes `mayShow`, sorted by the pass that draws it.
Draws gatherDraws(Frame& frame, const std::vector<CellPos>& clusters, const BoxTest& mayShow,
                  const Hiding& hiding = {});
/// Brings together the draws that one call can make: the same part of the same model, under the same lights.
void groupCopies(std::span<Draw> draws);
void addModel(Frame& frame, Posed& posed, Draws& draws);

} // namespace corbel

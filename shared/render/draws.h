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
    int firstJoint = -1;                ///< In the frame's table, once it is drawn.
    std::optional<AmbientCube> light;   ///< Likewise.
    ObjectId owner = 0;                 ///< Of a loose body.
    bool isKeyLit = false;              ///< See key_lights.h.
    std::array<glm::vec3, 3> crossed{}; ///< That of its FillLight, if it is.

    // For a prop with a lightmap.
    std::shared_ptr<const ChartedMesh> charts;
    glm::vec4 pageRect;   ///< On its sheet.
    glm::vec3 flicker{1}; ///< What its page is multiplied by.

    /// Whether the baked light knows nothing of it.
    bool moves() const { return surface && !surface->isStatic; }
};

/// From this alpha on, a pixel of a material that blends hides what is behind it.
inline constexpr double opaqueAlpha = 0.98;

/// The triangles that are not drawn, by how they wind on the screen.
enum class Culled { None, Backs, Fronts };

/// Triangles of one material: of a cluster, a model or a patch. Or else a surface of water, or a source of particles.
struct Draw {
    const GlMesh* mesh = nullptr;
    int first = 0;
    int count = 0;
    const GpuMaterial* material = nullptr;
    Box bounds;
    glm::vec3 tint{1};
    const GpuPage* page = nullptr;
    const GpuCluster* cluster = nullptr;
    const MeshBatch* batch = nullptr; ///< Of that cluster.
    Posed* posed = nullptr;
    const GpuModel* model = nullptr;
    const GpuPatch* patch = nullptr;
    const GpuProp* prop = nullptr; ///< In place of `model`.
    const Water* water = nullptr;
    const Particles* particles = nullptr;
    Coating coating = Coating::None;
    bool blends = false;
    bool isOpaqueCore = false; ///< It is the opaque part of one that blends.
    Culled culled = Culled::None;
    /// Where the editor hides something, masonry can be looked into. Its inside then shows dark, as rock does.
    bool showsInside = false;
    std::vector<int> lights;              ///< Of the frame's.
    std::vector<int> shadowedBy;          ///< Key lights among those, whose light its page has.
    std::array<int, 3> rooms{-1, -1, -1}; ///< The slots of the pictures that it reflects.

    bool isCoat() const { return coating != Coating::None; }
    bool moves() const { return posed && posed->moves(); }
    /// Whether it is drawn over what lies behind it, by a shader of its own.
    bool isClear() const { return water || particles || (!cluster && !isCoat() && material->source.seeThrough()); }

    Geometry geometry() const {
        if (posed) {
            return prop ? Geometry::Prop : Geometry::Model;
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
        return posed && other.posed && !posed->isKeyLit && !other.posed->isKeyLit && mesh == other.mesh &&
               first == other.first && count == other.count && culled == other.culled &&
               isOpaqueCore == other.isOpaqueCore && material == other.material && tint == other.tint &&
               lights == other.lights && shadowedBy == other.shadowedBy && rooms == other.rooms && page == other.page &&
               blends == other.blends && showsBoneWeights() == other.showsBoneWeights();
    }
    bool showsBoneWeights() const { return posed && posed->instance->weighedBone >= 0; }
};

struct Draws {
    std::vector<Draw> solid; ///< With the coats, and those that blend.
    std::vector<Draw> sky;
    std::vector<Draw> clear; ///< Glass, water and particles.
    std::vector<const Posed*> figures;
    std::vector<const Posed*> groundShadows;
    int entities = 0;
};

using BoxTest = std::function<bool(const Box&)>;

/// What those clusters hold and whatever else passes `mayShow`, sorted by the pass that draws it.
Draws gatherDraws(Frame& frame, const std::vector<CellPos>& clusters, const BoxTest& mayShow, const Hiding& hiding = {},
                  ObjectId unseen = 0);
/// Brings together the draws that one call can make: the same part of the same model, under the same lights.
void groupCopies(std::span<Draw> draws);
/// Sets its material and tint as the view's options have them, and lists it for its pass.
void addDraw(Frame& frame, Draw draw, const GpuMaterial& material, Draws& draws);

} // namespace corbel

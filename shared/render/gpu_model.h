// The GPU's copy of a model's mesh.
#pragma once

#include "render/detail_levels.h"
#include "render/gl_objects.h"

#include <future>

namespace corbel {

/// What the shaders get for each copy of a model: three rows of its matrix, and five of its light and first joint.
inline constexpr int vectorsOfAModelCopy = 8;

class GpuModel {
public:
    GpuModel(Gl& gl, const ModelContent& content);

    /// Where the indices of each submesh are at that level of detail. The coarser levels are made when one is first
    /// wanted. For a large model that happens on another thread, and it is drawn in full until then.
    std::vector<IndexRange> rangesAt(const std::shared_ptr<const Model>& model, int level);

    GlMesh mesh;
    /// If the model has paints, two entries for each vertex: its colour and its second texture coordinates. Then,
    /// vertex by vertex, two for each morph target that moves it: the move with the target's number, and the turn.
    GlTable extras;

private:
    std::future<DetailLevels> making_;
    std::vector<std::vector<IndexRange>> ranges_;
};

} // namespace corbel

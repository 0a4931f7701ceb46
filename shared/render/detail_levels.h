// Coarser forms of a model, for drawing it from afar. They use the model's own vertices, so skins and morphs work on
// them as they are.
#pragma once

#include "assets/models/model.h"

#include <array>

namespace corbel {

/// How far each level may stray from the model, as a share of its extent. The first is the model itself.
inline constexpr std::array detailErrors{0.0, 0.001, 0.003, 0.009, 0.027};
/// A model with fewer triangles has only that first level.
inline constexpr int fewestSimplified = 2000;

struct IndexRange {
    int first = 0;
    int count = 0;
};

struct DetailLevels {
    std::vector<std::uint32_t> indices;
    std::vector<std::vector<IndexRange>> ranges; ///< For each level, those of each submesh.
};

DetailLevels detailLevelsOf(const Model& model);
/// The coarsest that is within half a pixel, for a model that spans so many.
int detailLevelFor(double pixelsAcross);

} // namespace corbel

#include "world/masonry/fabric.h"

namespace corbel {

void Fabric::transform(const glm::dmat4& matrix) {
    if (matrix == glm::dmat4(1)) {
        return;
    }
    for (std::vector<Block>* list : {&blocks, &cuts.holes, &cuts.trimHoles}) {
        for (Block& block : *list) {
            block.transform(matrix);
        }
    }
    for (Facet& facet : facets) {
        facet.transform(matrix);
    }
    if (cuts.attic) {
        cuts.attic->transform(matrix);
    }
}

Motion reshaping(Motion motion) {
    motion.reshapes = true;
    return motion;
}

} // namespace corbel

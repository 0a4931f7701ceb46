#pragma once
// Works out which bodies an edit has touched, and builds those again.

#include "geometry/masonry/masonry.h"

namespace corbel {

struct MasonryUpdate {
    World built;
    std::optional<Masonry::Bodies> bodies; ///< Nothing if they are all as they were.
};

/// Whether a body of one world can serve in the other.
bool haveOneBasis(const World& a, const World& b);

/// `built` and `bodies` are those of the world `before`. With no bodies, it starts afresh.
MasonryUpdate updateMasonry(const World& before, const World& built, const Masonry::Bodies& bodies, const World& after);

} // namespace corbel

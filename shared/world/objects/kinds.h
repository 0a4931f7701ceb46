#pragma once
// The one list of the kinds of object. A world's tables, its file and every loop over all objects come from it.
// resources/docs/architecture.md says how to add one.

#include "world/objects/bookmark.h"
#include "world/objects/decal.h"
#include "world/objects/entity.h"
#include "world/objects/group.h"
#include "world/objects/instance.h"
#include "world/objects/layer.h"
#include "world/objects/light.h"
#include "world/objects/moulding.h"
#include "world/objects/opening.h"
#include "world/objects/particles.h"
#include "world/objects/repeat.h"
#include "world/objects/roof.h"
#include "world/objects/shape.h"
#include "world/objects/solid.h"
#include "world/objects/sound.h"
#include "world/objects/spiral.h"
#include "world/objects/spline.h"
#include "world/objects/wall.h"
#include "world/objects/water.h"

#include <tuple>

namespace corbel {

template <ObjectKind... Kind>
struct KindList {
    template <template <typename> typename Of>
    using Each = std::tuple<Of<Kind>...>;

    /// Calls `visit<T>()` for each kind T.
    static void forEach(auto&& visit) { (visit.template operator()<Kind>(), ...); }
};

using Kinds = KindList<Light, Entity, Spline, Shape, Solid, Wall, Opening, Roof, Spiral, Moulding, Water, Particles,
                       Decal, Sound, Group, Repeat, Instance, Layer, Bookmark>;

} // namespace corbel

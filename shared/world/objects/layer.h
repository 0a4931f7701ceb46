// A layer: a name for objects that are hidden, locked or left out of the game together.
#pragma once

#include "world/objects/object.h"

namespace corbel {

/// Its objects name it. world/objects/layers.h works out what follows for them.
struct Layer : Object {
    static constexpr const char* word = "layer";
    static constexpr Anchor anchor = Anchor::Nowhere;

    /// The editor's views do not show it. The light and the game stay as they are.
    bool hidden = false;
    /// The bake, the game and exports go without it.
    bool omitted = false;

    static const Properties<Layer>& properties() {
        static const Properties<Layer> all = withHeader<Layer>({
            property(flagField("hidden", Text::tr("Hidden")), &Layer::hidden),
            property(flagField("omitted", Text::tr("Left out of the game")), &Layer::omitted),
        });
        return all;
    }

    static Vec3 pivot(const WorldSettings& /*settings*/) { return {}; }
    void transform(const Motion& /*motion*/) {}
    void addSurfaces(const WorldSettings& /*settings*/, SurfaceRecipes& /*recipes*/) const {}

    bool operator==(const Layer&) const = default;
};

} // namespace corbel

// A bookmark: a named place for the editor's camera.
#pragma once

#include "world/objects/object.h"

namespace corbel {

/// Its position is the eye.
struct Bookmark : Object {
    static constexpr const char* word = "bookmark";
    static constexpr Anchor anchor = Anchor::Nowhere;

    static const Properties<Bookmark>& properties() {
        static const Properties<Bookmark> all = withHeader<Bookmark>({
            propertyOf<Bookmark>(placementField("position"), &Bookmark::position),
            propertyOf<Bookmark>(placementField("yaw"), &Bookmark::yaw),
            propertyOf<Bookmark>(placementField("pitch"), &Bookmark::pitch),
        });
        return all;
    }

    Vec3 pivot(const WorldSettings& /*settings*/) const { return position; }
    /// It moves only when the whole level is shifted on its grid.
    void transform(const Motion& motion) { position = motion.moved(position); }
    void addSurfaces(const WorldSettings& /*settings*/, SurfaceRecipes& /*recipes*/) const {}

    bool operator==(const Bookmark&) const = default;
};

} // namespace corbel

// Carries a game's own changes to objects over into an edited level.
#pragma once

#include "world/world.h"

namespace corbel {

/// The objects of the edited level. Each that is as it was `before` is taken from `played`, which is in order of id.
template <typename T>
std::vector<T> keptWhereUnedited(const std::vector<T>& played, const World& before, std::vector<T> edited) {
    for (T& object : edited) {
        const T* old = before.find<T>(object.id);
        const auto kept = std::ranges::lower_bound(played, object.id, {}, &Object::id);
        if (old && *old == object && kept != played.end() && kept->id == object.id) {
            object = *kept;
        }
    }
    return edited;
}

} // namespace corbel

#pragma once
// The dynamic and the switched lights of a running game, which its scripts can switch and change.

#include "world/world.h"

namespace corbel {

class GameLights {
public:
    explicit GameLights(const World& world);

    const std::vector<Light>& all() const { return lights_; }
    /// Null if there is no such light.
    Light* find(ObjectId id);
    void toggle(ObjectId id);
    /// Those that have not been edited stay as they are.
    void takeEdit(const World& before, const World& after);
    /// The other objects, such as particles, that have been toggled an odd number of times. Sorted.
    const std::vector<ObjectId>& toggled() const { return toggled_; }
    std::vector<Lamp> lamps() const;

private:
    std::vector<Light> lights_;
    std::vector<ObjectId> toggled_;
};

} // namespace corbel

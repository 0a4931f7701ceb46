#pragma once
// The dynamic lights of a running game, which its scripts can switch and change.

#include "world/world.h"

namespace corbel {

class GameLights {
public:
    explicit GameLights(const World& world);

    const std::vector<Light>& all() const { return lights_; }
    /// Null if there is no such light.
    Light* find(ObjectId id);
    /// Does nothing if there is no such light.
    void toggle(ObjectId id);
    /// Of those that shine.
    std::vector<Lamp> lamps() const;

private:
    std::vector<Light> lights_;
};

} // namespace corbel

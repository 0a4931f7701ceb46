#include "game/game_lights.h"

namespace corbel {

GameLights::GameLights(const World& world) {
    std::ranges::copy_if(world.all<Light>(), std::back_inserter(lights_), &Light::isDynamic);
}

Light* GameLights::find(ObjectId id) {
    const auto found = std::ranges::find(lights_, id, &Light::id);
    return found == lights_.end() ? nullptr : &*found;
}

void GameLights::toggle(ObjectId id) {
    if (Light* light = find(id)) {
        light->on = !light->on;
    }
}

std::vector<Lamp> GameLights::lamps() const {
    std::vector<Lamp> shining;
    for (const Light& light : lights_) {
        if (const std::optional<Lamp> lamp = light.lamp(); lamp && light.isDynamic()) {
            shining.push_back(*lamp);
        }
    }
    return shining;
}

} // namespace corbel

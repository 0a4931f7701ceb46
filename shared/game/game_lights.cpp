#include "game/game_lights.h"

#include "game/kept_edits.h"

namespace corbel {

GameLights::GameLights(const World& world) {
    std::ranges::copy_if(world.all<Light>(), std::back_inserter(lights_),
                         [](const Light& light) { return light.isDynamic() || light.isSwitched(); });
}

void GameLights::takeEdit(const World& before, const World& after) {
    lights_ = keptWhereUnedited(lights_, before, GameLights(after).lights_);
}

Light* GameLights::find(ObjectId id) {
    const auto found = std::ranges::find(lights_, id, &Light::id);
    return found == lights_.end() ? nullptr : &*found;
}

void GameLights::toggle(ObjectId id) {
    if (Light* light = find(id)) {
        light->on = !light->on;
    } else if (std::erase(toggled_, id) == 0) {
        toggled_.insert(std::ranges::upper_bound(toggled_, id), id);
    }
}

std::vector<Lamp> GameLights::lamps() const {
    std::vector<Lamp> shining;
    for (const Light& light : lights_) {
        if (const std::optional<Lamp> lamp = light.lamp(); lamp && (light.isDynamic() || lamp->isSwitched)) {
            shining.push_back(*lamp);
        }
    }
    return shining;
}

} // namespace corbel

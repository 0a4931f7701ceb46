// What the player carries, as it is drawn: the crossbow and the torch.
#pragma once

#include "core/camera.h"
#include "scene/models.h"

namespace corbel {

/// It kicks back at a shot, which was `sinceShot` seconds ago. Nothing if its model is missing.
std::optional<ModelInstance> heldWeapon(const Models& models, const Camera& eye, double sinceShot);

Lamp torchLight(const Camera& eye);

} // namespace corbel

// How a clip of walking or running covers the ground, as measured from its feet.
#pragma once

#include "assets/models/model.h"

namespace corbel {

struct Gait {
    double speed = 0;   ///< Metres a second at which the foot on the ground stands still.
    double cycle = 0;   ///< Seconds for two steps.
    double landing = 0; ///< Seconds into its loop at which the left foot comes down.

    double yaw = 0; ///< The way that it goes, to the nearest quarter turn. It is 0 if the model has the right front.

    double stride() const { return speed * cycle; }
};

/// It serves for a clip that travels and for one that plays on the spot. Nothing if the clip shows no speed.
std::optional<Gait> gaitOf(const Model& model, const Clip& clip);

} // namespace corbel

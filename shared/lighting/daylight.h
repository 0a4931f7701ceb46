// Works out how much light the sun and the sky give, from the hour and the weather or from a panorama. The result goes
// into the world's settings, where the draft, the baker, the renderer and exporters all read it.
#pragma once

#include "lighting/sky_image.h"
#include "world/settings.h"

namespace corbel {

/// A physical sky by day.
struct Weather {
    /// `clear` is SkyImage::ofClearSky() for these settings.
    Weather(const WorldSettings& settings, const SkyImage& clear);

    double skyGain; ///< What the clear sky's image is multiplied by.
    Vec3 sun;       ///< What a surface that faces it receives.
    Vec3 cloud;     ///< The mean colour of a cloud.
    Vec3 sky;       ///< What level ground receives from both.
    Vec3 horizon;
};

/// The moon then stands in for the sun.
bool isNight(const WorldSettings& settings);

/// Puts the sun where it stands at the settings' hour, at the equinox, 35 degrees north. It rises along +X.
void placeSunByHour(WorldSettings& settings);

/// Sets the colours of the sun, the sky and the fog. For a panorama it places the sun too, and needs the `folder` of
/// the world's assets. A plain sky is left as it is.
void fitDaylight(WorldSettings& settings, const QString& folder = {});

enum class SkyPreset { Noon, Dusk, Night, Overcast };

/// Sets the sky, the sun, the air and the exposure.
void applyPreset(WorldSettings& settings, SkyPreset preset);

} // namespace corbel

// The sky as it is seen and as it gives light. Both come from one image, which is scaled so that level ground receives
// just what the world's settings say.
#pragma once

#include "lighting/sky_image.h"
#include "world/settings.h"

#include <array>
#include <memory>

namespace corbel {

/// Six rings of sixteen, and last one for all below the horizon.
inline constexpr int skyZoneCount = 97;
/// The mean light that comes from each.
using SkyZones = std::array<glm::vec3, skyZoneCount>;

int skyZoneOf(const glm::vec3& direction);

class SkyDome {
public:
    /// Costs nothing unless the sky has changed. `folder` is where the world's own assets are.
    void update(const WorldSettings& settings, const QString& folder, int assetRevision);

    std::shared_ptr<const SkyImage> image; ///< Null for a plain sky, which gives the same light from everywhere.
    double yaw = 0;                        ///< Of the image's middle column.
    Vec3 tint;                             ///< What the image is multiplied by.
    double cover = 0;                      ///< The share that clouds hide.
    Vec3 cloud;                            ///< Their mean colour.
    SkyZones zones{};

private:
    void loadImage(const WorldSettings& settings, const QString& folder, int assetRevision);
    void measureZones(const WorldSettings& settings);

    std::optional<WorldSettings> settings_;
    std::tuple<SkyKind, double, double, QString, int> imageSource_;
};

} // namespace corbel

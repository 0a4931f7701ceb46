// The worlds that the editor makes by itself.
#pragma once

#include "world/world.h"

namespace corbel {

/// A lit, textured room with a player start, in the middle of the grid.
World starterWorld(int width = 64, int depth = 64);

/// Metres from open ground up to its sky, which is as high as anything can be built there.
inline constexpr double skyHeight = 60;
/// Level grass from edge to edge, under the sky and with the sky all round.
World openGround(int width, int depth);

/// A room in which the material editor shows a material, on an orb and on a pane. `level` lends it its other materials.
World showroom(const Material& material, const World& level);
inline const Vec3 showroomMiddle{6, 0, 6};

} // namespace corbel

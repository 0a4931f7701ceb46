// Overlays that mark faces, areas and boxes, and the colours that they mean things by.
#pragma once

#include "document/editor.h"
#include "operations/heights.h"
#include "scene/overlay.h"

namespace corbel {

inline const Rgba selectedColour{1, 0.62F, 0.15F, 1};
inline const Rgba hoverColour{0.45F, 0.85F, 1, 1};
inline const Rgba guideColour{1, 1, 1, 0.8F};
inline const std::array<Rgba, 3> axisColours{{{0.95F, 0.3F, 0.3F, 1}, {0.45F, 0.85F, 0.3F, 1}, {0.3F, 0.55F, 1, 1}}};

void fillPolygon(Overlay& overlay, const World& world, const GridPolygon& points, const Rgba& colour);
void markFace(Overlay& overlay, const World& world, const Face& face, const Rgba& colour);
/// Tints it and outlines it.
void markFacet(Overlay& overlay, const Facet& facet, const Rgba& colour);
/// Tints all that is seen of it. One of a single block has its edges drawn too.
void markBody(Overlay& overlay, const Body& body, const Rgba& colour);
void outlineBody(Overlay& overlay, const Body& body, const Rgba& colour);
/// Tints one surface of an area and outlines it. Rock is marked on its walls, and outlined at height `rockAt`.
void markArea(Overlay& overlay, const World& world, const Region& area, const Level& level, const Rgba& colour,
              double rockAt = 0);
void markBox(Overlay& overlay, const Box& box, const Rgba& colour, const glm::dmat4& matrix = glm::dmat4(1));

/// A box a little larger than an object with all that lies under it.
void markAround(Overlay& overlay, const Editor& editor, ObjectId id, const Rgba& colour);
/// The points of a circle with the radii `u` and `v`. The last is the first again.
std::vector<Vec3> circlePoints(const Vec3& centre, const Vec3& u, const Vec3& v);
void markCircle(Overlay& overlay, const Vec3& centre, const Vec3& u, const Vec3& v, const Rgba& colour);
/// "4 × 3 m", over the middle of the rectangle.
void labelSize(Overlay& overlay, const World& world, const CellRect& area, double height);

} // namespace corbel

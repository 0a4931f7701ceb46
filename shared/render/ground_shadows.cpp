#include "render/ground_shadows.h"

#include "world/faces.h"
#include "world/spans.h"

namespace corbel {

namespace {

/// A shadow has faded away this many metres under its entity. ground_shadow.frag.glsl agrees.
constexpr double longestDrop = 3;

double radiusOf(const Box& caster) {
    return std::clamp(0.45 * (caster.max.x - caster.min.x + caster.max.z - caster.min.z), 0.1, 4.0);
}

} // namespace

Box shadowBounds(const Box& caster) {
    const Vec2 middle = ground(caster.centre());
    return {atHeight(middle - radiusOf(caster), caster.min.y - longestDrop),
            atHeight(middle + radiusOf(caster), caster.min.y + radiusOf(caster))};
}

GroundShadows meshGroundShadows(const World& world, const std::vector<Box>& casters) {
    std::map<std::pair<CellPos, int>, std::vector<glm::vec4>> byFloor; // A cell, and the slab that is its floor there.
    for (const Box& caster : casters) {
        for (const CellPos pos : world.cellsUnder(shadowBounds(caster))) {
            const Cell& cell = world.cell(pos);
            std::optional<Gap> under;
            for (const Gap& gap : gapsIn(cell, cell.openHalf(), centreOf(cell, cell.openHalf()))) {
                if (!under || gap.floor <= std::max(caster.centre().y, caster.min.y + 0.1)) {
                    under = gap;
                }
            }
            if (under && (under->ceiling > caster.min.y || (cell.sky && under->above < 0))) {
                byFloor[{pos, under->below}].emplace_back(atHeight(ground(caster.centre()), caster.min.y),
                                                          radiusOf(caster));
            }
        }
    }
    GroundShadows mesh;
    std::vector<FacePolygon> polygons;
    for (const auto& [floor, spots] : byFloor) {
        polygons.clear();
        addFlats(world.cell(floor.first), floor.first, polygons);
        for (const FacePolygon& polygon : polygons) {
            if (polygon.face.kind != FaceKind::Floor || polygon.face.slab != floor.second) {
                continue;
            }
            for (int last = 2; last < polygon.points.size(); ++last) {
                for (const int corner : {0, last - 1, last}) {
                    mesh.vertices.push_back({world.toWorld(polygon.points[corner]), {mesh.spots.size(), spots.size()}});
                }
            }
        }
        mesh.spots.insert(mesh.spots.end(), spots.begin(), spots.end());
    }
    return mesh;
}

} // namespace corbel

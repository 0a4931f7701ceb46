#include "quake/inside.h"

namespace corbel::quake {
namespace {

constexpr int tileSide = 8; // In lines.
/// Walls are grown by this many metres, which closes the hairline cracks between brushes that are off the grid.
constexpr double caulking = 0.003;

std::optional<Stretch> stretchIn(const Volume& wall, const Vec2& spot) {
    Stretch inside{wall.bounds.min.y, wall.bounds.max.y};
    if (wall.bounds.distanceTo(atHeight(spot, inside.low)) > 0) {
        return std::nullopt;
    }
    for (const Plane& plane : wall.planes) {
        const double depth = -plane.heightOf(atHeight(spot, 0));
        if (plane.normal.y > 1e-9) {
            inside.high = std::min(inside.high, depth / plane.normal.y);
        } else if (plane.normal.y < -1e-9) {
            inside.low = std::max(inside.low, depth / plane.normal.y);
        } else if (depth < 0) {
            return std::nullopt;
        }
    }
    return inside.low < inside.high ? std::optional(inside) : std::nullopt;
}

/// What is left of `whole` without them, from the lowest up.
std::vector<Stretch> gapsAmong(std::vector<Stretch> taken, const Stretch& whole) {
    std::ranges::sort(taken, {}, &Stretch::low);
    taken.push_back({whole.high, whole.high});
    std::vector<Stretch> gaps;
    double reached = whole.low;
    for (const Stretch& next : taken) {
        if (next.low > reached + caulking) {
            gaps.push_back({reached, next.low});
        }
        reached = std::max(reached, next.high);
    }
    return gaps;
}

} // namespace

Inside::Inside(const std::vector<const Block*>& walls, const CellRect& lattice, double spacing)
    : lattice_(lattice), spacing_(spacing), wallsByTile_(tileOf({lattice.width - 1, lattice.depth - 1}) + 1),
      nodesByLine_(static_cast<std::size_t>(lattice.width) * lattice.depth) {
    for (const Block* block : walls) {
        Volume& wall = walls_.emplace_back(Volume{block->planes, block->bounds.grown(caulking)});
        for (Plane& plane : wall.planes) {
            plane.offset += caulking;
        }
        const CellRect lines = CellRect::spanning(cellHolding(ground(wall.bounds.min) / spacing),
                                                  cellHolding(ground(wall.bounds.max) / spacing))
                                   .grown(1)
                                   .intersected(lattice);
        const CellRect tiles = CellRect::spanning({lines.x / tileSide, lines.z / tileSide},
                                                  {(lines.endX() - 1) / tileSide, (lines.endZ() - 1) / tileSide});
        for (const CellPos tile : tiles) {
            wallsByTile_[tileOf({tile.x * tileSide, tile.z * tileSide})].push_back(static_cast<int>(walls_.size()) - 1);
        }
    }
}

int Inside::tileOf(CellPos line) const {
    return line.z / tileSide * (lattice_.width / tileSide + 1) + line.x / tileSide;
}

glm::ivec2 Inside::nodesOf(CellPos line) {
    glm::ivec2& range = nodesByLine_[line.z * lattice_.width + line.x];
    if (range.y > 0) {
        return range;
    }
    std::vector<Stretch> taken;
    for (const int wall : wallsByTile_[tileOf(line)]) {
        if (const std::optional<Stretch> inside = stretchIn(walls_[wall], spotOf(line))) {
            taken.push_back(*inside);
        }
    }
    range.x = static_cast<int>(nodes_.size());
    for (const Stretch& air : gapsAmong(std::move(taken), {-2 * heightLimit, 2 * heightLimit})) {
        nodes_.push_back({line, air});
    }
    range.y = static_cast<int>(nodes_.size());
    return range;
}

bool Inside::canStep(CellPos from, CellPos to, const Stretch& heights) const {
    if (heights.high <= heights.low + caulking) {
        return false;
    }
    const Polygon sheet{atHeight(spotOf(from), heights.low), atHeight(spotOf(to), heights.low),
                        atHeight(spotOf(to), heights.high), atHeight(spotOf(from), heights.high)};
    Box reach = boxAround(sheet);
    reach.min.y += caulking / 2; // That spares the floor and the ceiling.
    reach.max.y -= caulking / 2;
    std::vector<Stretch> barred;
    for (const int index : wallsByTile_[tileOf(from)]) {
        if (!walls_[index].bounds.overlaps(reach)) {
            continue;
        }
        Polygon part = sheet;
        for (const Plane& plane : walls_[index].planes) {
            part = partBehind(part, plane);
        }
        if (!part.empty()) {
            const Box box = boxAround(part);
            barred.push_back({box.min.y, box.max.y});
        }
    }
    return barred.empty() || !gapsAmong(std::move(barred), heights).empty();
}

Inside::Finding Inside::flood(int first) {
    std::vector reached{first};
    nodes_[first].state = State::Sealed;
    bool leaks = false;
    for (std::size_t next = 0; next < reached.size() && !leaks; ++next) {
        const Node node = nodes_[reached[next]];
        leaks = node.air.low < -heightLimit || node.air.high > heightLimit || !lattice_.grown(-1).contains(node.line);
        for (int side = 0; side < 4 && !leaks; ++side) {
            const CellPos line = node.line + sideSteps[side];
            const glm::ivec2 range = nodesOf(line);
            for (int index = range.x; index < range.y; ++index) {
                Node& other = nodes_[index];
                const Stretch shared{std::max(node.air.low, other.air.low), std::min(node.air.high, other.air.high)};
                if (other.state != State::Sealed && canStep(node.line, line, shared)) {
                    leaks = leaks || other.state == State::Leaks;
                    other.state = State::Sealed;
                    reached.push_back(index);
                }
            }
        }
    }
    if (!leaks) {
        return Finding::Sealed;
    }
    for (const int index : reached) {
        nodes_[index].state = State::Leaks;
    }
    return Finding::Leaks;
}

Inside::Finding Inside::spreadFrom(const Vec3& point) {
    const CellPos line = cellHolding(ground(point) / spacing_);
    if (!lattice_.contains(line)) {
        return Finding::Leaks;
    }
    const glm::ivec2 range = nodesOf(line);
    for (int index = range.x; index < range.y; ++index) {
        const Node& node = nodes_[index];
        if (point.y < node.air.low || point.y > node.air.high) {
            continue;
        }
        if (node.state == State::Unseen) {
            return flood(index);
        }
        return node.state == State::Sealed ? Finding::Sealed : Finding::Leaks;
    }
    return Finding::Buried;
}

void Inside::forEachStretch(const std::function<void(CellPos, const Stretch&)>& visit) const {
    for (const Node& node : nodes_) {
        if (node.state == State::Sealed) {
            visit(node.line, node.air);
        }
    }
}

} // namespace corbel::quake

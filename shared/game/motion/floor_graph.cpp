#include "game/motion/floor_graph.h"

#include "world/spans.h"

namespace corbel {

FloorGraph::FloorGraph(World world, Props props, std::vector<Obstacle> platforms)
    : world_(std::move(world)), props_(std::move(props)), platforms_(std::move(platforms)),
      build_(Build::ofPlayer(world_.settings())), open_(world_.openBounds()),
      ring_(static_cast<int>(std::ceil(build_.width / 2 / world_.cellSize() - 0.5))),
      first_(static_cast<std::size_t>(open_.width) * open_.depth, -1) {}

int FloorGraph::add(const Place& place) {
    int& first = first_[indexOf(place.cell)];
    for (int index = first; index >= 0; index = places_[index].nextInCell) {
        if (std::abs(places_[index].feet.y - place.feet.y) < 0.1) {
            places_[index].on = std::max(places_[index].on, place.on);
            return index;
        }
    }
    places_.push_back({.cell = place.cell, .feet = place.feet, .on = place.on, .nextInCell = first});
    first = size() - 1;
    return first;
}

std::optional<int> FloorGraph::placeAt(const Vec3& feet) {
    std::vector<Obstacle> under;
    std::ranges::copy_if(platforms_, std::back_inserter(under),
                         [&](const Obstacle& each) { return each.top() <= feet.y + build_.step; });
    const double rim = build_.width / 2 * std::tan(glm::radians(build_.slope));
    const std::optional<Stance> stance =
        fitBody({world_, props_, under}, build_, ground(feet), feet.y, std::max(build_.step, rim), build_.width * 0.75);
    if (!stance) {
        return std::nullopt;
    }
    return placeUnder(*stance);
}

int FloorGraph::placeUnder(const Stance& stance) {
    const Vec3 feet = atHeight(stance.spot, stance.ground);
    return add({world_.cellAt(feet), feet, stance.on});
}

std::optional<int> FloorGraph::walkAs(const Build& build, int from, CellPos target) {
    const std::optional<Place> there = walk(build, places_[from], target, {});
    return there ? std::optional(add(*there)) : std::nullopt;
}

bool FloorGraph::inTheClear(CellPos cell, double height) const {
    const Cell& own = world_.cell(cell);
    const Half& air = own.halves[0];
    if (!own.plain() || own.clip || toMetres(air.floor.base) != height ||
        toMetres(air.ceiling.base) < height + build_.height) {
        return false;
    }
    for (const CellPos nearby : CellRect::of(cell).grown(ring_)) {
        const Cell& other = world_.cell(nearby);
        if (&other != &own && (!other.plain() || other.clip || other.halves[0] != air)) {
            return false;
        }
    }
    return !props_.anyBetween(CellRect::of(cell).grown(ring_), height, height + build_.height);
}

std::optional<FloorGraph::Place> FloorGraph::walk(const Build& build, Place at, CellPos target, Obstacles platform) {
    const Cell& cell = world_.cell(target);
    const Vec2 goal = (target.point() + centreOf(cell, cell.openHalf())) * world_.cellSize();
    if (cell.solid()) {
        return std::nullopt;
    }
    if (platform.empty() && inTheClear(target, at.feet.y)) {
        return Place{target, atHeight(goal, at.feet.y)};
    }
    const double startHeight = at.feet.y;
    const double stride = std::min(build_.width, world_.cellSize()) / 4;
    const double stepUp = std::max(build_.step, stride * std::tan(glm::radians(build_.slope + 0.5)));
    for (double left = glm::distance(ground(at.feet), goal); left > 1e-3;) {
        const double length = std::min(stride, left);
        const Vec2 spot = ground(at.feet) + (goal - ground(at.feet)) * (length / left);
        const std::optional<Stance> next = fitBody({world_, props_, platform}, build, spot, at.feet.y, stepUp, length);
        ++fittings_;
        if (!next || glm::distance(next->spot, goal) > left - length / 10) {
            break;
        }
        at.feet = atHeight(next->spot, next->ground);
        at.on = next->on;
        left = glm::distance(next->spot, goal);
    }
    // In a stairwell that a wall narrows, the body comes off the floor's edge without leaving its cell.
    const bool hasDropped = world_.cellAt(at.feet) == at.cell && at.feet.y < startHeight - build_.step / 2;
    if (world_.cellAt(at.feet) != target && !hasDropped) {
        return std::nullopt;
    }
    return Place{world_.cellAt(at.feet), at.feet, at.on};
}

std::span<const int> FloorGraph::waysFrom(int index) {
    if (const Place here = places_[index]; here.firstWay < 0) {
        // A lift may be at either stop, so each is tried by itself.
        std::vector<Obstacles> cases;
        for (const Obstacle& platform : platforms_) {
            const bool holds = platform.id == here.on && std::abs(platform.top() - here.feet.y) < 0.1;
            const bool nearby =
                platform.sideNearest(ground(here.feet)).second < build_.width / 2 + 1.5 * world_.cellSize();
            if (holds || (nearby && platform.id != here.on)) {
                cases.emplace_back(&platform, 1);
            }
        }
        const bool clear = cases.empty() && inTheClear(here.cell, here.feet.y);
        cases.resize(std::max<std::size_t>(cases.size(), 1));
        const auto first = static_cast<int>(ways_.size());
        for (const CellPos target : CellRect::of(here.cell).grown(1)) {
            const bool diagonal = target.x != here.cell.x && target.z != here.cell.z;
            if (target == here.cell || (diagonal && clear)) {
                continue;
            }
            for (const Obstacles platform : cases) {
                if (const std::optional<Place> there = walk(build_, here, target, platform)) {
                    ways_.push_back(add(*there));
                }
            }
        }
        places_[index].firstWay = first;
        places_[index].wayCount = static_cast<int>(ways_.size()) - first;
    }
    return std::span(ways_).subspan(places_[index].firstWay, places_[index].wayCount);
}

} // namespace corbel

#include "game/motion/collision.h"

namespace corbel {

namespace {

/// Metres. Bodies are pushed this much clear of things, and may sink this much into them.
constexpr double skin = 1e-4;

using Triangle = std::array<Vec2, 3>;

bool inside(const Triangle& triangle, const Vec2& point) {
    for (int edge = 0; edge < 3; ++edge) {
        if (cross(triangle[(edge + 1) % 3] - triangle[edge], point - triangle[edge]) < 0) {
            return false;
        }
    }
    return true;
}

Vec2 closestOnEdges(const Triangle& triangle, const Vec2& point) {
    const auto onEdge = [&](int edge) {
        const Vec2& to = triangle[(edge + 1) % 3];
        return to == triangle[edge] ? to : closestOnSegment(point, triangle[edge], to);
    };
    return std::ranges::min({onEdge(0), onEdge(1), onEdge(2)}, {},
                            [&](const Vec2& each) { return glm::distance(each, point); });
}

Vec2 closestPoint(const Triangle& triangle, const Vec2& point) {
    return inside(triangle, point) ? point : closestOnEdges(triangle, point);
}

/// The lowest and the highest that an upright triangle gets within `radius` of the Y axis.
std::pair<double, double> heightsWithin(const Props::Triangle& corners, double radius) {
    std::pair range(infinity, -infinity);
    for (int edge = 0; edge < 3; ++edge) {
        const Vec3& from = corners[edge];
        const Vec3 along = corners[(edge + 1) % 3] - from;
        const double run = std::max(glm::dot(ground(along), ground(along)), 1e-18);
        const double middle = -glm::dot(ground(from), ground(along)) / run;
        const Vec2 foot = ground(from + along * middle);
        const double half = std::sqrt(std::max(radius * radius - glm::dot(foot, foot), 0.0) / run);
        for (const double end : {std::clamp(middle - half, 0.0, 1.0), std::clamp(middle + half, 0.0, 1.0)}) {
            if (const Vec3 point = from + along * end; glm::length(ground(point)) <= radius + 1e-6) {
                range = {std::min(range.first, point.y), std::max(range.second, point.y)};
            }
        }
    }
    return range;
}

/// The part of a triangle that lies under the body, in metres from the body's axis.
struct Footprint {
    Triangle triangle;
    Vec2 nearest;
    double radius;

    /// How far it reaches along `direction`, times that vector's length.
    double reach(const Vec2& direction) const {
        if (direction == Vec2()) {
            return 0;
        }
        if (inside(triangle, glm::normalize(direction) * radius)) {
            return glm::length(direction) * radius;
        }
        double farthest = glm::dot(direction, nearest);
        for (int edge = 0; edge < 3; ++edge) {
            const Vec2 from = triangle[edge];
            const Vec2 along = triangle[(edge + 1) % 3] - from;
            const double middle = -glm::dot(from, along) / glm::dot(along, along);
            const Vec2 foot = from + along * middle;
            const double halfSquared = (radius * radius - glm::dot(foot, foot)) / glm::dot(along, along);
            const double half = std::sqrt(std::max(halfSquared, 0.0));
            if (halfSquared >= 0 && middle + half >= 0 && middle - half <= 1) {
                for (const double end : {std::max(middle - half, 0.0), std::min(middle + half, 1.0)}) {
                    farthest = std::max(farthest, glm::dot(direction, from + along * end));
                }
            }
        }
        return farthest;
    }

    /// The move that takes the body off the triangle.
    Vec2 exit() const {
        const double distance = glm::length(nearest);
        const Vec2 away = distance > 0 ? -nearest / distance : Vec2(1, 0);
        return away * (radius - distance + skin);
    }
};

/// A floor or ceiling over a footprint.
struct Contact {
    Vec2 exit; ///< The move that takes the body off it.
    bool ceiling = false;
    double height = 0; ///< The highest that a floor gets there, or the lowest that a ceiling does.
    Vec2 slope;        ///< Rise over run, in the direction that leaves less room.
    bool prop = false;
    ObjectId obstacle = 0;

    /// The shortest move that gains `excess` metres of room: off the triangle, or along its slope.
    Vec2 push(double excess) const {

        const double steepness = glm::length(slope);
        if (steepness * glm::length(exit) > excess) {
            return -slope / steepness * (excess / steepness + skin);
        }
        return exit;
    }
};

/// One try at standing a body on a spot: all that it touches there, and the push that it needs if it does not fit.
class Fitting {
public:
    Fitting(const Surroundings& around, const Build& build, const Vec2& spot, double base, double stepUp)
        : world_(around.world), build_(build), base_(base), stepUp_(stepUp), stance_{spot} {
        const World& world = world_;
        const double radius = build.width / 2;
        contacts_.reserve(32);
        const CellRect cells = CellRect::spanning(cellHolding((spot - radius) / world.cellSize()),
                                                  cellHolding((spot + radius) / world.cellSize()));
        for (const CellPos pos : cells) {
            addCell(pos, radius);
        }
        for (const Props::Triangle* triangle : around.props.over(cells)) {
            addProp(*triangle, radius);
        }
        for (const Obstacle& obstacle : around.obstacles) {
            addObstacle(obstacle, radius);
        }
        settle();
    }

    const Stance& stance() const { return stance_; }
    /// Nothing when the body fits.
    const std::optional<Vec2>& push() const { return push_; }

private:
    /// Whether a height is above the body's middle, and too high to step up to.
    bool isOverhead(double height) const { return height > base_ + std::max(build_.height / 2, stepUp_); }

    void addCell(CellPos pos, double radius) {
        const Cell& cell = world_.cell(pos);
        const auto footprintOf = [&](Diagonal fold, int half) -> std::optional<Footprint> {
            Triangle triangle;
            std::ranges::transform(halfCorners(fold, half), triangle.begin(), [&](int corner) {
                return (pos + cornerSteps[corner]).point() * world_.cellSize() - stance_.spot;
            });
            const Vec2 nearest = closestPoint(triangle, {});
            if (glm::length(nearest) >= radius - skin / 2) {
                return std::nullopt;
            }
            return Footprint{triangle, nearest, radius};
        };
        const auto addSurface = [&](int half, const Corners& heights, bool ceiling) {
            const Diagonal fold = foldOf(cell, heights);
            for (int triangle = 0; triangle < 2; ++triangle) {
                if (cell.split() && triangle != half) {
                    continue;
                }
                if (const std::optional<Footprint> footprint = footprintOf(fold, triangle)) {
                    const HeightPlane plane = planeOf(heights, fold, triangle);
                    const double sign = ceiling ? -1 : 1;
                    const Vec2 slope = plane.slope * (sign / 1000 / world_.cellSize());
                    const double atAxis = toMetres(plane.at(stance_.spot / world_.cellSize() - pos.point()));
                    contacts_.push_back({.exit = footprint->exit(),
                                         .ceiling = ceiling,
                                         .height = atAxis + sign * footprint->reach(slope),
                                         .slope = slope});
                }
            }
        };
        for (int half = 0; half < cell.halfCount(); ++half) {
            const Spans spans = cell.clip ? Spans() : spansOf(cell, half);
            if (!spans.empty()) {
                const Span& span = spanAtBody(cell, half, spans, pos);
                addSurface(half, span.floor, false);
                addSurface(half, span.ceiling, true);
                continue;
            }
            for (int triangle = half; triangle < (cell.split() ? half + 1 : 2); ++triangle) {
                if (const std::optional<Footprint> rock = footprintOf(cell.diagonal, triangle)) {
                    block(rock->exit());
                }
            }
        }
    }

    /// A prop's triangle is a ceiling if all of it that is over the body lies above its middle, and else a floor, which
    /// pushes the body aside if it is too high to step on.
    void addProp(Props::Triangle corners, double radius) {
        for (Vec3& corner : corners) {
            corner -= atHeight(stance_.spot, 0);
        }
        if (cross(ground(corners[1] - corners[0]), ground(corners[2] - corners[0])) < 0) {
            std::swap(corners[1], corners[2]);
        }
        const Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        const bool upright = std::abs(normal.y) <= 0.01 * glm::length(normal);
        const Triangle flat{ground(corners[0]), ground(corners[1]), ground(corners[2])};
        const Footprint footprint{flat, upright ? closestOnEdges(flat, {}) : closestPoint(flat, {}), radius};
        if (normal == Vec3() || glm::length(footprint.nearest) >= radius - skin / 2) {
            return;
        }
        const Vec2 slope = upright ? Vec2() : -ground(normal) / normal.y;
        const double atAxis = corners[0].y - glm::dot(slope, flat[0]);
        const auto [low, high] = upright ? heightsWithin(corners, radius)
                                         : std::pair(atAxis - footprint.reach(-slope), atAxis + footprint.reach(slope));
        if (isOverhead(low)) {
            contacts_.push_back(
                {.exit = footprint.exit(), .ceiling = true, .height = low, .slope = -slope, .prop = true});
        } else {
            contacts_.push_back({.exit = footprint.exit(), .height = high, .slope = slope, .prop = true});
        }
    }

    void addObstacle(const Obstacle& obstacle, double radius) {
        if (const auto [away, distance] = obstacle.sideNearest(stance_.spot); distance < radius - skin / 2) {
            const bool ceiling = isOverhead(obstacle.feet.y);
            contacts_.push_back({.exit = away * (radius - distance + skin),
                                 .ceiling = ceiling,
                                 .height = ceiling ? obstacle.feet.y : obstacle.top(),
                                 .prop = true,
                                 .obstacle = obstacle.id});
        }
    }

    /// The lowest span whose ceiling is above the body's middle.
    const Span& spanAtBody(const Cell& cell, int half, const Spans& spans, CellPos pos) const {
        const Vec2 local = glm::clamp(stance_.spot / world_.cellSize() - pos.point(), 0.0, 1.0);
        const Span* span = std::ranges::find_if(spans, [&](const Span& each) {
            return isOverhead(toMetres(planeAt(cell, half, each.ceiling, local).at(local)));
        });
        return span == spans.end() ? spans.back() : *span;
    }

    void settle() {
        const double walkable = std::tan(glm::radians(build_.slope)) + 0.005; // Heights are rounded.
        for (const Contact& contact : contacts_) {
            if (contact.ceiling) {
                stance_.roof = std::min(stance_.roof, contact.height);
                if (const double excess = base_ + build_.height - contact.height; excess > skin) {
                    block(contact.push(excess));
                }
            }
        }
        double firmGround = -infinity;
        for (const Contact& contact : contacts_) {
            if (contact.ceiling) {
                continue;
            }
            const double steepness = glm::length(contact.slope);
            const bool firm = steepness <= walkable;
            const double highest =
                std::max(base_, std::min(base_ + (firm ? stepUp_ : 0), stance_.roof - build_.height));
            if (contact.height > highest + skin) {
                block(contact.push(contact.height - highest));
            }
            if (contact.height > stance_.ground) {
                stance_.ground = contact.height;
                stance_.on = contact.obstacle;
                stance_.downhill = firm ? Vec2() : -contact.slope / steepness;
            }
            if (firm) {
                firmGround = std::max(firmGround, contact.height);
            }
            if (!contact.prop) {
                stance_.steepest = std::max(stance_.steepest, steepness);
            }
        }
        if (std::ranges::any_of(contacts_, [&](const Contact& each) {
                return each.prop && !each.ceiling && each.height == stance_.ground;
            })) {
            stance_.steepest = 0; // The grid's slope is not what it stands on.
        }
        if (firmGround >= stance_.ground - 0.01) {
            stance_.downhill = {};
        }
    }

    /// The deepest overlap goes first. Along a straight wall that is the piece beside the body, so it slides on
    /// without catching on the next cell's corner.
    void block(const Vec2& push) {
        if (!push_ || glm::length(push) > glm::length(*push_)) {
            push_ = push;
        }
    }

    const World& world_;
    const Build& build_;
    double base_;
    double stepUp_;
    Stance stance_;
    std::vector<Contact> contacts_;
    std::optional<Vec2> push_;
};

} // namespace

std::optional<Stance> fitBody(const Surroundings& around, const Build& build, const Vec2& spot, double base,
                              double stepUp, double leeway) {
    constexpr int mostAttempts = 6;
    Vec2 tried = spot;
    for (int attempt = 0; attempt < mostAttempts && glm::distance(tried, spot) <= leeway + 4 * skin; ++attempt) {
        const Fitting fitting(around, build, tried, base, stepUp);
        if (!fitting.push()) {
            return fitting.stance();
        }
        tried += *fitting.push();
    }
    return std::nullopt;
}

} // namespace corbel

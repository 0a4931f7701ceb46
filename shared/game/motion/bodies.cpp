// The motion in a step: walkers and crates go first, and then doors and lifts, which carry or push them.
#include "game/game.h"
#include "scene/water_bodies.h"

namespace corbel {

namespace {

constexpr double crateSpeed = 1.6;
/// A body that is this deep in something was put there, and may walk out of it.
constexpr double embedded = 0.08;
/// Metres from a body within which a solid may matter to its next step, besides the length of that.
constexpr double lookAround = 0.6;

class Bodies {
public:
    explicit Bodies(Game& game) : game_(game) {
        for (auto& [id, thing] : game.things) {
            thing.previousPosition = thing.entity.position;
            thing.previousYaw = thing.entity.yaw;
            thing.previousPitch = thing.pitch;
            if (thing.spin != 0) {
                thing.entity.yaw = wrapDegrees(thing.entity.yaw + thing.spin * tick);
            }
            const bool present = id != game.playerId || !game.state.flight;
            if (thing.walker && present) {
                bodies_.push_back(&thing);
            }
            if (thing.solid && present) {
                solids_.push_back(&thing);
            }
            if (thing.slide) {
                movers_.push_back(&thing);
            }
            if (thing.isLadder) {
                ladders_.push_back(&thing);
            }
            if (thing.handles(Event::Touch) || thing.handles(Event::Leave)) {
                sensors_.push_back(&thing);
            }
        }
    }

    void run(const Input& input) {
        if (game_.state.flight) {
            fly(input);
        }
        for (Thing* body : bodies_) {
            const bool isPlayer = body->entity.id == game_.playerId;
            const Vec2 wish = wishOf(*body, input);
            if (isPlayer || wish != Vec2() || !body->walker->grounded() || body->walker->standsOn() != 0) {
                walk(*body, wish, input);
            }
        }
        for (Thing* mover : movers_) {
            moveAlongSlide(*mover);
        }
        game_.riders.follow(game_);
        game_.player().entity.yaw = game_.player().walker->camera().yaw;
        noteTouches();
    }

private:
    /// The velocity that a body wants: from the keys, from its clip, from its order to walk, or from a push.
    Vec2 wishOf(Thing& body, const Input& input) {
        if (body.entity.id == game_.playerId) {
            return body.walker->wishOf(input);
        }
        if (const std::optional<Vec3> stride = strideOf(game_, body)) {
            constexpr double fastest = 50; // Metres a second, as for an order.
            const double speed = glm::length(*stride) / tick;
            if (!body.order) {
                return ground(*stride) / tick * (fastest / std::max(speed, fastest));
            }
            body.order->speed = std::min(speed, fastest);
        }
        if (body.order) {
            return steer(game_, body);
        }
        return std::exchange(body.push, {});
    }

    void fly(const Input& input) {
        const Camera view = game_.camera();
        const Vec3 way =
            view.forward() * input.move().y + view.right() * input.move().x + Vec3(0, input.jump - input.crouch, 0);
        game_.state.flight = {view.eye, view.eye + way * (2 * game_.world.settings().playerSpeed * tick)};
    }

    /// The solids that a body could meet within `margin`, but for those in `except`.
    Obstacles around(const Thing& body, double margin, const std::vector<Thing*>& except = {}) {
        near_.clear();
        const Obstacle cylinder = body.walker->body();
        for (Thing* solid : solids_) {
            if (solid->shape.reaches(cylinder, margin) && solid != &body &&
                !solid->shape.reaches(cylinder, -embedded) && std::ranges::count(except, solid) == 0) {
                near_.push_back(solid->shape);
            }
        }
        return near_;
    }

    static void follow(Thing& body) {
        body.shape.feet = body.walker->body().feet;
        if (body.body == BodyKind::Walker) { // It may crouch.
            body.shape.size = body.walker->body().size;
        }
        body.entity.position = body.walker->feet();
    }

    Medium mediumOf(const Thing& body) const {
        constexpr double grasp = 0.05;
        Medium medium{waterLevelOver(game_.masonry, body.shape.feet + Vec3(0, grasp, 0))};
        for (const Thing* ladder : ladders_) {
            if (ladder->shape.reaches(body.shape, grasp) &&
                (!medium.ladder || ladder->shape.top() > medium.ladder->top())) {
                medium.ladder = ladder->shape;
            }
        }
        return medium;
    }

    void walk(Thing& body, const Vec2& wish, const Input& input) {
        const double headroom = body.walker->build().height - body.walker->body().size.y; // It needs that to stand up.
        const Obstacles obstacles = around(body, lookAround + headroom + glm::length(wish) * tick);
        if (body.entity.id == game_.playerId) {
            game_.state.medium = mediumOf(body);
            body.walker->step(input, obstacles, game_.state.medium);
        } else {
            body.walker->stepAt(wish, false, obstacles);
        }
        follow(body);
        if (body.body == BodyKind::Walker && wish != Vec2()) {
            pushCrates(body, glm::normalize(wish), obstacles);
        }
    }

    /// Those that a walker heads into and cannot step onto.
    void pushCrates(const Thing& body, const Vec2& way, Obstacles obstacles) {
        for (const Obstacle& obstacle : obstacles) {
            Thing& other = game_.things.at(obstacle.id);
            if (other.body != BodyKind::Crate || !obstacle.reaches(body.shape, 0.05)) {
                continue;
            }
            const Vec2 away = obstacle.sideNearest(ground(body.shape.feet)).first;
            const bool tooTall = obstacle.top() > body.shape.feet.y + body.walker->build().step;
            const bool headOn = glm::dot(away, way) < -0.6;
            if (tooTall && headOn) {
                other.push = -away * crateSpeed;
            }
        }
    }

    bool isFixedTo(const Thing& thing, const Thing& mover) const {
        return !thing.walker && game_.riders.ridesOn(thing.entity.id, mover.entity.id);
    }

    /// The bodies that stand on it, on what is fixed to it, or on each other.
    std::vector<Thing*> ridersOf(const Thing& mover) const {
        std::vector<Thing*> riders;
        for (std::size_t carrier = 0; carrier <= riders.size(); ++carrier) {
            const ObjectId id = carrier == 0 ? mover.entity.id : riders[carrier - 1]->entity.id;
            for (Thing* body : bodies_) {
                const ObjectId footing = body->walker->standsOn();
                if ((footing == id || game_.riders.ridesOn(footing, id)) && std::ranges::count(riders, body) == 0) {
                    riders.push_back(body);
                }
            }
        }
        return riders;
    }

    /// Moves it, and every body with it, only if they all have room. Otherwise gives one that has none.
    const Thing* shove(Thing& mover, const Vec3& by) {
        const std::vector<Thing*> riders = mover.solid ? ridersOf(mover) : std::vector<Thing*>();
        std::vector<Thing*> passing = riders;
        passing.push_back(&mover);
        std::ranges::copy_if(solids_, std::back_inserter(passing),
                             [&](const Thing* solid) { return isFixedTo(*solid, mover); });
        Obstacle moved = mover.shape;
        moved.feet += by;
        std::vector<std::pair<Thing*, Walker::Footing>> shifts;
        for (Thing* body : bodies_) {
            const Obstacle cylinder = body->walker->body();
            const bool rides = std::ranges::count(riders, body) > 0;
            if (!rides &&
                (!mover.solid || !moved.reaches(cylinder, -1e-4) || mover.shape.reaches(cylinder, -embedded))) {
                continue;
            }
            around(*body, lookAround, passing);
            near_.push_back(moved);
            for (const Thing* passed : passing) {
                if (isFixedTo(*passed, mover)) {
                    near_.emplace_back(passed->shape).feet += by;
                }
            }
            const double leeway = 1.5 * glm::length(by);
            std::optional<Walker::Footing> footing = body->walker->shifted(rides ? by : Vec3(), leeway, near_);
            if (!footing && rides) { // A wall scrapes it off.
                footing = body->walker->shifted({0, by.y, 0}, leeway, near_);
            }
            if (!footing) {
                return body;
            }
            shifts.emplace_back(body, *footing);
        }
        for (const auto& [body, footing] : shifts) {
            body->walker->put(footing);
            follow(*body);
        }
        return nullptr;
    }

    void moveAlongSlide(Thing& mover) {
        const Slide& slide = *mover.slide;
        const double stride = slide.speed * tick;
        const double along = std::clamp(slide.end, mover.along - stride, mover.along + stride);
        const Vec3 goal = slide.path ? slide.path->at(along) + slide.to : slide.to;
        const Vec3 left = goal - mover.entity.position;
        const bool arrives = slide.path ? along == slide.end : glm::length(left) <= stride;
        const Vec3 by = arrives || slide.path ? left : glm::normalize(left) * stride;
        if (const Thing* blocker = shove(mover, by)) {
            game_.script.send(mover, Event::Blocked, blocker->entity.id);
            return;
        }
        mover.entity.position = arrives ? goal : mover.entity.position + by;
        mover.shape.feet = mover.entity.position;
        if (slide.faces) {
            faceAlong(mover, slide.path->directionAt(along) * (slide.end < mover.along ? -1.0 : 1.0));
        }
        if (slide.path) {
            mover.along = along;
        }
        if (arrives) {
            mover.slide.reset();
            game_.script.send(mover, Event::Arrival);
        }
    }

    void noteTouches() {
        std::vector<Obstacle> cylinders;
        for (const Thing* body : bodies_) {
            if (body->solid && (body->entity.id != game_.playerId || !game_.state.dead())) {
                cylinders.emplace_back(body->walker->body()).id = body->entity.id;
            }
        }
        std::ranges::stable_sort(cylinders, {}, [](const Obstacle& each) { return each.feet.x; });
        std::set<std::pair<ObjectId, ObjectId>> now;
        for (const Thing* sensor : sensors_) {
            constexpr double widestRadius = 4;
            const double margin = sensor->reach + (sensor->solid || sensor->body == BodyKind::Scenery ? 0.02 : 0);
            const double reach = (sensor->shape.size.x + sensor->shape.size.z) / 2 + margin + widestRadius;
            auto body = std::ranges::lower_bound(cylinders, sensor->shape.feet.x - reach, {},
                                                 [](const Obstacle& each) { return each.feet.x; });
            for (; body != cylinders.end() && body->feet.x < sensor->shape.feet.x + reach; ++body) {
                if (body->id != sensor->entity.id && sensor->shape.reaches(*body, margin)) {
                    now.emplace(sensor->entity.id, body->id);
                }
            }
        }
        const auto tell = [this](const auto& these, const auto& others, Event event) {
            for (const auto& [sensor, body] : these) {
                if (!others.contains({sensor, body}) && game_.find(sensor) && game_.find(body)) {
                    game_.script.send(*game_.find(sensor), event, body);
                }
            }
        };
        tell(game_.touches, now, Event::Leave);
        tell(now, game_.touches, Event::Touch);
        game_.touches = std::move(now);
    }

    Game& game_;
    std::vector<Thing*> bodies_;
    std::vector<Thing*> solids_;
    std::vector<Thing*> movers_;
    std::vector<Thing*> sensors_;
    std::vector<const Thing*> ladders_;
    std::vector<Obstacle> near_;
};

} // namespace

void faceAlong(Thing& thing, const Vec3& way) {
    thing.entity.yaw = yawOf(way);
    thing.pitch = pitchOf(way);
    thing.shape.across = ground(heading(thing.entity.yaw - 90));
}

void moveBodies(Game& game, const Input& input) {
    Bodies(game).run(input);
}

} // namespace corbel

#include "game/autoplay/autoplay.h"

#include "core/text.h"
#include "game/autoplay/pilot.h"
#include "game/tracing.h"

namespace corbel {

namespace {

constexpr int mostDeaths = 5;
/// Times that it tries every switch again, since a door may have shut meanwhile.
constexpr int mostRounds = 3;
constexpr int mostFailures = 200;

QString placeText(const Vec3& place) {
    const Vec3 rounded = snapped(place, 0.1) + 0.0;
    return QStringLiteral("%1 %2 %3").arg(rounded.x).arg(rounded.y).arg(rounded.z);
}

class Autoplayer {
public:
    explicit Autoplayer(Session& session)
        : session_(session), game_(session.game()), progress_(game_.world, game_.models),
          search_(game_.masonry, game_.props(), progress_), pilot_(session, progress_) {}

    Autoplay play() {
        for (int round = 0; round < mostRounds && goesOn(); ++round) {
            progress_.forgetWork();
            search_.forgive();
            while (goesOn() && (doNextThing() || weighNextPlate())) {
            }
            pilot_.wait(5);
        }
        Autoplay result = session_.finished() ? Autoplay{.isFinished = true} : explanation();
        result.run = session_.runThrough(0);
        return result;
    }

private:
    bool goesOn() const { return !pilot_.isOver() && game_.state.deaths < mostDeaths && failures_ < mostFailures; }
    Vec3 feet() const { return game_.player().entity.position; }

    /// Whether the player is now at its end.
    bool follow(const FoundRoute& route) {
        for (const RouteLeg& leg : route.legs) {
            const Pilot::Outcome outcome = pilot_.take(leg);
            if (outcome == Pilot::Outcome::Failed) {
                ++failures_;
                lastFailure_ = leg;
                search_.noteFailure(leg);
                if (pilot_.shutDoor() != 0) {
                    progress_.noteShut(pilot_.shutDoor());
                }
            }
            if (outcome != Pilot::Outcome::Done) {
                return false;
            }
        }
        return true;
    }

    /// An actor that only patrols is left alone.
    bool isWorthWorking(const Mechanism& mechanism) const {
        const auto canBeWorked = [this](ObjectId id) {
            return progress_.mechanisms().contains(id) && progress_.mechanisms().at(id).canBeWorked;
        };
        const bool isActor = game_.classes->of(game_.world, mechanism.id).body == BodyKind::Walker;
        return !mechanism.carries &&
               (!isActor || mechanism.isScripted || std::ranges::any_of(mechanism.targets, canBeWorked));
    }

    void enterExit() {
        for (const auto& [id, mechanism] : progress_.mechanisms()) {
            if (mechanism.ends && mechanism.shape.reaches(game_.player().shape, 1)) {
                pilot_.work(mechanism);
                pilot_.wait(1);
                triedExits_.insert(id);
            }
        }
    }

    /// Whether a shot from there would get to it, past doors and props as they stand.
    bool isInLine(const Mechanism& mechanism, const Vec3& feet) const {
        const auto target = game_.things.find(mechanism.id);
        if (mechanism.reach <= useReach || target == game_.things.end()) {
            return true;
        }
        const Vec3 eye = feet + Vec3(0, eyeShare * game_.world.settings().playerHeight, 0);
        const auto stops = [&](const Thing& thing) {
            return thing.entity.id == mechanism.id || (thing.solid && thing.body != BodyKind::Walker);
        };
        return trace(game_, rayTo(eye, target->second.shape.middle()), mechanism.reach, stops).thing == mechanism.id;
    }

    FoundRoute findRoute(const RouteSearch::Goal& isGoal) {
        pilot_.settle();
        search_.crates.clear();
        for (const auto& [id, thing] : game_.things) {
            if (thing.body == BodyKind::Crate && thing.walker) {
                search_.crates.push_back(thing.shape);
            }
        }
        return search_.find(feet(), isGoal);
    }

    bool pushOnto(ObjectId crate, const Obstacle& plate) {
        const auto find = [&] { return session_.game().find(crate); };
        const std::vector<CratePush> pushes = find() ? planPushes(game_, *find(), plate) : std::vector<CratePush>();
        return !pushes.empty() && std::ranges::all_of(pushes, [&](const CratePush& push) {
            const Obstacle shape = find() ? find()->shape : Obstacle();
            const Vec2 spot = find() ? spotBehind(game_, *find(), ground(shape.feet), push.direction) : Vec2();
            const FoundRoute route = findRoute([&](const FloorGraph::Place& place) {
                const bool isFartherBack = glm::dot(spot - ground(place.feet), push.direction) >= 0;
                return isFartherBack &&
                       glm::distance(place.feet, atHeight(spot, shape.feet.y)) < 1.5 * game_.world.cellSize();
            });
            return route.hasGoal && follow(route) && pilot_.push(crate, push);
        });
    }

    /// Pushes the nearest crate that it can onto a plate that has none. False if there is no such plate.
    bool weighNextPlate() {
        std::vector<Obstacle> crates = search_.crates;
        std::erase_if(crates, [this](const Obstacle& crate) { return weights_.contains(crate.id); });
        for (const auto& [id, mechanism] : progress_.mechanisms()) {
            if (!mechanism.takesWeight || weights_.contains(id)) {
                continue;
            }
            const Obstacle& plate = mechanism.shape;
            std::ranges::sort(crates, {}, [&](const Obstacle& crate) { return glm::distance(crate.feet, plate.feet); });
            for (const Obstacle& crate : crates) {
                if (goesOn() && pushOnto(crate.id, plate)) {
                    weights_.insert({id, crate.id});
                    noteWorked(mechanism);
                    return true;
                }
            }
        }
        return false;
    }

    void noteWorked(const Mechanism& mechanism) {
        progress_.work(mechanism);
        search_.forgive();
        triedExits_.clear();
    }

    /// False once there is nothing left to do.
    bool doNextThing() {
        const auto isExit = [this](const FloorGraph::Place& place) {
            return progress_.touches(place, &Mechanism::ends);
        };
        if (triedExits_.empty()) {
            lastSearch_ = findRoute(isExit);
            if (lastSearch_.hasGoal) {
                if (follow(lastSearch_)) {
                    enterExit();
                    failures_ += 1;
                }
                return true;
            }
        }
        const Mechanism* next = nullptr;
        const FoundRoute route = findRoute([&](const FloorGraph::Place& place) {
            next = progress_.workableFrom(
                place, [&](const Mechanism& each) { return isWorthWorking(each) && isInLine(each, place.feet); });
            return next != nullptr;
        });
        if (!route.hasGoal) {
            triedExits_.clear();
            return false;
        }
        if (follow(route)) {
            if (pilot_.work(*next)) {
                noteWorked(*next);
            } else if (route.legs.empty() || ++misses_[next->id] > mostRounds) {
                progress_.passOver(*next);
                misses_.erase(next->id);
            }
        }
        return true;
    }

    QString titleOf(ObjectId id) const {
        const QString& name = game_.world.header(id)->name;
        return name.isEmpty() ? game_.classes->of(game_.world, id).title : name;
    }

    Autoplay explainDoor(const Mechanism& door) const {
        QString sentence = Text::tr("“%1” at %2 does not open.").arg(titleOf(door.id), placeText(door.shape.feet));
        if (!door.needsKey.isEmpty() && !game_.state.keys.contains(door.needsKey)) {
            sentence = Text::tr("“%1” at %2 needs the key “%3”, which the player could not get.")
                           .arg(titleOf(door.id), placeText(door.shape.feet), door.needsKey);
        } else if (door.needsLink) {
            sentence = Text::tr("“%1” at %2 waits for a link, which the player could not set off.")
                           .arg(titleOf(door.id), placeText(door.shape.feet));
        }
        return {.reason = sentence, .place = door.shape.feet, .obstacle = door.id};
    }

    Autoplay explanation() const {
        const auto at = [](const QString& sentence, const Vec3& place) {
            return Autoplay{.reason = sentence.arg(placeText(place)), .place = place};
        };
        if (game_.state.deaths >= mostDeaths) {
            const std::vector<Mishap> mishaps = session_.runThrough(0).mishaps;
            const auto death = std::find_if(mishaps.rbegin(), mishaps.rend(),
                                            [](const Mishap& each) { return each.kind == Mishap::Kind::Death; });
            return at(Text::tr("The player keeps dying, the last time at %1."),
                      death == mishaps.rend() ? feet() : death->place);
        }
        const auto exit =
            std::ranges::find_if(progress_.mechanisms(), [](const auto& entry) { return entry.second.ends; });
        if (exit == progress_.mechanisms().end()) {
            return {.reason = Text::tr("The level has no exit, and nothing that the player did has ended it."),
                    .place = feet()};
        }
        const Vec3 goal = exit->second.shape.feet;
        if (!lastSearch_.barriers.empty()) {
            const auto distanceOf = [&](ObjectId id) {
                return glm::distance(progress_.mechanisms().at(id).shape.feet, goal);
            };
            return explainDoor(progress_.mechanisms().at(std::ranges::min(lastSearch_.barriers, {}, distanceOf)));
        }
        if (lastSearch_.hasGoal || lastSearch_.reached.empty()) {
            return at(Text::tr("The player cannot get past %1."), lastFailure_ ? lastFailure_->from.feet : feet());
        }
        const Vec3 nearest =
            std::ranges::min(lastSearch_.reached, {}, [&](const Vec3& place) { return glm::distance(place, goal); });
        return at(Text::tr("No way leads to the exit. The nearest that the player can get is %1."), nearest);
    }

    Session& session_;
    const Game& game_;
    Progress progress_;
    RouteSearch search_;
    Pilot pilot_;
    int failures_ = 0;
    std::optional<RouteLeg> lastFailure_;
    FoundRoute lastSearch_;         ///< For an exit.
    std::set<ObjectId> triedExits_; ///< They did not end the level, and are left alone until something has been worked.
    std::map<ObjectId, int> misses_;
    std::set<ObjectId> weights_; ///< The plates that have a crate, and those crates.
};

} // namespace

Result<Autoplay> autoplay(const World& level, const Models& models, const Print& print) {
    Result<Session> session = Session::start(level, models, {}, print);
    CORBEL_TRY(session);
    Autoplay result = Autoplayer(*session).play();
    if (session->fault()) {
        return fail(*session->fault());
    }
    return result;
}

} // namespace corbel

// One level being played. A step depends on nothing but the state before it and the input, so the player, the editor's
// walk and a replay all get the same game. The rules of entities are in resources/classes, and this is what
// they act on.
#pragma once

#include "game/game_lights.h"
#include "game/motion/pathfinder.h"
#include "game/motion/riders.h"
#include "game/scripting/game_script.h"
#include "game/thing.h"
#include "scene/holds.h"
#include "scene/stage.h"

#include <set>

namespace corbel {

inline constexpr double fullHealth = 100;
inline constexpr long longAgo = -1000000;

struct PlayerState {
    double health = fullHealth;
    QStringList keys;
    Vec3 checkpoint;
    double checkpointYaw = 0;
    int deaths = 0;
    /// While it flies through walls: the eye at the last step but one, and at the last.
    std::optional<std::pair<Vec3, Vec3>> flight;
    ObjectId aimed = 0; ///< What using would act on.
    ObjectId used = 0;  ///< The last that was used while the key has been down.
    // Steps.
    long hurtAt = longAgo;
    long firedAt = longAgo;
    long scoredAt = longAgo;
    long diedAt = longAgo;
    long viewedAt = longAgo;

    bool torch = false;
    ObjectId viewFrom = 0; ///< A thing that the view is from instead.
    ObjectId viewAt = 0;

    bool dead() const { return health <= 0; }
};

struct ShotMark {
    ObjectId on = 0; ///< If it is on a thing, its vertices are in that thing's own space.
    std::vector<ShotMarkVertex> vertices;
};

struct Message {
    QString text;
    long step = 0;
};

class Game {
public:
    /// The player starts at the camera if there is one. `print` gets what scripts put, and their errors.
    static Result<std::unique_ptr<Game>> start(const World& level, const Models& models,
                                               const std::optional<Camera>& camera, const Print& print);
    Q_DISABLE_COPY_MOVE(Game)
    ~Game() = default;

    void step(const Input& input);
    long steps() const { return steps_; }
    double time() const { return static_cast<double>(steps_) / stepsPerSecond; }
    /// These are `share` of the way from the last step but one to the last. The view is the player's camera, or a
    /// thing's.
    Camera camera(double share = 1) const;
    Camera view(double share = 1) const;
    Stage stage(double share = 1) const;

    Thing* find(ObjectId id);

    Thing& player() { return things.at(playerId); }
    const Thing& player() const { return things.at(playerId); }
    /// Adds a thing under a new id.
    Thing& spawn(Thing thing);
    /// With no motion in between. A body goes as near as it fits. False if there is no room at all.
    bool teleport(Thing& thing, const Vec3& feet, double yaw);
    /// Scenery that a script moves or removes has to leave the level's fixed collision.
    void loosen(Thing& thing);
    void hurt(Thing& thing, double damage, ObjectId by);
    /// A timer of that name starts over. A negative time cancels it.
    void setTimer(const Thing& thing, const QString& name, double seconds);
    /// The level's fixed collision.
    const Props& props() const { return props_; }
    /// It is made when it is first asked for.
    Pathfinder& pathfinder();
    bool seeksRoutes() const { return pathfinder_ && pathfinder_->busy(); }

    // Only the latest of these are kept.
    void say(const QString& text);
    const std::deque<Message>& messages() const { return messages_; }
    void addShotMark(ShotMark mark);

    /// Ends the level. `nextWorld` may be empty.
    void finish(const QString& nextWorld) { exit_ = nextWorld; }
    /// Nothing until the level is over.
    const std::optional<QString>& exit() const { return exit_; }
    /// Hands the events that are waiting to their handlers, and starts the clips that those have chosen.
    void settle();

    const World level; ///< As it was made, without the layers that the game leaves out.
    const World world; ///< With the cells that masonry has carved, which are what bodies collide with.
    const Models models;
    const std::shared_ptr<const Classes> classes = classesOf(world);
    const Holds holds = holdsOf(world);
    const ObjectId playerId = world.highestId() + 1;
    // What the parts of a step and the script's commands work on.
    std::map<ObjectId, Thing> things;
    GameLights lights{world};
    Riders riders{world, holds};
    PlayerState state;
    std::set<std::pair<ObjectId, ObjectId>> touches; ///< The thing that senses, and the body.
    GameScript script;

private:
    Game(World made, World carved, Models assets, Props scenery, const Print& print);
    Thing& add(Thing made);
    void respawn();
    void ringTimers();

    ObjectId nextId_ = playerId;
    Props props_;
    long steps_ = 0;
    std::map<std::pair<ObjectId, QString>, long> timers_; ///< The step at which each rings.
    std::deque<ShotMark> shotMarks_;
    std::deque<Message> messages_;
    std::optional<QString> exit_;
    std::optional<Pathfinder> pathfinder_;
};

// The parts of a step, each in a file of its own.

/// Walks, pushes and slides all that moves, and notes what touches what.
void moveBodies(Game& game, const Input& input);
void faceAlong(Thing& thing, const Vec3& way);
/// Gives their routes to the walkers that have an order.
void planRoutes(Game& game);
/// The velocity that a walker with an order wants.
Vec2 steer(Game& game, Thing& walker);
/// Has its playback follow the clip that it has been given.
void startClip(const Game& game, Thing& thing);
/// How far its clip drives it in this step. Nothing unless that drives it.
std::optional<Vec3> strideOf(const Game& game, const Thing& thing);
/// Sends the events of clips, moves what they drive, and puts what sockets hold where those are.
void playClips(Game& game);
/// Using and firing.
void aimAndAct(Game& game, const Input& input);
/// Whether nothing but bodies lies between one thing's eye and the other.
bool inSight(const Game& game, const Thing& from, const Thing& to);

} // namespace corbel

// One level being played. A step depends on nothing but the state before it and the input, so the player, the editor's
// walk and a replay all get the same game. The rules of entities are in resources/classes, and this is what
// they act on.
#pragma once

#include "game/character.h"
#include "game/game_lights.h"
#include "game/game_sounds.h"
#include "game/motion/pathfinder.h"
#include "game/motion/riders.h"
#include "game/scripting/game_script.h"
#include "game/thing.h"
#include "scene/holds.h"
#include "scene/stage.h"

#include <deque>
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

    Medium medium;
    Walker::Bearing bearing;     ///< As of the last step.
    double cameraArm = infinity; ///< Metres. It is cut short at once, and grows back slowly.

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

struct GameOptions {
    std::optional<Camera> camera; ///< Where the player starts, if not at the level's start.
    /// The ids of the player and of what is spawned then leave room for those of objects that are yet to be made.
    bool takesEdits = false;
    double health = fullHealth;
};

class Game {
public:
    /// `print` gets what scripts put, and their errors.
    static Result<std::unique_ptr<Game>> start(const World& level, const Models& models, const GameOptions& options,
                                               const Print& print);
    Q_DISABLE_COPY_MOVE(Game)
    ~Game() = default;

    void step(const Input& input);
    /// Goes on in another state of its level. Whatever has not been edited stays as the game has left it.
    void takeEdit(const World& edited, const Models& assets);
    long steps() const { return steps_; }
    double time() const { return static_cast<double>(steps_) / stepsPerSecond; }
    /// These are `share` of the way from the last step but one to the last. The camera is the player's eye.
    /// The view is from that, from behind the player, or from a thing.
    Camera camera(double share = 1) const;
    Camera view(double share = 1) const;
    Stage stage(double share = 1) const;
    bool isSeenFromBehind() const;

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

    // Only takeEdit() changes these.
    World level; ///< As it was made, without the layers that the game leaves out.
    Masonry masonry;
    World world = masonry.world(); ///< With the cells that masonry has carved, which are what bodies collide with.
    Models models;
    std::shared_ptr<const Classes> classes = classesOf(world);
    Holds holds = holdsOf(world);
    const ObjectId playerId;
    // What the parts of a step and the script's commands work on.
    std::map<ObjectId, Thing> things;
    GameLights lights{world};
    Riders riders{world, holds};
    GameSounds sounds{world};
    std::optional<Character> character; ///< If the level gives the player a model.
    PlayerState state;
    std::set<std::pair<ObjectId, ObjectId>> touches; ///< The thing that senses, and the body.
    GameScript script;

private:
    Game(const World& made, Models assets, bool takesEdits, const Print& print);
    void chooseCharacter();
    void followPlayer();
    /// Gives the ids of the entities that start anew.
    std::set<ObjectId> takeEditedEntities(const World& before);
    void moveBodiesIntoEdit();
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
    std::vector<std::shared_ptr<const Classes>> formerClasses_; ///< The script knows their handlers by address.
};

// The parts of a step, each in a file of its own.

/// Walkers are all as large as the player, so that one floor graph serves them.
Build buildOf(const Thing& thing, const WorldSettings& settings);
/// Walks, pushes and slides all that moves, and notes what touches what.
void moveBodies(Game& game, const Input& input);
void faceAlong(Thing& thing, const Vec3& way);
/// Gives their routes to the walkers that have an order.
void planRoutes(Game& game);
/// The velocity that a walker with an order wants.
Vec2 steer(Game& game, Thing& walker);
/// The same for one whose route has come to a lift. Nothing once it has waited too long.
std::optional<Vec2> rideLift(Game& game, Thing& walker);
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

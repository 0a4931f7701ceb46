// Entity classes, from the built-in Tcl files and a level's script. Their declarations are read, never run, so the
// editor can know a class without trusting the level. resources/docs/game.md has the grammar.
#pragma once

#include "commands/interpreter.h"
#include "world/world.h"

namespace corbel {

enum class Event { Spawn, Touch, Leave, Use, Hit, Timer, Arrival, Blocked, Trigger, Death, Clip };
/// In that order.
const QStringList& eventWords();

enum class BodyKind {
    Scenery, ///< It stands still, with its model's own collision.
    None,
    Mover, ///< A box that goes where it is sent, through rock too, and carries and blocks bodies.
    Walker,
    Crate, ///< A box that falls and can be pushed.
};

struct Handler {
    QString body;
    ScriptPlace place;
};

/// What a class can declare of its effect on the player's way through a level. Its handlers, the walkability overlay
/// and the Problems panel all go by these, so each rule stands once.
enum class Passage {
    Bars,        ///< It is in the way until it opens.
    NeedsKey,    ///< The key without which it stays shut.
    NeedsLink,   ///< It opens or moves only when it is triggered.
    GivesKey,    ///< The key that touching it gives.
    Carries,     ///< It is a platform.
    Rises,       ///< Metres to its other stop, unless it links to a curve.
    MovesRidden, ///< It sets off when it is stood on.
    MovesAlways,
    Teleports, ///< To the first thing that it links to.
    Ends,      ///< Touching it ends the level.
    LeadsTo,   ///< The next world.
    Climbs,    ///< It is a ladder.
    Hurts,
    TakesWeight, ///< A crate sets it off too.
};

/// In that order.
const QStringList& passageWords();

/// With no property the fact holds. With one, the fact is its value, or whether it has the value `equals`.
struct PassageRule {
    QString property;
    std::optional<QString> equals;

    /// `value` is the property's.
    Value factFrom(const Value& value) const;
};

struct EntityClass {
    QString name;
    QString title;
    QString help;
    QStringList lineage; ///< Its own name, and those of all that it extends.
    Entity look;         ///< What a new one starts as.
    BodyKind body = BodyKind::Scenery;
    std::vector<Field> properties; ///< Each has a fallback.
    std::map<QString, QString> state;
    std::map<Event, Handler> handlers;
    std::map<Passage, PassageRule> passage;

    bool isA(const char* ancestor) const { return lineage.contains(QLatin1String(ancestor)); }
    const Field* findProperty(const QString& property) const;
    /// The default stands in for a value that is missing or unfit. Nothing if the class has no such property.
    Value valueOf(const Entity& entity, const QString& property) const;
    /// As the entity starts the game. Nothing if the class does not declare it.
    Value factOf(const Entity& entity, Passage fact) const;
    bool holds(const Entity& entity, Passage fact) const { return factOf(entity, fact) == Value(true); }
    /// Empty if it is not declared.
    QString textOf(const Entity& entity, Passage fact) const;
};

struct Classes {
    /// A handler for the entities of one name, besides their class's.
    struct Hook {
        QString name;
        Event event;
        Handler handler;
    };

    std::vector<EntityClass> all;
    std::vector<Hook> hooks;
    /// What is left of each script without its declarations, line for line. A game runs these as it starts.
    std::vector<ScriptRun> code;
    std::vector<ScriptError> errors;

    const EntityClass* find(const QString& name) const;
    /// For an unknown class, scenery that does nothing.
    const EntityClass& named(const QString& name) const;
    const EntityClass& of(const Entity& entity) const { return named(entity.className); }
    /// Likewise for an object that is no entity.
    const EntityClass& of(const World& world, ObjectId id) const;
};

/// The last few are kept, so asking again is cheap. Any thread may call it.
std::shared_ptr<const Classes> classesOf(const World& world);

/// The first, if there are several. Null if there is none.
const Object* playerStartOf(const World& world);

/// What errors call a level's script.
QString levelScriptName();
/// The translation of a text of the built-in classes. Any other comes back as it is.
QString classText(const QString& text);

} // namespace corbel

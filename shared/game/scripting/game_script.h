// Runs a game's Tcl: the handlers of its classes, the level's script and the console. It has the game capability only.
#pragma once

#include "game/scripting/script_budget.h"
#include "game/thing.h"

#include <deque>
#include <set>

namespace corbel {

class Game;

class GameScript {
public:
    GameScript(Game& game, Print print);

    /// Gives a new thing its variables, and has it spawn.
    void adopt(Thing& thing);
    /// Runs what the scripts hold besides declarations.
    void start();
    /// Runs those commands of an edited script that the former one lacked, so its variables keep their values.
    void takeEdit(const Classes& former);
    /// For a thing whose class or name may have been edited. It gets only the variables that are new.
    void readopt(Thing& thing, const EntityClass& formerKind);
    /// Events wait for deliver(), so that no handler runs inside another or in the middle of a move.
    void send(const Thing& thing, Event event, ObjectId other = 0, Value detail = "");
    void deliver();
    /// A line from the console.
    Result<QString> run(const QString& text);
    /// Reads a property or a state variable, after setting it if there is a value.
    Result<Value> variable(const Thing& thing, const QString& name, const Value& value = {});
    void warn(const Thing& thing, const QString& text);

    const Registry& commands() const { return commands_; }
    QStringList completions(const QString& typed) { return interpreter_.completions(typed); }

    /// Why the game cannot go on, once the level's script has spent its budget.
    const std::optional<Error>& fault() const { return fault_; }

    ScriptBudget budget;

private:
    struct Delivery {
        ObjectId to;
        Event event;
        ObjectId other;
        Value detail;
    };

    std::vector<const Handler*> handlersOf(const Thing& thing, Event event) const;
    void runCode(const ScriptRun& code);
    /// The name of the procedure that runs a handler with a class's variables.
    QString procedureOf(const Handler& handler, const EntityClass& kind, const ScriptRun& limits);
    /// Has `evaluate` run Tcl under limits that stop it if it runs away, and charges the time beyond `allowance`.
    tl::expected<QString, ScriptError> limited(const ScriptPlace& place, double allowance, const auto& evaluate);

    void runHandler(const Thing& thing, const Handler& handler, const Delivery& delivery, int eventsSoFar);

    Game& game_;
    Print print_;
    Registry commands_;
    Interpreter interpreter_;
    std::map<std::pair<const Handler*, const EntityClass*>, QString> procedures_;
    std::set<std::pair<ObjectId, const Handler*>> switchedOff_;
    std::set<QString> runaways_; ///< The bodies of the handlers that are switched off for every thing.
    std::deque<Delivery> waiting_;
    int ticks_ = 0;
    bool isRunning_ = false;
    bool isWatched_; ///< Whether any Tcl but Corbel's own may be running.
    std::optional<Error> fault_;
};

void addThingCommands(Registry& commands, Game& game);
void addGameCommands(Registry& commands, Game& game);
void addLightCommands(Registry& commands, Game& game);
void addSoundCommands(Registry& commands, Game& game);

} // namespace corbel

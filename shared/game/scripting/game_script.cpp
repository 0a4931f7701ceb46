#include "game/scripting/game_script.h"

#include "commands/statements.h"
#include "core/text.h"
#include "game/game.h"

#include <QElapsedTimer>
#include <QMap>
#include <QScopedValueRollback>

namespace corbel {

namespace {

/// The interpreter ticks every 25 ms. Counting ticks rather than time spares a handler that the system has held up.
constexpr int mostTicks = 12;
/// For one thing in one step. More means that handlers set each other off without end.
constexpr int mostEvents = 1000;

/// Seconds after which a handler that Tcl has not managed to stop ends the program.
constexpr double handlerHardLimit = 1;

/// Seconds that are not charged: for a thing's first event in a step, and for setting one variable.
constexpr double firstEventAllowance = 50e-6;
constexpr double variableAllowance = 10e-6;

QString variableName(ObjectId id, const QString& name) {
    return QStringLiteral("::@%1(%2)").arg(QString::number(id), name);
}

QStringList variablesOf(const EntityClass& kind) {
    QStringList names = QMap(kind.state).keys();
    for (const Field& field : kind.properties) {
        names.append(QString::fromStdString(field.name));
    }
    return names;
}

} // namespace

GameScript::GameScript(Game& game, Print print)
    : game_(game), print_(std::move(print)), interpreter_(commands_, {Capability::Game}, print_),
      isWatched_(!game.world.script().isEmpty()) {
    addThingCommands(commands_, game);
    addGameCommands(commands_, game);
    addLightCommands(commands_, game);
    addSoundCommands(commands_, game);
    // Tcl would seed rand() from the clock.
    interpreter_.run({.text = "expr {srand(1)}", .variables = {{"player", game.playerId}}});
    for (const ScriptError& error : game.classes->errors) {
        print_(error.message() + '\n', true);
    }
}

tl::expected<QString, ScriptError> GameScript::limited(const ScriptPlace& place, double allowance,
                                                       const auto& evaluate) {
    if (fault_) {
        return tl::unexpected(ScriptError{fault_->message, place});
    }
    ScriptRun limits{.source = place.source,
                     .keepGoing = [this] { return ++ticks_ < mostTicks; },
                     .hardLimit = isWatched_ ? std::optional(handlerHardLimit) : std::nullopt};
    if (isRunning_) {
        return evaluate(limits);
    }
    const QScopedValueRollback running(isRunning_, true);
    ticks_ = 0;
    if (!isWatched_) {
        return evaluate(limits);
    }
    QElapsedTimer clock;
    clock.start();
    tl::expected<QString, ScriptError> result = evaluate(limits);
    budget.spend(static_cast<double>(clock.nsecsElapsed()) / 1e9, allowance);
    if (budget.isSpent()) {
        fault_ = {ScriptError{Text::tr("The script was stopped. It takes so long that the game cannot go on. Have its "
                                       "handlers do less at a time."),
                              place}
                      .message()};
    }
    return result;
}

void GameScript::warn(const Thing& thing, const QString& text) {
    const QString& title = thing.entity.name.isEmpty() ? thing.entity.className : thing.entity.name;
    print_(Text::tr("%1 (entity %2): %3").arg(title, QString::number(thing.entity.id), text) + '\n', true);
}

void GameScript::runCode(const ScriptRun& code) {
    const auto result = limited({code.source}, 0, [&](ScriptRun& limits) {
        limits.text = code.text;
        return interpreter_.run(limits);
    });
    if (!result && !fault_) {
        print_(result.error().message() + '\n', true);
    }
}

void GameScript::start() {
    for (const ScriptRun& code : game_.classes->code) {
        runCode(code);
    }
}

void GameScript::takeEdit(const Classes& former) {
    isWatched_ = isWatched_ || !game_.world.script().isEmpty();
    switchedOff_.clear();
    runaways_.clear();
    for (const ScriptError& error : game_.classes->errors) {
        print_(error.message() + '\n', true);
    }
    std::set<QString> known;
    for (const Statement& statement : splitScript(former.code.back().text, {}).all) {
        known.insert(statement.text);
    }
    const ScriptRun& code = game_.classes->code.back();
    for (const Statement& statement : splitScript(code.text, {code.source, 1}).all) {
        if (!known.contains(statement.text)) {
            runCode({QString(statement.lines[0] - 1, '\n') + statement.text, code.source});
        }
    }
}

std::vector<const Handler*> GameScript::handlersOf(const Thing& thing, Event event) const {
    std::vector<const Handler*> handlers;
    if (const auto own = thing.kind->handlers.find(event); own != thing.kind->handlers.end()) {
        handlers.push_back(&own->second);
    }
    for (const Classes::Hook& hook : game_.classes->hooks) {
        if (hook.event == event && hook.name == thing.entity.name) {
            handlers.push_back(&hook.handler);
        }
    }
    return handlers;
}

void GameScript::adopt(Thing& thing) {
    readopt(thing, {});
    send(thing, Event::Spawn);
}

void GameScript::readopt(Thing& thing, const EntityClass& formerKind) {
    for (int event = 0; event < eventWords().size(); ++event) {
        thing.events[event] = !handlersOf(thing, static_cast<Event>(event)).empty();
    }
    if (&formerKind == thing.kind) {
        return;
    }
    const QStringList known = variablesOf(formerKind);
    for (const QString& name : variablesOf(*thing.kind)) {
        if (!known.contains(name)) {
            const bool isProperty = thing.kind->findProperty(name) != nullptr;
            variable(thing, name, isProperty ? thing.kind->valueOf(thing.entity, name) : thing.kind->state.at(name));
        }
    }
}

Result<Value> GameScript::variable(const Thing& thing, const QString& name, const Value& value) {
    if (!variablesOf(*thing.kind).contains(name)) {
        return fail(Text::tr("The class “%1” has no property “%2”. “class get” lists its properties.")
                        .arg(thing.entity.className, name));
    }
    List words{"::set", variableName(thing.entity.id, name)};
    if (!value.isNothing()) {
        words.push_back(value);
    }
    // Even this may run a level's code, which can replace `set`.
    static const ScriptPlace place{levelScriptName()};
    const auto result =
        limited(place, variableAllowance, [&](const ScriptRun& limits) { return interpreter_.call(words, limits); });
    if (!result) {
        return fail(result.error().cause);
    }
    return *result;
}

QString GameScript::procedureOf(const Handler& handler, const EntityClass& kind, const ScriptRun& limits) {
    QString& name = procedures_[{&handler, &kind}];
    if (name.isEmpty()) {
        name = QStringLiteral("@handler%1").arg(procedures_.size());
        QString links = "upvar #0 player player";
        for (const QString& variable : variablesOf(kind)) {
            links += QStringLiteral(" @${self}(%1) %1").arg(variable);
        }
        interpreter_.define(name, "self other detail", links + ';' + handler.body, handler.place, limits);
    }
    return name;
}

void GameScript::send(const Thing& thing, Event event, ObjectId other, Value detail) {
    // A handler that sends in an endless loop is stopped soon, and should not take the memory with it.
    if (thing.handles(event) && waiting_.size() < 4 * objectLimit) {
        waiting_.push_back({thing.entity.id, event, other, std::move(detail)});
    }
}

void GameScript::runHandler(const Thing& thing, const Handler& handler, const Delivery& delivery, int eventsSoFar) {
    const auto warnSwitchedOff = [&](const QString& sentence, const ScriptError& error) {
        warn(thing, sentence.arg(eventWords()[static_cast<int>(delivery.event)], error.message()));
    };
    tl::expected<QString, ScriptError> result;
    if (eventsSoFar >= mostEvents) {
        ticks_ = 0;
        result = tl::unexpected(ScriptError{
            Text::tr(
                "It is set off again and again within one step. Look for links or handlers that trigger each other."),
            handler.place});
    } else {
        result = limited(handler.place, eventsSoFar == 0 ? firstEventAllowance : 0, [&](const ScriptRun& limits) {
            const QString procedure = procedureOf(handler, *thing.kind, limits);
            return interpreter_.call({procedure, delivery.to, delivery.other, delivery.detail}, limits);
        });
    }
    if (result || fault_) {
        return;
    }
    if (ticks_ >= mostTicks) { // It would hold the game up as long again for each thing that has it.
        runaways_.insert(handler.body);
        warnSwitchedOff(Text::tr("Its “%1” handler is switched off for every entity. %2"),
                        {Text::tr("It ran too long."), result.error().place});
    } else {
        switchedOff_.emplace(delivery.to, &handler);
        warnSwitchedOff(Text::tr("Its “%1” handler is switched off. %2"), result.error());
    }
}

void GameScript::deliver() {
    std::map<ObjectId, int> counts;
    for (; !waiting_.empty() && !fault_; waiting_.pop_front()) {
        const Delivery next = waiting_.front();
        const Thing* thing = game_.find(next.to);
        if (!thing || thing->removed) {
            continue;
        }
        for (const Handler* handler : handlersOf(*thing, next.event)) {
            if (!switchedOff_.contains({next.to, handler}) && !runaways_.contains(handler->body)) {
                runHandler(*thing, *handler, next, counts[next.to]++);
            }
        }
    }
}

Result<QString> GameScript::run(const QString& text) {
    const QScopedValueRollback watched(isWatched_, true);
    const auto result = limited({Text::tr("Console")}, 0, [&](ScriptRun& limits) {
        limits.text = text;
        return interpreter_.run(limits);
    });
    game_.settle();
    if (!result) {
        return fail(result.error().cause);
    }
    return *result;
}

} // namespace corbel

#include "game/game_script.h"

#include "core/text.h"
#include "game/game.h"

#include <QMap>

namespace corbel {

namespace {

/// The interpreter ticks every 25 ms. Counting ticks rather than time spares a handler that the system has held up.
constexpr int mostTicks = 12;
/// For one thing in one step. More means that handlers set each other off without end.
constexpr int mostEvents = 1000;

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
    : game_(game), print_(std::move(print)), interpreter_(commands_, {Capability::Game}, print_) {
    addThingCommands(commands_, game);
    addGameCommands(commands_, game);
    addLightCommands(commands_, game);
    // Tcl would seed rand() from the clock.
    interpreter_.run({.text = "expr {srand(1)}", .variables = {{"player", game.playerId}}});
    for (const ScriptError& error : game.classes->errors) {
        print_(error.message() + '\n', true);
    }
}

ScriptRun GameScript::limits(const QString& source, const QString& text) {
    ticks_ = 0;
    return {.text = text, .source = source, .keepGoing = [this] { return ++ticks_ < mostTicks; }};
}

void GameScript::warn(const Thing& thing, const QString& text) {
    const Entity& entity = thing.entity;
    print_(Text::tr("%1 (entity %2): %3")
                   .arg(entity.name.isEmpty() ? entity.className : entity.name, QString::number(entity.id), text) +
               '\n',
           true);
}

void GameScript::start() {
    for (const ScriptRun& code : game_.classes->code) {
        if (const auto result = interpreter_.run(limits(code.source, code.text)); !result) {
            print_(result.error().message() + '\n', true);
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
    for (int event = 0; event < eventWords().size(); ++event) {
        thing.events[event] = !handlersOf(thing, static_cast<Event>(event)).empty();
    }
    for (const QString& name : variablesOf(*thing.kind)) {
        const Value value =
            thing.kind->findProperty(name) ? thing.kind->valueOf(thing.entity, name) : thing.kind->state.at(name);
        variable(thing, name, value);
    }
    send(thing, Event::Spawn);
}

Result<Value> GameScript::variable(const Thing& thing, const QString& name, const Value& value) {
    if (!variablesOf(*thing.kind).contains(name)) {
        return fail(Text::tr("The class “%1” has no property “%2”.").arg(thing.entity.className, name));
    }
    List words{"::set", variableName(thing.entity.id, name)};
    if (!value.isNothing()) {
        words.push_back(value);
    }
    const auto result = interpreter_.call(words, {});
    return result ? Result<Value>(*result) : fail(result.error().cause);
}

QString GameScript::procedureOf(const Handler& handler, const EntityClass& kind) {
    QString& name = procedures_[{&handler, &kind}];
    if (name.isEmpty()) {
        name = QStringLiteral("@handler%1").arg(procedures_.size());
        QString links = "upvar #0 player player";
        for (const QString& variable : variablesOf(kind)) {
            links += QStringLiteral(" @${self}(%1) %1").arg(variable);
        }
        interpreter_.define(name, "self other detail", links + ';' + handler.body, handler.place);
    }
    return name;
}

void GameScript::send(const Thing& thing, Event event, ObjectId other, Value detail) {
    // A handler that sends in an endless loop is stopped soon, and should not take the memory with it.
    if (thing.handles(event) && waiting_.size() < 4 * objectLimit) {
        waiting_.push_back({thing.entity.id, event, other, std::move(detail)});
    }
}

void GameScript::deliver() {
    std::map<ObjectId, int> counts;
    for (; !waiting_.empty(); waiting_.pop_front()) {
        const Delivery next = waiting_.front();
        const Thing* thing = game_.find(next.to);
        for (const Handler* handler :
             thing && !thing->removed ? handlersOf(*thing, next.event) : std::vector<const Handler*>()) {
            if (switchedOff_.contains({next.to, handler})) {
                continue;
            }
            auto result =
                ++counts[next.to] > mostEvents
                    ? tl::unexpected(
                          ScriptError{Text::tr("It is set off again and again within one step."), handler->place})
                    : interpreter_.call({procedureOf(*handler, *thing->kind), next.to, next.other, next.detail},
                                        limits(handler->place.source));
            if (!result) {
                if (ticks_ >= mostTicks) {
                    result.error().cause = Text::tr("It ran too long.");
                }
                switchedOff_.emplace(next.to, handler);
                warn(*thing, Text::tr("Its “%1” handler is switched off. %2")
                                 .arg(eventWords()[static_cast<int>(next.event)], result.error().message()));
            }
        }
    }
}

Result<QString> GameScript::run(const QString& text) {
    const auto result = interpreter_.run(limits(Text::tr("Console"), text));
    game_.settle();
    return result ? Result<QString>(*result) : fail(result.error().cause);
}

} // namespace corbel

#include "quake/level_classes.h"

#include "commands/script_text.h"
#include "commands/statements.h"
#include "game/scripting/entity_classes.h"

#include <QRegularExpression>

namespace corbel::quake {
namespace {

constexpr qsizetype mostClasses = 900; // That leaves room for the level's own.
constexpr qsizetype mostProperties = 90;

/// What Quake's two kinds of wiring do, so that the doors behind them open.
QStringList behaviourOf(const QString& name) {
    if (name == "trigger_relay") {
        return {"property delay number 0 -unit s", "on trigger { thing timer $self $delay }",
                "on timer { thing signal $self }"};
    }
    if (name == "trigger_counter") {
        return {"property count integer 2",
                "on trigger { if {[incr count -1] == 0} { thing signal $self -by $other } }"};
    }
    return {};
}

/// Nothing for a key that cannot be a property, or that Corbel keeps as an entity's place.
std::optional<List> propertyOf(const FgdKey& key) {
    static const QRegularExpression fit(R"(\A[\w-]+\z)");
    static const QStringList taken{"self", "other", "detail", "player", "origin", "classname"};
    if (!fit.match(key.name).hasMatch() || taken.contains(key.name)) {
        return std::nullopt;
    }
    List words{"property", key.name};
    if (key.type == "choices" && !key.choices.empty()) {
        List values;
        List titles;
        for (const FgdChoice& choice : key.choices) {
            values.emplace_back(choice.value);
            titles.emplace_back(choice.title);
        }
        const bool isListed = std::ranges::count(values, Value(key.fallback)) > 0;
        words.insert(words.end(),
                     {"choice", isListed ? Value(key.fallback) : values[0], "-choices", values, "-titles", titles});
    } else if (key.type == "flags") {
        int sum = 0;
        for (const FgdChoice& flag : key.choices) {
            sum |= flag.isOn ? flag.value.toInt() : 0;
        }
        words.insert(words.end(), {"integer", sum, "-min", 0, "-max", 1e9});
    } else if (key.type == "integer" || key.type == "float") { // Maps have fractions in both.
        const double fallback = key.fallback.toDouble();
        words.insert(words.end(), {"number", std::abs(fallback) <= 1e6 ? fallback : 0});
    } else {
        words.insert(words.end(), {"text", key.fallback});
    }
    if (!key.title.isEmpty()) {
        words.insert(words.end(), {"-title", key.title});
    }
    return words;
}

QString helpOf(const FgdClass& kind) {
    QStringList lines{kind.help};
    for (const FgdKey& key : kind.keys) {
        for (const FgdChoice& flag : key.choices) {
            if (key.type == "flags") {
                lines.append(key.name + ' ' + flag.value + ": " + flag.title);
            }
        }
    }
    return lines.join('\n').trimmed();
}

QString declarationOf(const FgdClass& kind) {
    QStringList members{kind.isBrushes ? "look -hidden 1 -size {1 1 1}" : "look -hidden 1", "body none"};
    if (!helpOf(kind).isEmpty()) {
        members.prepend(toText(List{"help", helpOf(kind)}));
    }
    for (const FgdKey& key : kind.keys) {
        if (const std::optional<List> words = propertyOf(key); words && members.size() < mostProperties) {
            members.append(toText(*words));
        }
    }
    members += behaviourOf(kind.name);
    return toText(List{"class", kind.name, "\n    " + members.join("\n    ") + '\n'}) + '\n';
}

} // namespace

QStringList declareClasses(World& world, const std::vector<FgdClass>& definitions, ClassesWanted wanted) {
    std::map<QString, FgdClass> byName;
    if (wanted == ClassesWanted::InUse) {
        for (const QString& name : classNamesIn(world)) {
            byName[name] = {name};
        }
    }
    for (const FgdClass& kind : definitions) {
        byName[kind.name] = kind;
    }
    const std::shared_ptr<const Classes> builtIn = classesOf(World(1, 1));
    const std::shared_ptr<const Classes> known = classesOf(world);
    std::erase_if(byName, [&](const auto& entry) {
        const EntityClass* old = known->find(entry.first);
        return builtIn->find(entry.first) || (old && !old->handlers.empty());
    });

    QString script = world.script();
    for (const Statement& statement : splitScript(script, {}).all) {
        if (statement.words[0] == "class" && byName.contains(statement.words.value(1))) {
            script.remove(statement.text.trimmed() + "\n\n").remove(statement.text.trimmed());
        }
    }
    QStringList blocks{script.trimmed() + '\n'};
    QStringList names;
    for (const auto& [name, kind] : byName) {
        if (names.size() < mostClasses) {
            blocks.append(declarationOf(kind));
            names.append(name);
        }
    }
    blocks.removeAll("\n");
    world.setScript(blocks.join('\n'));
    return names;
}

} // namespace corbel::quake

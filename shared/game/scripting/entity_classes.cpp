#include "game/scripting/entity_classes.h"

#include "assets/resources.h"
#include "commands/script_text.h"
#include "commands/statements.h"
#include "core/text.h"
#include "formats/files.h"

#include <QDir>
#include <QRegularExpression>
#include <deque>
#include <mutex>

namespace corbel {

namespace {

constexpr std::size_t classLimit = 1000;
constexpr std::size_t variableLimit = 100;

Result<int> indexIn(const QStringList& words, const QString& word) {
    const auto index = static_cast<int>(words.indexOf(word));
    if (index < 0) {
        return fail(Text::tr("“%1” is none of %2.").arg(word, words.join(' ')));
    }
    return index;
}

Result<> checkVariable(const EntityClass& kind, const QString& name) {
    static const QRegularExpression word(R"(\A[\w-]+\z)", QRegularExpression::UseUnicodePropertiesOption);
    if (!word.match(name).hasMatch() || QStringList{"self", "other", "detail", "player"}.contains(name)) {
        return fail(Text::tr("“%1” cannot be the name of a property. Choose another name.").arg(name));
    }
    if (kind.properties.size() + kind.state.size() >= variableLimit) {
        return fail(Text::tr("A class can have at most %1 properties.").arg(variableLimit));
    }
    return {};
}

/// Calls `take(name, value)` for each `-name value`, where the name is one of `known`.
template <typename Take>
Result<> readOptions(const QStringList& words, const QStringList& known, Take take) {
    for (qsizetype index = 0; index < words.size(); index += 2) {
        CORBEL_TRY(indexIn(known, words[index]));
        if (index + 1 == words.size()) {
            return fail(Text::tr("“%1” needs a value.").arg(words[index]));
        }
        CORBEL_TRY(take(words[index].mid(1), words[index + 1]));
    }
    return {};
}

Result<> readFieldOption(Field& field, const QString& option, const QString& text) {
    if (option == "title") {
        field.title = classText(text);
        return {};
    }
    if (option == "unit") {
        field.unit = classText(text);
        return {};
    }
    const FieldType type = option == "choices" || option == "titles" ? FieldType::Pairs : FieldType::Number;
    const Result<Value> value = fromText(typedField(option.toStdString(), {}, type), text);
    CORBEL_TRY(value);
    if (option == "choices") {
        std::ranges::transform(value->list(), std::back_inserter(field.choices), &Value::text);
        return {};
    }
    if (option == "titles") {
        for (const Value& title : value->list()) {
            field.choiceTitles.append(classText(title.text()));
        }
        return {};
    }
    double& bound = option == "min" ? field.min : field.max;
    bound = std::clamp(value->number(), -1e9, 1e9);
    return {};
}

Result<> readPropertyLine(EntityClass& kind, const QStringList& words) {
    CORBEL_TRY(checkVariable(kind, words[1]));
    const Result<int> type =
        indexIn({"flag", "integer", "number", "text", "choice", "material", "color", "point", "sound"}, words[2]);
    CORBEL_TRY(type);
    QString title = QString(words[1]).replace('_', ' ');
    Field field = typedField(words[1].toStdString(), title.replace(0, 1, title.left(1).toUpper()),
                             std::array{FieldType::Flag, FieldType::Integer, FieldType::Number, FieldType::Text,
                                        FieldType::Choice, FieldType::Material, FieldType::Colour, FieldType::Point,
                                        FieldType::Sound}[*type])
                      .optional();
    field.step = field.type == FieldType::Integer ? 1 : 0.25;
    CORBEL_TRY(readOptions(words.mid(4), {"-title", "-unit", "-choices", "-titles", "-min", "-max"},
                           std::bind_front(readFieldOption, std::ref(field))));
    const Result<Value> fallback = readChecked(field, words[3]);
    CORBEL_TRY(fallback);
    std::erase_if(kind.properties, [&](const Field& old) { return old.name == field.name; });
    kind.state.erase(words[1]);
    kind.properties.push_back(field.optional(*fallback));
    return {};
}

Result<> readLook(Entity& look, const QStringList& words) {
    return readOptions(
        words, {"-model", "-clip", "-scale", "-size", "-material", "-hidden"},
        [&](const QString& name, const QString& text) {
            const Property<Entity>& property = propertyNamed<Entity>(name.toStdString());
            return readChecked(property.field, text).map([&](const Value& value) { property.set(look, value); });
        });
}

Result<> readPassageLine(EntityClass& kind, const QStringList& words) {
    const Result<int> fact = indexIn(passageWords(), words[1]);
    CORBEL_TRY(fact);
    if (words.size() > 4) {
        return fail(Text::tr("“%1” is not expected here.").arg(words[4]));
    }
    PassageRule rule{.property = words.value(2)};
    if (words.size() > 2 && !kind.findProperty(rule.property)) {
        return fail(Text::tr("The class “%1” has no property “%2”. “class get” lists its properties.")
                        .arg(kind.name, rule.property));
    }
    if (words.size() > 3) {
        rule.equals = words[3];
    }
    kind.passage[static_cast<Passage>(*fact)] = rule;
    return {};
}

Result<> checkForm(const Statement& statement, const QString& usage) {
    const QStringList wanted = usage.section(" ?", 0, 0).split(' ');
    if (!statement.literal) {
        return fail(Text::tr("A declaration is read, not run, so it cannot use $ or [ ] outside braces."));
    }
    const qsizetype extraWords = statement.words.size() - wanted.size();
    const bool fits = extraWords == 0 || (extraWords > 0 && usage.contains('?'));
    if (!fits) {
        return fail(Text::tr("Usage: %1").arg(usage));
    }
    return {};
}

Result<> readMember(const Classes& classes, EntityClass& kind, const Statement& statement, const QString& source) {
    static const std::map<QString, QString> usages{
        {"extends", "extends CLASS"},  {"title", "title TEXT"}, {"help", "help TEXT"},
        {"look", "look ?OPTIONS?"},    {"body", "body KIND"},   {"property", "property NAME TYPE DEFAULT ?OPTIONS?"},
        {"state", "state NAME VALUE"}, {"on", "on EVENT BODY"}, {"passage", "passage FACT ?PROPERTY? ?VALUE?"}};
    const QStringList& words = statement.words;
    const QString& verb = words[0];
    CORBEL_TRY(indexIn(QMap(usages).keys(), verb));
    CORBEL_TRY(checkForm(statement, usages.at(verb)));
    if (verb == "extends") {
        const EntityClass* parent = classes.find(words[1]);
        if (!parent) {
            return fail(Text::tr("There is no class “%1”. “class list” names those that there are.").arg(words[1]));
        }
        const EntityClass own = std::exchange(kind, *parent);
        kind.name = own.name;
        kind.title = own.title;
        kind.look.className = own.name;
        kind.lineage.prepend(own.name);
    } else if (verb == "title") {
        kind.title = classText(words[1]);
    } else if (verb == "help") {
        kind.help = classText(words[1]);
    } else if (verb == "body") {
        return indexIn({"scenery", "none", "mover", "walker", "crate"}, words[1]).map([&](int index) {
            kind.body = static_cast<BodyKind>(index);
        });
    } else if (verb == "state") {
        CORBEL_TRY(checkVariable(kind, words[1]));
        std::erase_if(kind.properties, [&](const Field& old) { return old.name == words[1].toStdString(); });
        kind.state[words[1]] = words[2];
    } else if (verb == "passage") {
        return readPassageLine(kind, words);
    } else if (verb == "on") {
        return indexIn(eventWords(), words[1]).map([&](int event) {
            kind.handlers[static_cast<Event>(event)] = {words[2], {source, statement.lines[2]}};
        });
    } else {
        if (verb == "look") {
            return readLook(kind.look, words.mid(1));
        }
        return readPropertyLine(kind, words);
    }
    return {};
}

/// A member that cannot be read is left out, and the rest of the class stands.
Result<> readClass(Classes& classes, const Statement& statement, const QString& source) {
    CORBEL_TRY(checkForm(statement, "class NAME BODY"));
    if (classes.all.size() >= classLimit) {
        return fail(Text::tr("A level can have at most %1 classes.").arg(classLimit));
    }
    const QString& name = statement.words[1];
    EntityClass kind{.name = name, .title = name, .lineage = {name}, .look = {.className = name}};
    const Statements members = splitScript(statement.words[2], {source, statement.lines[2]});
    for (const Statement& member : members.all) {
        Result<> read = fail(Text::tr("“extends” must come first."));
        if (member.words[0] != "extends" || &member == members.all.data()) {
            read = readMember(classes, kind, member, source);
        }
        if (!read) {
            classes.errors.push_back({read.error().message, {source, member.lines[0]}});
        }
    }
    if (members.fault) {
        classes.errors.push_back(*members.fault);
    }
    const auto old = std::ranges::find(classes.all, name, &EntityClass::name);
    if (old == classes.all.end()) {
        classes.all.push_back(kind);
    } else {
        if (kind.passage.empty()) { // A level's own door is still a door.
            kind.passage = old->passage;
            kind.passage.erase(Passage::Climbs); // But its own ladder has its own way of lifting the player.
        }
        *old = kind;
    }
    return {};
}

Result<> readHook(Classes& classes, const Statement& statement, const QString& source) {
    CORBEL_TRY(checkForm(statement, "on NAME EVENT BODY"));
    return indexIn(eventWords(), statement.words[2]).map([&](int event) {
        classes.hooks.push_back(
            {statement.words[1], static_cast<Event>(event), {statement.words[3], {source, statement.lines[3]}}});
    });
}

void readScript(Classes& classes, const QString& text, const QString& source) {
    const Statements statements = splitScript(text, {source, 1});
    QString code;
    qsizetype line = 1;
    for (const Statement& statement : statements.all) {
        const QString& verb = statement.words[0];
        if (verb != "class" && verb != "on") {
            code += QString(statement.lines[0] - line, '\n') + statement.text;
            line = statement.lines[0] + statement.text.count('\n');
            continue;
        }
        const Result<> read =
            verb == "class" ? readClass(classes, statement, source) : readHook(classes, statement, source);
        if (!read) {
            classes.errors.push_back({read.error().message, {source, statement.lines[0]}});
        }
    }
    if (statements.fault) {
        classes.errors.push_back(*statements.fault);
    }
    classes.code.push_back({code, source});
}

const EntityClass& unknownClass() {
    static const EntityClass unknown;
    return unknown;
}

const Classes& builtInClasses() {
    static const Classes builtIn = [] {
        Classes classes;
        for (const QFileInfo& file : QDir(resourcePath("classes")).entryInfoList({"*.tcl"}, QDir::Files, QDir::Name)) {
            readScript(classes, readText(file.filePath(), megabyte).value_or(QString()), file.fileName());
        }
        return classes;
    }();
    return builtIn;
}

} // namespace

const QStringList& eventWords() {
    static const QStringList words{"spawn",   "touch",   "leave",   "use",   "hit", "timer",
                                   "arrival", "blocked", "trigger", "death", "clip"};
    return words;
}

const QStringList& passageWords() {
    static const QStringList words{"bars",     "needs-key",    "needs-link",   "gives-key",   "carries",
                                   "rises",    "moves-ridden", "moves-always", "teleports",   "ends",
                                   "leads-to", "climbs",       "hurts",        "takes-weight"};
    return words;
}

Value PassageRule::factFrom(const Value& value) const {
    if (property.isEmpty()) {
        return true;
    }
    return equals ? Value(toText(value) == *equals) : value;
}

const Object* playerStartOf(const World& world) {
    const auto found = std::ranges::find_if(world.all<Entity>(), &Entity::isPlayerStart);
    return found == world.all<Entity>().end() ? nullptr : &*found;
}

QString levelScriptName() {
    return Text::tr("Level script");
}

QString classText(const QString& text) {
    return QCoreApplication::translate("Classes", text.toUtf8().constData());
}

const Field* EntityClass::findProperty(const QString& property) const {
    const auto found = std::ranges::find(properties, property.toStdString(), &Field::name);
    return found == properties.end() ? nullptr : &*found;
}

Value EntityClass::valueOf(const Entity& entity, const QString& property) const {
    const Field* field = findProperty(property);
    if (!field) {
        return {};
    }
    const auto given = entity.attributes.find(property);
    if (given == entity.attributes.end()) {
        return field->fallback;
    }
    return readChecked(*field, given->second).value_or(field->fallback);
}

Value EntityClass::factOf(const Entity& entity, Passage fact) const {
    const auto rule = passage.find(fact);
    if (rule == passage.end()) {
        return Value();
    }
    return rule->second.factFrom(valueOf(entity, rule->second.property));
}

QString EntityClass::textOf(const Entity& entity, Passage fact) const {
    const Value value = factOf(entity, fact);
    return value.is<QString>() ? value.text() : QString();
}

const EntityClass* Classes::find(const QString& name) const {
    const auto found = std::ranges::find(all, name, &EntityClass::name);
    return found == all.end() ? nullptr : &*found;
}

const EntityClass& Classes::named(const QString& name) const {
    const EntityClass* found = find(name);
    return found ? *found : unknownClass();
}

const EntityClass& Classes::of(const World& world, ObjectId id) const {
    const auto* entity = world.find<Entity>(id);
    return entity ? of(*entity) : unknownClass();
}

std::shared_ptr<const Classes> classesOf(const World& world) {
    static std::mutex mutex;
    static std::deque<std::pair<QString, std::shared_ptr<const Classes>>> latest;
    const std::lock_guard lock(mutex);
    for (const auto& [script, classes] : latest) {
        if (script.isSharedWith(world.script()) || script == world.script()) {
            return classes;
        }
    }
    const auto classes = std::make_shared<Classes>(builtInClasses());
    readScript(*classes, world.script(), levelScriptName());
    latest.resize(std::min<std::size_t>(latest.size(), 3));
    return latest.emplace_front(world.script(), classes).second;
}

} // namespace corbel

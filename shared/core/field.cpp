#include "core/field.h"

#include "core/text.h"

namespace corbel {

Field Field::option() const {
    Field field = *this;
    field.named = true;
    return field;
}

Field Field::optional(Value standIn) const {
    Field field = *this;
    field.required = false;
    field.fallback = std::move(standIn);
    return field;
}

Field typedField(std::string name, QString title, FieldType type) {
    Field field{.name = std::move(name), .type = type, .title = std::move(title)};
    if (type == FieldType::Colour) {
        field.min = 0;
        field.max = 1000;
    }
    return field;
}

Field fileField(QString title, FieldType type, QString ending) {
    return {.name = "path", .type = type, .title = std::move(title), .ending = std::move(ending)};
}

Field flagField(std::string name, QString title) {
    return typedField(std::move(name), std::move(title), FieldType::Flag);
}

Field textField(std::string name, QString title) {
    return typedField(std::move(name), std::move(title), FieldType::Text);
}

Field numberField(std::string name, QString title, double min, double max, QString unit, double step) {
    return {.name = std::move(name),
            .title = std::move(title),
            .min = min,
            .max = max,
            .unit = std::move(unit),
            .step = step};
}

Field integerField(std::string name, QString title, int min, int max) {
    Field field = numberField(std::move(name), std::move(title), min, max, {}, 1);
    field.type = FieldType::Integer;
    return field;
}

Field idField(std::string name, QString title) {
    Field field = numberField(std::move(name), std::move(title), 0, static_cast<double>(idLimit - 1), {}, 1);
    field.type = FieldType::Id;
    return field;
}

Field heightField(std::string name, QString title) {
    return numberField(std::move(name), std::move(title), -heightLimit, heightLimit, Text::tr("m"), 0.25);
}

Field angleField(std::string name, QString title, double limit) {
    return numberField(std::move(name), std::move(title), -limit, limit, QStringLiteral("°"), 15);
}

Field choiceField(std::string name, QString title, QStringList choices) {
    Field field = typedField(std::move(name), std::move(title), FieldType::Choice);
    field.choices = std::move(choices);
    return field;
}

Field titledChoiceField(std::string name, QString title, const std::vector<std::pair<QString, QString>>& choices) {
    Field field = typedField(std::move(name), std::move(title), FieldType::Choice);
    for (const auto& [word, shown] : choices) {
        field.choices.append(word);
        field.choiceTitles.append(shown);
    }
    return field;
}

namespace {

bool hasType(FieldType type, const Value& value) {
    const auto listOfAll = [&](auto test) { return value.is<List>() && std::ranges::all_of(value.list(), test); };
    switch (type) {
    case FieldType::Flag:
        return value.is<bool>();
    case FieldType::Integer:
        return value.is<int>();
    case FieldType::Number:
        return value.isNumber();
    case FieldType::Id:
        return value.isWhole();
    case FieldType::Text:
    case FieldType::Choice:
    case FieldType::Material:
    case FieldType::Sound:
    case FieldType::FileToOpen:
    case FieldType::FileToSave:
    case FieldType::Folder:
        return value.is<QString>();
    case FieldType::Colour:
    case FieldType::Point:
        return value.is<Vec3>();
    case FieldType::Area:
        return value.is<Region>();
    case FieldType::Ids:
        return listOfAll(&Value::isWhole);
    case FieldType::Numbers:
        return listOfAll(&Value::isNumber);
    case FieldType::Texts:
        return listOfAll(&Value::is<QString>);
    case FieldType::Pairs:
        return listOfAll(&Value::is<QString>) && value.list().size() % 2 == 0;
    }
    return false;
}

Result<> checkRange(const Field& field, double number) {
    if (number >= field.min && number <= field.max) { // Written so that a NaN fails.
        return {};
    }
    const auto shown = [](double value) { return QString::number(value, 'g', 16); };
    return fail(Text::tr("“%1” must be from %2 to %3, not %4.")
                    .arg(QString::fromStdString(field.name), shown(field.min), shown(field.max), shown(number)));
}

} // namespace

Result<> check(const Field& field, const Value& value) {
    if (!hasType(field.type, value)) {
        return fail(Text::tr("“%1” has the wrong kind of value.").arg(QString::fromStdString(field.name)));
    }
    if (value.isNumber()) {
        return checkRange(field, value.number());
    }
    if (value.is<Vec3>()) {
        for (int axis = 0; axis < 3; ++axis) {
            CORBEL_TRY(checkRange(field, value.triple()[axis]));
        }
    }
    if (field.type == FieldType::Numbers) {
        for (const Value& item : value.list()) {
            CORBEL_TRY(checkRange(field, item.number()));
        }
    }
    if (field.type == FieldType::Choice && !field.choices.contains(value.text())) {
        return fail(Text::tr("“%1” must be one of %2, not “%3”.")
                        .arg(QString::fromStdString(field.name), field.choices.join(", "), value.text()));
    }
    if (field.type == FieldType::Material && field.required && value.text().isEmpty()) {
        return fail(Text::tr("A material needs a name."));
    }
    return {};
}

} // namespace corbel

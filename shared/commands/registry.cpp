#include "commands/registry.h"

#include "core/text.h"

namespace corbel {

void Registry::add(Command command) {
    ++revision_;
    Command*& place = byId_[command.id];
    if (!place) {
        place = &commands_.emplace_back();
    }
    *place = std::move(command);
}

void Registry::remove(const std::string& id) {
    ++revision_;
    byId_.erase(id);
    commands_.remove_if([&](const Command& command) { return command.id == id; });
}

const Command* Registry::find(const std::string& id) const {
    const auto found = byId_.find(id);
    return found == byId_.end() ? nullptr : found->second;
}

Result<Value> Registry::run(Call call) const {
    const Command* command = find(call.id);
    if (!command) {
        return fail(
            Text::tr("There is no command “%1”. “help” lists the commands.").arg(QString::fromStdString(call.id)));
    }
    for (const auto& [name, value] : call.arguments.entries()) {
        if (std::ranges::find(command->parameters, name, &Field::name) == command->parameters.end()) {
            return fail(Text::tr("There is no option “%1”.").arg(QString::fromStdString(name)));
        }
    }
    for (const Field& field : command->parameters) {
        if (const Value& value = call.arguments[field.name]; !value.isNothing()) {
            CORBEL_TRY(check(field, value));
        } else if (field.required) {
            return fail(Text::tr("“%1” is missing.").arg(QString::fromStdString(field.name)));
        } else if (!field.fallback.isNothing()) {
            call.arguments.set(field.name, field.fallback);
        }
    }
    return command->run(call.arguments);
}

namespace {

QString placeholderOf(const Field& field) {
    switch (field.type) {
    case FieldType::Flag:
        return "0|1";
    case FieldType::Choice:
        return field.choices.size() <= 10 ? field.choices.join('|') : QString::fromStdString(field.name).toUpper();
    case FieldType::Colour:
        return "{R G B}";
    case FieldType::Point:
        return field.named ? "{X Y Z}" : "X Y Z";
    case FieldType::Area:
        return field.named ? "{X Z W D}" : "X Z W D";
    case FieldType::Number:
    case FieldType::Integer:
    case FieldType::Id:
        if (field.named && field.unit == "°") {
            return "DEG";
        }
        if (field.named) {
            return field.unit.isEmpty() ? "N" : field.unit.toUpper();
        }
        [[fallthrough]];
    default:
        return QString::fromStdString(field.name).toUpper();
    }
}

} // namespace

QString usageOf(const Command& command) {
    QStringList words{QString::fromStdString(command.id)};
    for (const Field& field : command.parameters) {
        const QString form =
            (field.named ? '-' + QString::fromStdString(field.name) + ' ' : QString()) + placeholderOf(field);
        words.append(field.required ? form : '?' + form + '?');
    }
    return words.join(' ');
}

} // namespace corbel

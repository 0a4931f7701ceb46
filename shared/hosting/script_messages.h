// What crosses between the editor and a host that runs its scripts.
#pragma once

#include "commands/interpreter.h"
#include "hosting/message.h"

namespace corbel {

/// These are what parsing, checking, help and completion need.
auto partsOf(MaybeConst<Field> auto& field) {
    return std::tie(field.name, field.type, field.title, field.min, field.max, field.unit, field.choices, field.named,
                    field.required, field.fallback);
}

auto partsOf(MaybeConst<Command> auto& command) {
    return std::tie(command.id, command.help, command.parameters, command.capability);
}

auto partsOf(MaybeConst<ScriptError> auto& error) {
    return std::tie(error.cause, error.place.source, error.place.line);
}

} // namespace corbel

// Writes calls and values as Tcl that reads back exactly, whatever characters they hold.
#pragma once

#include "commands/registry.h"

namespace corbel {

/// One command. Arguments at their defaults are left out.
QString toScript(const Registry& registry, const Call& call);
/// A value as a script would see it.
QString toText(const Value& value);
/// Reads such a text back.
Result<Value> fromText(const Field& field, const QString& text);
/// The same, and checks it.
Result<Value> readChecked(const Field& field, const QString& text);
/// Whether no brace, bracket or quote is left open.
bool isCompleteScript(const QString& text);

} // namespace corbel

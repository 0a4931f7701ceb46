#include "commands/script_text.h"

#include "commands/tcl_api.h"
#include "commands/tcl_sandbox.h"
#include "commands/tcl_values.h"

namespace corbel {

QString toText(const Value& value) {
    startTcl();
    return textOf(TclObject(toTcl(value)).get());
}

Result<Value> fromText(const Field& field, const QString& text) {
    startTcl();
    const TclObject word(toTcl(text));
    Tcl_GetString(word.get()); // So that its length is known, as that of a word in a script is.
    return fromTcl(field, word.get());
}

Result<Value> readChecked(const Field& field, const QString& text) {
    Result<Value> value = fromText(field, text);
    CORBEL_TRY(value);
    CORBEL_TRY(check(field, *value));
    return value;
}

QString toScript(const Registry& registry, const Call& call) {
    List words = listOf(QString::fromStdString(call.id).split(' '));
    for (const Field& field : registry.find(call.id)->parameters) {
        const Value& value = call.arguments[field.name];
        if (value.isNothing() || (field.named && value == field.fallback)) {
            continue;
        }
        if (field.named) {
            words.insert(words.end(), {'-' + QString::fromStdString(field.name), value});
        } else if (field.type == FieldType::Point) {
            words.insert(words.end(), {value.triple().x, value.triple().y, value.triple().z});
        } else if (field.type == FieldType::Area && value.area().rects().size() == 1) {
            const CellRect rect = value.area().bounds();
            words.insert(words.end(), {rect.x, rect.z, rect.width, rect.depth});
        } else {
            words.push_back(value);
        }
    }
    return toText(words); // Tcl quotes a list so that it is also a command with those words.
}

bool isCompleteScript(const QString& text) {
    bool complete = true; // One that is too large gets its error when it is run.
    if (checkScriptSize(text)) {
        withStackFor(text, [&] { complete = Tcl_CommandComplete(text.toUtf8().constData()) != 0; });
    }
    return complete;
}

} // namespace corbel

#pragma once
// What the Inspector shows, as data: rows of fields, each with the calls that changing it makes.

#include "commands/command.h"

namespace corbel {

struct InspectorRow {
    Field field;
    /// Nothing where the selected things differ. In a point, only the coordinates that differ are NaN.
    Value value;
    /// See FieldEditor::edited.
    std::function<std::vector<Call>(const Value&, int axis)> change;
};

struct InspectorSection {
    QString title;
    std::vector<InspectorRow> rows;
    QString note; ///< A sentence under the title.

    /// The end of `rows` if there is none of that name.
    std::vector<InspectorRow>::iterator rowNamed(const std::string& name) {
        return std::ranges::find_if(rows, [&](const InspectorRow& row) { return row.field.name == name; });
    }
};

/// Folds one more thing's value into what a row shows. `first` starts over.
inline void foldValue(Value& shown, const Value& value, bool first) {
    if (first || shown != value) {
        shown = first ? value : Value();
    }
}

} // namespace corbel

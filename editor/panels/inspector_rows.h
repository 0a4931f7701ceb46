// What the Inspector shows for a selection, as data: rows of fields, each with the calls that changing it makes.
#pragma once

#include "document/editor.h"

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
};

/// Folds one more thing's value into what a row shows. `first` starts over.
void foldValue(Value& shown, const Value& value, bool first);

/// For the world's settings of these names, in this order.
std::vector<InspectorRow> settingRows(const World& world, const std::vector<std::string>& names);
std::vector<InspectorSection> cellSections(const World& world, const Selection& selection);
/// Those of the selected objects and cells, or of the world if nothing is selected.
std::vector<InspectorSection> inspectorSections(const Editor& editor);

} // namespace corbel

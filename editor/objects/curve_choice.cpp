#include "objects/curve_choice.h"

#include "operations/objects.h"
#include "operations/spline_commands.h"

namespace corbel {

void offerCurves(InspectorSection& section, const std::string& name, const World& world) {
    const auto row = section.rowNamed(name);
    if (row == section.rows.end()) {
        return;
    }
    row->field = titledChoiceField(row->field.name, row->field.title, {{"0", Text::tr("None")}});
    for (const ObjectId curve : splineIds(world, true)) {
        row->field.choices.append(QString::number(curve));
        row->field.choiceTitles.append(titleOf(world, curve));
    }
    if (!row->value.isNothing()) {
        row->value = QString::number(row->value.id());
    }
    row->change = [change = row->change](const Value& id, int axis) {
        return change(ObjectId{id.text().toLongLong()}, axis);
    };
}

} // namespace corbel

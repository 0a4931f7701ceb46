#include "panels/inspector_rows.h"

#include "commands/script_text.h"
#include "core/text.h"
#include "document/kind_editing.h"
#include "operations/objects.h"
#include "panels/player_rows.h"

namespace corbel {

namespace {

template <typename T>
InspectorRow objectRow(const std::vector<T>& objects, const Property<T>& property, const std::string& command) {
    InspectorRow row{property.field};
    List ids;
    for (const T& object : objects) {
        const Value value = property.get(object);
        if (property.field.type == FieldType::Point && !ids.empty()) {
            row.value = glm::mix(Vec3(std::nan("")), value.triple(), glm::equal(row.value.triple(), value.triple()));
        } else {
            foldValue(row.value, value, ids.empty());
        }
        ids.emplace_back(object.id);
    }
    row.change = [=](const Value& value, int axis) {
        if (axis < 0) {
            return std::vector<Call>{{command, {{"ids", ids}, {property.field.name, value}}}};
        }
        std::vector<Call> calls;
        for (const T& object : objects) { // Each keeps its other two coordinates.
            Vec3 point = property.get(object).triple();
            point[axis] = value.triple()[axis];
            calls.push_back({command, {{"ids", List{object.id}}, {property.field.name, point}}});
        }
        return calls;
    };
    return row;
}

template <typename T>
void addObjects(std::vector<InspectorSection>& sections, const Editor& editor, const KindEditing<T>& editing) {
    std::vector<T> objects;
    for (const ObjectId id : editor.document.selection().objects) {
        if (const T* object = editor.world().find<T>(id)) {
            objects.push_back(*object);
        }
    }
    if (objects.empty()) {
        return;
    }
    InspectorSection& section = sections.emplace_back(InspectorSection{
        objects.size() == 1 ? titleOf(editor.world(), objects[0].id) : editing.plural.arg(objects.size())});
    for (const Property<T>& property : T::properties()) {
        if (std::ranges::any_of(objects, property.isShown)) {
            section.rows.push_back(objectRow(objects, property, editing.setCommand));
        }
    }
    if (editing.inspect) {
        editing.inspect(section, editor, objects);
    }
}

InspectorSection worldSection(const World& world) {
    return {Text::tr("World, %1 × %2 cells").arg(world.bounds().width).arg(world.bounds().depth),
            settingRows(
                world, {"title", "cell-size", "music", "ambience", "actor-detours", "export-on-save", "godot-scenes"})};
}

} // namespace

std::vector<InspectorRow> settingRows(const World& world, const std::vector<std::string>& names) {
    std::vector<InspectorRow> rows;
    for (const std::string& name : names) {
        const Property<WorldSettings>& setting = propertyNamed<WorldSettings>(name);
        if (!setting.isShown(world.settings())) {
            continue;
        }
        rows.push_back({setting.field, setting.get(world.settings()), [name](const Value& value, int) {
                            return std::vector<Call>{{"world set", {{"name", name.c_str()}, {"value", toText(value)}}}};
                        }});
    }
    return rows;
}

std::vector<InspectorSection> inspectorSections(const Editor& editor) {
    std::vector<InspectorSection> sections;
    forEachKindEditing([&](const auto& editing) { addObjects(sections, editor, editing); });
    if (!editor.document.selection().cells.empty()) {
        std::ranges::move(cellSections(editor.world(), editor.document.selection()), std::back_inserter(sections));
    }
    if (sections.empty()) {
        sections.push_back(worldSection(editor.world()));
        std::ranges::move(playerSections(editor), std::back_inserter(sections));
    }
    return sections;
}

} // namespace corbel

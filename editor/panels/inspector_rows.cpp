#include "panels/inspector_rows.h"

#include "commands/script_text.h"
#include "core/text.h"
#include "operations/entities.h"
#include "operations/objects.h"
#include "operations/shapes.h"

#include <ranges>

namespace corbel {

void foldValue(Value& shown, const Value& value, bool first) {
    if (first || shown != value) {
        shown = first ? value : Value();
    }
}

namespace {

bool applies(const Light& light, const std::string& property) {
    const auto among = [&](const QStringList& names) { return names.contains(QString::fromStdString(property)); };
    if (light.kind == LightKind::Directional) {
        return !among({"range", "size", "mode", "cone", "projects", "path", "speed"});
    }
    const bool spot = light.kind == LightKind::Spot;
    if (among({"projects", "flicker", "path"})) {
        return light.isDynamic();
    }
    if (property == "speed") {
        return light.isDynamic() && light.path != 0;
    }
    if (property == "yaw") {
        return spot || !light.projects.isEmpty();
    }
    return spot || !among({"pitch", "cone"});
}

bool applies(const Spline& spline, const std::string& property) {
    const bool swept = spline.isCurve() && spline.sweep != Sweep::None;
    if (property == "name" || property == "basis") {
        return true;
    }
    if (property == "points" || property == "columns") {
        return false;
    }
    if (property == "closed" || property == "sweep") {
        return spline.isCurve();
    }
    if (property == "radius") {
        return swept;
    }
    if (property == "smooth") {
        return spline.basis == Basis::Bezier;
    }
    return swept || !spline.isCurve(); // The rest are about its surface.
}

/// A light's path is chosen among the curves.
void offerCurves(InspectorRow& row, const World& world) {
    row.field = titledChoiceField(row.field.name, row.field.title, {{"0", Text::tr("None")}});
    for (const Spline& spline : world.all<Spline>() | std::views::filter(&Spline::isCurve)) {
        row.field.choices.append(QString::number(spline.id));
        row.field.choiceTitles.append(titleOf(world, spline.id));
    }
    row.value = row.value.isNothing() ? Value() : QString::number(row.value.integer());
    row.change = [change = row.change](const Value& id, int axis) { return change(id.text().toInt(), axis); };
}

/// The place of the one selected control point.
void addPointRow(std::vector<InspectorSection>& sections, const Editor& editor) {
    const Selection& selection = editor.document.selection();
    if (selection.points.size() == 1) {
        const Vec3 point = editor.world().find<Spline>(selection.objects[0])->points[selection.points[0]];
        std::vector<InspectorRow>& rows = sections.back().rows;
        rows.insert(rows.begin(), {typedField("point", Text::tr("Control point"), FieldType::Point), point,
                                   [=](const Value& to, int) {
                                       return std::vector<Call>{{"patch move",
                                                                 {{"id", selection.objects[0]},
                                                                  {"indices", listOf(selection.points)},
                                                                  {"by", to.triple() - point}}}};
                                   }});
    }
}

bool applies(const Shape& shape, const std::string& property) {
    return property == "kind" || property == "area" || shapeUses(shape.kind, property);
}

bool applies(const Entity& entity, const std::string& property) {
    if (entity.isPlayerStart()) {
        return property == "name" || property == "class" || property == "position" || property == "yaw" ||
               property == "attributes";
    }
    return property != "clip" || !entity.model.isEmpty();
}

/// Any text names a model or a clip, but the Inspector offers those that there are.
void offerModels(InspectorSection& section, const Models& models) {
    std::shared_ptr<const Model> model;
    for (InspectorRow& row : section.rows) {
        QStringList choices{{}};
        if (row.field.name == "model") {
            choices += models.names();
            model = row.value.isNothing() ? nullptr : models.find(row.value.text());
        } else if (row.field.name == "clip" && model) {
            std::ranges::transform(model->clips(), std::back_inserter(choices), &Clip::name);
            const Clip* played = row.value.isNothing() ? nullptr : model->findClip(row.value.text());
            if (played) { // It may have been renamed since.
                row.value = played->name;
            }
        } else {
            continue;
        }
        if (!row.value.isNothing() && !choices.contains(row.value.text())) {
            choices.append(row.value.text());
        }
        row.field = choiceField(row.field.name, row.field.title, choices);
        row.field.choiceTitles = QStringList{Text::tr("None")};
    }
}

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
void addObjects(std::vector<InspectorSection>& sections, const Editor& editor, const std::string& command,
                const QString& plural) {
    std::vector<T> objects;
    for (const ObjectId id : editor.document.selection().objects) {
        if (const T* object = editor.world().find<T>(id)) {
            objects.push_back(*object);
        }
    }
    if (objects.empty()) {
        return;
    }
    InspectorSection& section = sections.emplace_back(
        InspectorSection{objects.size() == 1 ? titleOf(editor.world(), objects[0].id) : plural.arg(objects.size())});
    for (const Property<T>& property : T::properties()) {
        if (std::ranges::any_of(objects, [&](const T& object) { return applies(object, property.field.name); })) {
            section.rows.push_back(objectRow(objects, property, command));
            if (property.field.name == "path") {
                offerCurves(section.rows.back(), editor.world());
            }
        }
    }
    offerModels(section, editor.models());
}

/// The properties that the selected entities' class gives them, if they are all of one, go before their other rows.
void addClassRows(std::vector<InspectorSection>& sections, const Editor& editor) {
    const World& world = editor.world();
    std::vector<ObjectId> ids = editor.document.selection().objects;
    std::erase_if(ids, [&](ObjectId id) { return !world.find<Entity>(id); });
    if (ids.empty()) {
        return;
    }
    std::vector<InspectorRow>& rows = sections.back().rows;
    const auto classRow = std::ranges::find(rows, "class", [](const InspectorRow& row) { return row.field.name; });
    classRow->field = classField(world);
    const std::shared_ptr<const Classes> classes = classesOf(world);
    const EntityClass* kind = classRow->value.isNothing() ? nullptr : classes->find(classRow->value.text());
    if (!kind) {
        if (!classRow->value.isNothing()) {
            classRow->field.choices.append(classRow->value.text());
        }
        return;
    }
    sections.back().note = kind->help;
    std::vector<InspectorRow> own;
    for (const Field& field : kind->properties) {
        const QString name = QString::fromStdString(field.name);
        InspectorRow& row = own.emplace_back(
            InspectorRow{field, {}, [=](const Value& value, int) {
                             return std::vector<Call>{
                                 {"entity property", {{"ids", listOf(ids)}, {"name", name}, {"value", toText(value)}}}};
                         }});
        for (const ObjectId id : ids) {
            foldValue(row.value, kind->valueOf(*world.find<Entity>(id), name), id == ids[0]);
        }
    }
    rows.insert(classRow + 1, own.begin(), own.end());
}

InspectorSection worldSection(const World& world) {
    return {Text::tr("World, %1 × %2 cells").arg(world.bounds().width).arg(world.bounds().depth),
            settingRows(world, {"title", "cell-size", "player-height", "player-width", "player-speed", "player-step",
                                "player-slope"})};
}

} // namespace

std::vector<InspectorRow> settingRows(const World& world, const std::vector<std::string>& names) {
    std::vector<InspectorRow> rows;
    for (const std::string& name : names) {
        const Property<WorldSettings>& setting = propertyNamed<WorldSettings>(name);
        rows.push_back({setting.field, setting.get(world.settings()), [name](const Value& value, int) {
                            return std::vector<Call>{{"world set", {{"name", name.c_str()}, {"value", toText(value)}}}};
                        }});
    }
    return rows;
}

std::vector<InspectorSection> inspectorSections(const Editor& editor) {
    std::vector<InspectorSection> sections;
    addObjects<Light>(sections, editor, "light set", Text::tr("Lights: %1"));
    addObjects<Entity>(sections, editor, "entity set", Text::tr("Entities: %1"));
    addClassRows(sections, editor);
    addObjects<Spline>(sections, editor, "patch set", Text::tr("Patches and curves: %1"));
    addPointRow(sections, editor);
    addObjects<Shape>(sections, editor, "shape set", Text::tr("Shapes: %1"));
    if (!editor.document.selection().cells.empty()) {
        std::ranges::move(cellSections(editor.world(), editor.document.selection()), std::back_inserter(sections));
    }
    if (sections.empty()) {
        sections.push_back(worldSection(editor.world()));
    }
    return sections;
}

} // namespace corbel

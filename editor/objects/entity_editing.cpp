// Entities in the editor.

#include "commands/script_text.h"
#include "document/kind_editing.h"
#include "game/entity_passage.h"
#include "objects/entity_grips.h"
#include "objects/entity_holds.h"
#include "objects/entity_patrol.h"
#include "objects/entity_problems.h"
#include "operations/entity_commands.h"
#include "tools/highlights.h"
#include "tools/links.h"

namespace corbel {

namespace {

QString entityNoun(const World& world, const Entity& entity) {
    const QString title = classesOf(world)->of(entity).title;
    return title.isEmpty() ? entity.className : title;
}

void markEntityBox(Overlay& overlay, const Entity& entity, const Vec3& shift, const Rgba& colour) {
    const Vec3 low = entity.size * Vec3(-0.5, 0, -0.5);
    markBox(overlay, {low, low + entity.size}, colour, Motion::by(shift).matrix * entity.matrix());
}

/// The outlines of the boxes that are unseen, and of where each lift will go.
void markEntities(Overlay& overlay, const Editor& editor, const PickRay& view) {
    const Rgba volumeColour{1, 0.8F, 0.3F, 0.7F};
    const World& world = editor.world();
    const std::shared_ptr<const Classes> classes = classesOf(world);
    for (const Entity& entity : world.all<Entity>()) {
        if (!entity.isBox() || !showsLinesAt(editor, view, entity.id, entity.position)) {
            continue;
        }
        if (entity.hidden || view.fromPlan()) {
            markEntityBox(overlay, entity, {},
                          editor.document.selection().has(entity.id) ? selectedColour : volumeColour);
        }
        if (const EntityClass& kind = classes->of(entity); kind.holds(entity, Passage::Carries)) {
            const Vec3 travel = travelOf(world, kind, entity);
            overlay.lines.push_back({entity.position, entity.position + travel, faded(hoverColour, 0.6F)});
            markEntityBox(overlay, entity, travel, faded(hoverColour, 0.6F));
        }
    }
}

/// Any text will do for the row, but the Inspector offers these.
void offerNames(InspectorRow& row, const QStringList& names) {
    QStringList choices = QStringList{QString()} + names;
    if (!row.value.isNothing() && !choices.contains(row.value.text())) {
        choices.append(row.value.text());
    }
    row.field = choiceField(row.field.name, row.field.title, choices);
    row.field.choiceTitles = QStringList{Text::tr("None")};
}

void offerModelsAndClips(InspectorSection& section, const Models& models) {
    const auto modelRow = section.rowNamed("model");
    if (modelRow == section.rows.end()) {
        return;
    }
    offerNames(*modelRow, models.names());
    const auto clipRow = section.rowNamed("clip");
    const std::shared_ptr<const Model> model =
        modelRow->value.isNothing() ? nullptr : models.find(modelRow->value.text());
    if (!model || clipRow == section.rows.end()) {
        return;
    }
    const Clip* played = clipRow->value.isNothing() ? nullptr : model->findClip(clipRow->value.text());
    if (played) { // It may have been renamed since.
        clipRow->value = played->name;
    }
    QStringList clips;
    std::ranges::transform(model->clips(), std::back_inserter(clips), &Clip::name);
    offerNames(*clipRow, clips);
}

/// A tick for each submesh of its model.
void offerSubmeshes(InspectorSection& section, const Models& models, const Entity& entity) {
    constexpr int mostRows = 64;
    const std::shared_ptr<const Model> model = entity.model.isEmpty() ? nullptr : models.find(entity.model);
    if (!model || model->content().submeshes.empty() || model->submeshNames().size() < 2) {
        return;
    }
    for (const QString& submesh : model->submeshNames().mid(0, mostRows)) {
        const bool isUsuallyShown = !model->edits().hiddenSubmeshes.contains(submesh);
        const bool isShown =
            entity.shownSubmeshes.contains(submesh) || (isUsuallyShown && !entity.hiddenSubmeshes.contains(submesh));
        const auto change = [entity, submesh, isUsuallyShown](const Value& shows, int /*axis*/) {
            QStringList hidden = entity.hiddenSubmeshes;
            QStringList shown = entity.shownSubmeshes;
            hidden.removeAll(submesh);
            shown.removeAll(submesh);
            if (shows.flag() != isUsuallyShown) {
                (isUsuallyShown ? hidden : shown).append(submesh);
            }
            return std::vector<Call>{
                {"entity set", {{"ids", List{entity.id}}, {"hide", listOf(hidden)}, {"show", listOf(shown)}}}};
        };
        section.rows.push_back(
            {flagField("submesh " + submesh.toStdString(), Text::tr("Show %1").arg(submesh)), isShown, change});
    }
}

void addAllEntityCommands(Editor& editor) {
    addEntityCommands(editor);
    addHoldCommands(editor);
    addPatrolCommands(editor);
}

InspectorRow classPropertyRow(const EntityClass& kind, const Field& field, const std::vector<Entity>& entities) {
    const QString name = QString::fromStdString(field.name);
    InspectorRow row{field};
    List ids;
    for (const Entity& entity : entities) {
        foldValue(row.value, kind.valueOf(entity, name), ids.empty());
        ids.emplace_back(entity.id);
    }
    row.change = [ids, name](const Value& value, int /*axis*/) {
        return std::vector<Call>{{"entity property", {{"ids", ids}, {"name", name}, {"value", toText(value)}}}};
    };
    return row;
}

/// The properties that their class gives them, if they are all of one, go before their other rows.
void inspectEntities(InspectorSection& section, const Editor& editor, const std::vector<Entity>& entities) {
    offerModelsAndClips(section, editor.models());
    if (entities.size() == 1) {
        offerSockets(section, editor, entities[0]);
        offerSubmeshes(section, editor.models(), entities[0]);
    }
    const auto classRow = section.rowNamed("class");
    classRow->field = classField(editor.world());
    if (classRow->value.isNothing()) {
        return;
    }
    const std::shared_ptr<const Classes> classes = classesOf(editor.world());
    const EntityClass* kind = classes->find(classRow->value.text());
    if (!kind) {
        classRow->field.choices.append(classRow->value.text());
        return;
    }
    section.note = kind->help;
    std::vector<InspectorRow> own;
    own.reserve(kind->properties.size());
    for (const Field& field : kind->properties) {
        own.push_back(classPropertyRow(*kind, field, entities));
    }
    section.rows.insert(classRow + 1, own.begin(), own.end());
}

} // namespace

template <>
const KindEditing<Entity>& editingOf() {
    static const KindEditing<Entity> editing{
        .icon = "entity",
        .noun = entityNoun,
        .plural = Text::tr("Entities: %1"),
        .setCommand = "entity set",
        .addCommands = addAllEntityCommands,
        .searchWord =
            [](const Entity& entity) {
                return QStringList{entity.className, entity.model, entity.material}.join(' ');
            },
        .followsFloor = true,
        .mark = markEntities,
        .addGrips = addBoxGrips,
        .inspect = inspectEntities,
        .findProblems = findEntityProblems,
        .afterEdit = settleHolds,
        .startRiding = [](Entity& entity) { entity.isStatic = false; },
        .menu = {"tool link", "arrange hold", "arrange patrol", "selection class", "selection model"},
    };
    return editing;
}

} // namespace corbel

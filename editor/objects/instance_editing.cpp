// Linked copies of prefabs in the editor.
#include "objects/instance_commands.h"
#include "operations/files/instance_files.h"
#include "operations/objects.h"
#include "operations/problems.h"
#include "prefabs/instance_following.h"
#include "prefabs/instance_refresh.h"
#include "tools/highlights.h"
#include "tools/links.h"
#include "world/spans.h"

#include <QFileInfo>

namespace corbel {

namespace {

const Rgba instanceColour{0.72F, 0.55F, 1, 1};

QString instanceNoun(const World& /*world*/, const Instance& instance) {
    return QFileInfo(instance.prefab).completeBaseName();
}

Box boundsOfHeldCells(const World& world, const Instance& instance) {
    Box box;
    if (instance.area.empty()) {
        return box;
    }
    for (const CellPos pos : instance.area) {
        const Cell& cell = world.cell(pos);
        for (int half = 0; half < cell.halfCount(); ++half) {
            if (const Half& air = cell.halves[half]; !air.solid) {
                box.add(world.toWorld(atHeight(pos.point(), air.floor.lowest())));
                box.add(world.toWorld(atHeight(pos.point() + 1.0, air.ceiling.highest())));
            }
        }
    }
    const double floor = box.empty() ? instance.position.y : box.min.y;
    box.add(atHeight(instance.area.origin().point() * world.cellSize(), floor));
    box.add(atHeight(Vec2(instance.area.endX(), instance.area.endZ()) * world.cellSize(), floor));
    return box;
}

/// A copy may have nothing but cells, so each that has cells gets a dot to be picked by, inside its north-west corner.
Vec3 handleOf(const World& world, const Instance& instance) {
    const Vec3 point = atHeight((instance.area.origin().point() + 0.5) * world.cellSize(), instance.position.y);
    const std::optional<Gap> gap = nearestGap(world, point);
    return atHeight(ground(point), gap ? gap->floor : pivotOf(world, instance.id).y);
}

std::optional<double> distanceToHandle(const World& world, const Instance& instance, const PickRay& pick) {
    if (instance.area.empty() || world.editing().openInstance == instance.id) {
        return std::nullopt;
    }
    const Vec3 handle = handleOf(world, instance);
    if (pick.pixelsFrom(handle) > objectReach) {
        return std::nullopt;
    }
    return glm::dot(handle - pick.ray.origin, pick.ray.direction) - world.cellSize();
}

bool isInSight(const Editor& editor, const PickRay& view, const Vec3& point) {
    if (view.fromPlan()) {
        return true;
    }
    const Vec3 way = point - view.ray.origin;
    const std::optional<Hit> hit = firstShownFace(editor.world(), editor.masonryOf(editor.world()), editor.hiding(),
                                                  {view.ray.origin, glm::normalize(way)});
    return !hit || hit->distance > glm::length(way) - editor.world().cellSize();
}

void markInstances(Overlay& overlay, const Editor& editor, const PickRay& view) {
    const World& world = editor.world();
    for (const Instance& instance : world.all<Instance>()) {
        const bool isOpen = world.editing().openInstance == instance.id;
        const bool isSelected = editor.document.selection().has(instance.id);
        if (isOpen || isSelected) {
            markAround(overlay, editor, instance.id, isOpen ? instanceColour : selectedColour);
        }
        if (instance.area.empty() || isOpen) {
            continue;
        }
        const Vec3 handle = handleOf(world, instance);
        if (!showsLinesAt(editor, view, instance.id, handle) || !isInSight(editor, view, handle)) {
            continue;
        }
        overlay.handles.push_back({handle, isSelected ? selectedColour : instanceColour, 4.5F});
        if (view.fromPlan() && !isSelected) {
            const Vec2 size = Vec2(instance.area.width, instance.area.depth) * world.cellSize();
            const Vec3 corner = atHeight(instance.area.origin().point() * world.cellSize(), handle.y);
            markBox(overlay, {corner, corner + atHeight(size, 0)}, faded(instanceColour, 0.5F));
        }
    }
}

QString overridesText(const World& world, const Overrides& overrides) {
    constexpr std::size_t mostListed = 6;
    QStringList parts;
    for (const auto& [member, fields] : overrides.changed) {
        QStringList titles;
        for (const Field& field : fields) {
            titles.append(field.title.isEmpty() ? QString::fromStdString(field.name) : field.title);
        }
        parts.append(Text::tr("%1 (%2)").arg(titleOf(world, member), titles.join(", ")));
    }
    if (overrides.changed.size() > mostListed) {
        parts = {Text::tr("changed objects: %1").arg(overrides.changed.size())};
    }
    if (!overrides.added.empty()) {
        parts.append(Text::tr("added objects: %1").arg(overrides.added.size()));
    }
    if (overrides.removed > 0) {
        parts.append(Text::tr("removed objects: %1").arg(overrides.removed));
    }
    if (!overrides.cells.empty()) {
        parts.append(Text::tr("changed cells: %1").arg(overrides.cells.count()));
    }
    return parts.join("; ");
}

void inspectInstances(InspectorSection& section, const Editor& editor, const std::vector<Instance>& instances) {
    InspectorRow file{propertyNamed<Instance>("prefab").field};
    List ids;
    for (const Instance& instance : instances) {
        foldValue(file.value, instance.prefab, ids.empty());
        ids.emplace_back(instance.id);
    }
    file.change = [ids](const Value& path, int /*axis*/) {
        return std::vector<Call>{{"instance relink", {{"ids", ids}, {"prefab", path}}}};
    };
    section.rows.push_back(file);
    if (instances.size() != 1) {
        return;
    }
    Pieces pieces;
    const Overrides overrides = overridesOf(editor.world(), instances[0].id, pieces);
    const auto copies = std::ranges::count(editor.world().all<Instance>(), instances[0].prefab, &Instance::prefab);
    section.note = Text::tr("Linked copies in this level: %1. Edit Prefab changes them all. Double-click a member to "
                            "change it in this copy alone.")
                       .arg(copies);
    if (!overrides.empty()) {
        section.note += '\n' + Text::tr("Overrides: %1.").arg(overridesText(editor.world(), overrides));
    }
}

void findPrefabProblems(const World& world, const Models& models, std::vector<Problem>& problems) {
    if (world.all<Instance>().empty()) {
        return;
    }
    World updated = world;
    const std::map<QString, Error> errors = PrefabUpdater(newestPrefabs(world, models.folder())).update(updated);
    const EditedPrefabs edited = editedPrefabsOf(world);
    const QString changedOutside = prefabChangedOutside(world, models.folder());
    for (const QString& path : prefabPathsOf(world)) {
        List ids;
        for (const Instance& instance : world.all<Instance>()) {
            if (instance.prefab == path) {
                ids.emplace_back(instance.id);
            }
        }
        const QString file = prefabFilePath(path, models.folder());
        Problem problem{.object = ids[0].id(), .fixes = {{Text::tr("Detach"), {"instance detach", {{"ids", ids}}}}}};
        if (errors.contains(path)) {
            problem.kind = "bad-prefab";
            problem.message = errors.at(path).message;
        } else if (!changedOutside.isEmpty() && file == changedOutside) {
            problem.kind = "prefab-conflict";
            problem.message = Text::tr("“%1” has changed both here and in its file. Save keeps yours.").arg(path);
            problem.fixes = {{Text::tr("Take theirs"), {"instance refresh", {{"discard", path}, {"skip", true}}}}};
        } else if (!edited.contains(path) && !QFileInfo::exists(file) && !isInKit(path)) {
            problem.kind = "missing-prefab";
            problem.error = false;
            problem.message = Text::tr("The prefab “%1” is missing, so its copies stay as they last were.").arg(path);
        } else {
            continue;
        }
        problems.push_back(std::move(problem));
    }
}

} // namespace

template <>
const KindEditing<Instance>& editingOf() {
    static const KindEditing<Instance> editing{
        .icon = "instance",
        .noun = instanceNoun,
        .plural = Text::tr("Linked prefabs: %1"),
        .setCommand = "instance set",
        .addCommands = addInstanceCommands,
        .ungroupCommand = "instance detach",
        .searchWord = &Instance::prefab,
        .bounds = boundsOfHeldCells,
        .pick = distanceToHandle,
        .mark = markInstances,
        .inspect = inspectInstances,
        .findProblems = findPrefabProblems,
        .afterEdit = shareEditOfOpenInstance,
        .menu = {"prefab edit", "prefab apply", "prefab revert", "prefab detach"},
    };
    return editing;
}

} // namespace corbel

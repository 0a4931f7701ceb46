// Repeats in the editor.
#include "document/kind_editing.h"
#include "geometry/path.h"
#include "objects/curve_choice.h"
#include "operations/arranging/parenting.h"
#include "operations/arranging/repeat_copies.h"
#include "operations/objects.h"
#include "operations/spline_commands.h"
#include "operations/view/placing.h"
#include "prefabs/instance_cells.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

Result<> checkRepeat(const World& world, const Repeat& repeat) {
    if (repeat.pattern == Pattern::Curve && !findCurve(world, repeat.curve)) {
        return fail(Text::tr("There is no curve with the id %1. Check the id, and that it has not been deleted.")
                        .arg(repeat.curve));
    }
    return repeat.checkForm(world.bounds());
}

/// The originals of one that has just been given a curve go to its start.
Result<> bringToCurve(World& world, const Repeat& repeat, const Repeat& before) {
    if (repeat.pattern != Pattern::Curve || (before.pattern == Pattern::Curve && before.curve == repeat.curve)) {
        return {};
    }
    const std::vector<ObjectId> originals = originalsOf(world, repeat);
    return moveObjects(world, originals,
                       Motion::by(Path::find(world, repeat.curve)->at(0) - sharedPivotOf(world, originals)));
}

Result<Value> addRepeat(World& world, const Arguments& arguments) {
    const Result<std::vector<ObjectId>> given = idsFrom(world, arguments["ids"]);
    CORBEL_TRY(given);
    const std::vector<ObjectId> ids = movableAmong(world, *given);
    if (ids.empty()) {
        return fail(Text::tr("Select an object first."));
    }
    CORBEL_TRY(checkObjectRoom(world.all<Repeat>().size() + 1));
    Repeat repeat;
    repeat.centre = sharedPivotOf(world, ids) + repeat.step;
    repeat = withArguments(repeat, arguments);
    CORBEL_TRY(checkRepeat(world, repeat));
    World changed = world;
    repeat.id = changed.put(repeat);
    CORBEL_TRY(wrap(changed, ids, repeat.id));
    CORBEL_TRY(bringToCurve(changed, repeat, {}));
    CORBEL_TRY(remakeCopies(changed, repeat.id));
    world = changed;
    return repeat.id;
}

Result<Value> setRepeats(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Repeat>(world, arguments["ids"]));
    World changed = world;
    for (const ObjectId id : idsOf(arguments["ids"])) {
        const Repeat* before = changed.find<Repeat>(id);
        if (!before) { // It was among the copies of another.
            continue;
        }
        Repeat repeat = withArguments(*before, arguments);
        if (const std::vector<ObjectId> curves = splineIds(world, true);
            repeat.pattern == Pattern::Curve && repeat.curve == 0 && !curves.empty()) {
            repeat.curve = curves.back(); // The Inspector offers the curves only once this is the pattern.
        }
        CORBEL_TRY(checkRepeat(changed, repeat));
        CORBEL_TRY(bringToCurve(changed, repeat, Repeat(*before)));
        changed.put(repeat);
        CORBEL_TRY(remakeCopies(changed, id));
    }
    world = changed;
    return {};
}

Result<Value> dissolveRepeats(World& world, const Arguments& arguments) {
    CORBEL_TRY(checkIds<Repeat>(world, arguments["ids"]));
    List groups;
    for (const ObjectId id : distinctIdsOf(arguments["ids"])) {
        groups.emplace_back(turnIntoGroup(world, id));
    }
    return groups;
}

/// With a spacing that suits the size of the selected objects.
Result<Value> repeatSelection(Editor& editor, Pattern pattern) {
    const World& world = editor.world();
    std::vector<ObjectId> ids = movableAmong(world, editor.document.selection().objects);
    Call call{"repeat add", {{"pattern", propertyNamed<Repeat>("pattern").field.choices[static_cast<int>(pattern)]}}};
    if (pattern == Pattern::Curve) {
        const auto curve = std::ranges::find_if(ids, [&](ObjectId id) { return findCurve(world, id) != nullptr; });
        if (curve == ids.end() || ids.size() < 2) {
            return fail(Text::tr("Select a curve, and what should be repeated along it."));
        }
        call.arguments.set("curve", *curve);
        call.arguments.set("count", 8);
        ids.erase(curve);
    }
    if (ids.empty()) {
        return fail(Text::tr("Select an object first."));
    }
    const Box box = boundsOf(editor, world, ids, Fit::Rough);
    const double width = box.empty() ? 0 : box.max.x - box.min.x;
    const Vec3 step((std::round(width / world.cellSize()) + 1) * world.cellSize(), 0, 0);
    call.arguments.set("step", storedPoint(step));
    call.arguments.set("centre", storedPoint(sharedPivotOf(world, ids) + step));
    call.arguments.set("ids", listOf(ids));
    return runAndSelect(editor, call);
}

void addRepeatMenu(Editor& editor) {
    const auto add = [&editor](const char* id, const QString& title, const QString& help, Pattern pattern) {
        editor.commands.add({.id = id,
                             .title = title,
                             .help = help,
                             .menu = "objects/repeat",
                             .enabled = [&editor] { return !editor.document.selection().objects.empty(); },
                             .run = [&editor, pattern](const Arguments&) { return repeatSelection(editor, pattern); }});
    };
    add("arrange row", Text::tr("Repeat in a Row"),
        Text::tr("Makes a row of the selected objects, which stays editable."), Pattern::Row);
    add("arrange ring", Text::tr("Repeat in a Ring"),
        Text::tr("Makes a ring of the selected objects, which stays editable."), Pattern::Ring);
    add("arrange along", Text::tr("Repeat Along a Curve"),
        Text::tr("Repeats the other selected objects along the selected curve."), Pattern::Curve);
}

void addRepeatCommands(Editor& editor) {
    editor.addEdit(
        {.id = "repeat add",
         .title = Text::tr("Repeat"),
         .help = Text::tr("Repeats objects in a row, in a ring or along a curve, and returns the repeat's id. "
                          "The copies follow every later change of the originals."),
         .parameters = withOptions<Repeat>({idsField()})},
        addRepeat);
    editor.addEdit({.id = "repeat set",
                    .title = Text::tr("Change Repeat"),
                    .help = Text::tr("Changes one or a list of them."),
                    .parameters = withOptions<Repeat>({idsField()})},
                   setRepeats);
    editor.addEdit({.id = "repeat dissolve",
                    .title = Text::tr("Ungroup"),
                    .help = Text::tr("Turns repeats into plain groups, and returns the ids of those."),
                    .parameters = {idsField()}},
                   dissolveRepeats);
    addObjectQueries<Repeat>(editor, "repeat", Text::tr("A dict of its properties."), Text::tr("The ids of them all."));
    addRepeatMenu(editor);
}

void markSelectedRepeats(Overlay& overlay, const Editor& editor, const PickRay& /*view*/) {
    for (const ObjectId id : selectedOfKind<Repeat>(editor)) {
        markAround(overlay, editor, id, selectedColour);
        for (const ObjectId original : originalsOf(editor.world(), *editor.world().find<Repeat>(id))) {
            markAround(overlay, editor, original, guideColour);
        }
    }
}

/// Drags the end of a row or the centre of a ring. In a row the wheel changes the count.
Preview draggedRepeat(const Repeat& repeat, const Vec3& first, const Vec3& grabbed, const Pointer& press,
                      const Pointer& now) {
    if (!now.dragged) {
        return {};
    }
    const Vec3 reached = grabbed + dragOverGround(press, now, grabbed);
    const double snap = now.control ? 0.001 : placingSnap;
    const int count = std::clamp(repeat.count + now.wheel, 2, repeatLimit);
    Call call{"repeat set", {{"ids", List{repeat.id}}, {"count", count}}};
    double measure = 0;
    if (repeat.pattern == Pattern::Ring) {
        call.arguments.set("centre", first + snapped(reached - first, snap));
        measure = glm::length(snapped(reached - first, snap));
    } else {
        const Vec3 step = snapped((reached - first) / (count - 1.0), snap);
        call.arguments.set("step", step);
        measure = glm::length(step);
    }
    Preview preview{{call}};
    preview.overlay.labels.push_back({reached, Text::tr("%1 × %2").arg(count).arg(metresText(snapped(measure, 0.01)))});
    return preview;
}

void addRepeatGrip(std::vector<Grip>& grips, const Editor& editor, const Repeat& repeat, const PickRay& /*view*/) {
    const std::vector<ObjectId> originals = originalsOf(editor.world(), repeat);
    if (repeat.pattern == Pattern::Curve || originals.empty()) {
        return;
    }
    const bool isRing = repeat.pattern == Pattern::Ring;
    const Vec3 first = sharedPivotOf(editor.world(), originals);
    const Vec3 point = isRing ? repeat.centre : first + repeat.step * std::max(repeat.count - 1.0, 1.0);
    const auto start = [=](const Pointer& press) {
        return Gesture{.title = Text::tr("Change Repeat"),
                       .hint = Text::tr("Wheel: more or fewer  ·  Ctrl: no snapping  ·  Esc: cancel"),
                       .plan = std::bind_front(draggedRepeat, repeat, first, point, press)};
    };
    grips.push_back({.point = point,
                     .colour = guideColour,
                     .hint = isRing ? Text::tr("Drag: move the centre") : Text::tr("Drag: move the end of the row"),
                     .start = start,
                     .stem = first});
}

void inspectRepeats(InspectorSection& section, const Editor& editor, const std::vector<Repeat>& /*repeats*/) {
    section.note = Text::tr("Double-click any of them to change the original, which the copies follow.");
    offerCurves(section, "curve", editor.world());
}

} // namespace

template <>
const KindEditing<Repeat>& editingOf() {
    static const KindEditing<Repeat> editing{
        .icon = "repeat",
        .noun = [](const World&, const Repeat&) { return Text::tr("Repeat", "a noun"); },
        .plural = Text::tr("Repeats: %1"),
        .setCommand = "repeat set",
        .addCommands = addRepeatCommands,
        .ungroupCommand = "repeat dissolve",
        .mark = markSelectedRepeats,
        .addGrips = addRepeatGrip,
        .inspect = inspectRepeats,
        .afterEdit = [](const Editor&, World& world,
                        const EditTrace& edit) { return keepRepeatsInStep(world, edit.written); },
        .menu = {"edit ungroup"},
    };
    return editing;
}

} // namespace corbel

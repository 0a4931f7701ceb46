#include "tools/toolbox.h"

#include "core/text.h"
#include "document/kind_editing.h"
#include "operations/objects.h"
#include "operations/view/target.h"
#include "tools/control_points.h"
#include "tools/guides.h"
#include "tools/highlights.h"
#include "tools/links.h"
#include "tools/object_drag.h"
#include "tools/paste.h"

namespace corbel {

namespace {
constexpr double slop = 4; ///< Pixels that a hand shakes by.
constexpr double gripReach = 10;
constexpr qint64 burstPause = 800; ///< Milliseconds that end a run of wheel steps.
} // namespace

Toolbox::Toolbox(Editor& editor, const std::vector<Tool>& more)
    : editor_(editor), worldWatch_(QObject::connect(&editor.document, &Document::stateChanged,
                                                    [this] {
                                                        aimAgain();
                                                        refreshOptions();
                                                    })),
      tools_{selectTool(), roomTool(),   corridorTool(), paintTool(), vertexTool(), shapeTool(),
             lightTool(),  entityTool(), doorTool(),     linkTool(),  curveTool()} {
    tools_.insert(tools_.end(), more.begin(), more.end());
    addCommands();
}

Toolbox::~Toolbox() {
    QObject::disconnect(worldWatch_);
}

void Toolbox::addToolCommand(std::size_t index) {
    Tool& tool = tools_[index];
    Command command{.id = "tool " + tool.id,
                    .title = Text::tr("%1 Tool").arg(tool.title),
                    .help = tool.hint,
                    .menu = "tools/tools",
                    .key = tool.key,
                    .icon = tool.id,
                    .checked = [this, index] { return current_ == index; }};
    for (const Field& option : tool.options) {
        if (!check(option, tool.settings[option.name])) {
            tool.settings.set(option.name, option.fallback);
        }
        command.parameters.push_back(option.option().optional());
    }
    command.run = [this, index](const Arguments& arguments) {
        current_ = index;
        for (const auto& [name, value] : arguments.entries()) {
            tools_[index].settings.set(name, value);
        }
        Q_EMIT editor_.viewChanged();
        return Value();
    };
    editor_.commands.add(command);
}

void Toolbox::refreshOptions() {
    for (std::size_t index = 0; index < tools_.size(); ++index) {
        Tool& tool = tools_[index];
        const std::vector<Field> options = tool.optionsIn ? tool.optionsIn(editor_.world()) : tool.options;
        if (!std::ranges::equal(options, tool.options, {}, &Field::choices, &Field::choices)) {
            tool.options = options;
            addToolCommand(index);
            Q_EMIT editor_.viewChanged();
        }
    }
}

void Toolbox::addCommands() {
    for (std::size_t index = 0; index < tools_.size(); ++index) {
        addToolCommand(index);
    }
    refreshOptions();
    editor_.commands.add({.id = "edit paste",
                          .title = Text::tr("Paste"),
                          .help = Text::tr("Hangs the clipboard on the pointer, until a click puts it down."),
                          .menu = "edit/clipboard",
                          .key = "Ctrl+V",
                          .scope = KeyScope::View,
                          .run = [this](const Arguments&) -> Result<Value> {
                              if (editor_.document.inTransaction()) {
                                  return fail(Text::tr("A script pastes with piece put."));
                              }
                              return pasteGesture(editor_).map([this](Gesture gesture) {
                                  begin(std::move(gesture));
                                  return Value();
                              });
                          }});
    editor_.commands.add({.id = "edit cancel",
                          .title = Text::tr("Cancel or Deselect"),
                          .help = Text::tr("Takes back the drag in progress, or else selects nothing."),
                          .menu = "/",
                          .key = "Esc",
                          .scope = KeyScope::View,
                          .run = [this](const Arguments&) { return editor_.run({"selection clear"}); }});
}

void Toolbox::track(const Pointer& pointer) {
    const bool staysOnWheelTarget =
        wheelPointer_ && !gesture_ && glm::distance(wheelPointer_->pixel, pointer.pixel) < slop &&
        (wheelPointer_->pick.ray.origin == pointer.pick.ray.origin || pointer.pick.fromPlan());
    if (!staysOnWheelTarget) {
        wheelPointer_.reset();
        editor_.aim = editor_.aimAlong(pointer.pick);
    }
    Pointer next = pointer;
    next.aim = editor_.aim;
    if (gesture_ && pointer_) {
        next.dragged = pointer_->dragged || glm::distance(pointer.pixel, pressPixel_) > slop;
        next.wheel = pointer_->wheel;
    }
    pointer_ = next;
}

void Toolbox::aimAgain() {
    if (!pointer_) {
        return;
    }
    // A floor or ceiling stays aimed at as it moves, so that a key or the wheel can go on moving it.
    const World& world = editor_.document.committed();
    const Aim fresh = editor_.aimAlong(pointer_->pick);
    Aim& aim = editor_.aim;
    const bool keeps = aim.hit && !aim.hit->face.isWall() && !polygonsOf(world, aim.hit->face).empty();
    if (keeps) {
        aim.object = fresh.object;
        aim.surface = fresh.surface;
        if (const std::optional<Gap> gap = nearestGap(world, aim.point)) {
            aim.point.y = aim.hit->face.kind == FaceKind::Floor ? gap->floor : gap->ceiling;
            aim.hit->point.y = aim.point.y;
        }
    } else {
        aim = fresh;
    }
    pointer_->aim = aim;
}

void Toolbox::move(const Pointer& pointer) {
    track(pointer);
    replan();
}

void Toolbox::leave() {
    if (!gesture_) {
        pointer_.reset();
        wheelPointer_.reset();
        editor_.aim = {};
        Q_EMIT editor_.viewChanged();
    }
}

bool Toolbox::pressDragsObject() const {
    if (tool().takesModifiedPresses && (pointer_->shift || pointer_->control)) {
        return false;
    }
    const Aim& aim = pointer_->aim;
    const bool isOnItsSurface = aim.surface && aim.surface->owner == aim.object;
    if (tool().placesOnObjects && isOnItsSurface &&
        !editor_.document.selection().has(clickedObject(editor_, aim.object))) {
        return false;
    }
    return tool().picksObjects && aim.object != 0;
}

void Toolbox::doubleClick(const Pointer& pointer) {
    const Aim& aim = editor_.aim;
    Document& document = editor_.document;
    if (!gesture_ && tool().id == "select" && aim.hit && aim.object == 0) { // It takes the whole surface.
        const Region before = pointer.control ? document.selection().cells : Region();
        editor_.succeeded(trigger({"selection connected"}));
        Selection selection = document.selection();
        selection.cells = selection.cells.united(before);
        document.select(selection);
        return;
    }
    if (!gesture_ && tool().picksObjects && !pointer.control) { // It enters the selected group.
        ObjectId inner = aim.object;
        for (const ObjectId ancestor : ancestorsOf(editor_.world(), aim.object)) {
            if (document.selection().has(ancestor)) {
                document.select({.objects = {inner}});
                break;
            }
            inner = ancestor;
        }
    }
    press(pointer);
}

void Toolbox::press(const Pointer& pointer) {
    wheelPointer_.reset();
    move(pointer);
    if (gesture_) {
        finish();
    } else if (const std::optional<int> point = controlPointUnderPointer()) {
        begin(dragControlPoint(editor_, *pointer_, *point));
    } else if (const std::optional<Grip> grip = gripUnderPointer()) {
        begin(grip->start(*pointer_));
    } else if (pressDragsObject()) {
        begin(dragObject(editor_, *pointer_));
    } else if (std::optional<Gesture> gesture = tool().press(editor_, tool().settings, *pointer_)) {
        begin(std::move(*gesture));
    }
}

void Toolbox::release(const Pointer& pointer) {
    move(pointer);
    if (gesture_ && (!gesture_->sticky || (result_ && !preview_.calls.empty()))) {
        finish();
    }
}

void Toolbox::wheel(const Pointer& pointer, double notches) {
    track(pointer);
    if (spareNotches_ * notches < 0) { // It has turned round.
        spareNotches_ = 0;
    }
    spareNotches_ += notches;
    const int steps = static_cast<int>(spareNotches_ * (1 + 1e-9));
    spareNotches_ -= steps;
    if (steps != 0 && gesture_) {
        pointer_->wheel += steps;
        pointer_->dragged = true;
    } else if (steps != 0) {
        editByWheel(pointer, steps);
    }
    replan();
}

void Toolbox::editByWheel(const Pointer& pointer, int steps) {
    const std::optional<Call> call = wheelCall(editor_, wheelMode(), steps);
    if (!call) {
        return;
    }
    if (!wheelPointer_ || sinceWheel_.elapsed() > burstPause) {
        burst_ = editor_.newBurst();
    }
    wheelPointer_ = wheelPointer_.value_or(pointer);
    editor_.aim = aimAtWheelTarget(editor_);
    editor_.succeeded(editor_.runAll(editor_.commands.find(call->id)->title, {*call}, burst_));
    sinceWheel_.start();
}

void Toolbox::setCornerKey(bool held) {
    if (held != cornerKey_) {
        cornerKey_ = held;
        Q_EMIT editor_.viewChanged();
    }
}

WheelMode Toolbox::wheelMode() const {
    return {pointer_->shift, pointer_->control, cornerKey_};
}

void Toolbox::begin(Gesture gesture) {
    transaction_.emplace(editor_.document, gesture.title);
    gesture_ = std::move(gesture);
    preview_ = {};
    result_ = {};
    if (pointer_) {
        pressPixel_ = pointer_->pixel;
        pointer_->dragged = false;
        pointer_->wheel = 0;
    }
    replan();
}

void Toolbox::replan() {
    if (gesture_ && pointer_) {
        const std::vector<Call> before = std::exchange(preview_, gesture_->plan(*pointer_)).calls;
        if (preview_.calls != before) {
            transaction_->restart();
            result_ = editor_.runAll({}, preview_.calls);
            if (!result_) {
                transaction_->restart();
            }
            transaction_->preview();
        }
        if (preview_.selection) {
            editor_.document.select(*preview_.selection);
        }
    }
    Q_EMIT editor_.viewChanged();
}

void Toolbox::finish() {
    const Result<Value> result =
        result_.and_then([this](const Value& last) { return transaction_->commit().map([&] { return last; }); });
    if (editor_.succeeded(result) && gesture_->finish && !preview_.calls.empty()) {
        gesture_->finish(*result);
    }
    cancel();
}

void Toolbox::cancel() {
    if (gesture_) {
        gesture_.reset();
        transaction_.reset();
        if (pointer_) {
            track(*pointer_);
        }
        Q_EMIT editor_.viewChanged();
    }
}

Result<Value> Toolbox::trigger(const Call& call) {
    if (gesture_ && gesture_->intercept && gesture_->intercept(call.id)) {
        replan();
        return {};
    }
    const bool onlyCancels = gesture_ && (call.id == "edit cancel" || call.id == "edit undo");
    cancel();
    return onlyCancels ? Value() : editor_.run(call);
}

std::vector<Grip> Toolbox::grips(const PickRay& view) const {
    std::vector<Grip> all;
    if (tool().picksObjects && editor_.document.selection().points.empty()) {
        all = objectGrips(editor_, view);
    }
    const std::vector<ObjectId>& selected = editor_.document.selection().objects;
    if (selected.size() != 1) {
        return all;
    }
    visitWithEditing(editor_.world(), selected[0], [&]<typename T>(const KindEditing<T>& editing, const T& object) {
        // One that describes cells is picked by a tool of its own, which drags no objects.
        if (editing.addGrips && (tool().picksObjects || T::anchor == Anchor::Cells)) {
            editing.addGrips(all, editor_, object, view);
        }
    });
    return all;
}

std::optional<int> Toolbox::controlPointUnderPointer() const {
    if (pointer_ && !gesture_ && tool().picksObjects) {
        return controlPointAt(editor_, pointer_->pick);
    }
    return std::nullopt;
}

std::optional<Grip> Toolbox::gripUnderPointer() const {
    if (!pointer_ || gesture_) {
        return std::nullopt;
    }
    std::optional<Grip> nearest;
    double reach = gripReach;
    for (const Grip& grip : grips(pointer_->pick)) {
        if (const double miss = pointer_->pick.pixelsFrom(grip.point); miss < reach) {
            reach = miss;
            nearest = grip;
        }
    }
    return nearest;
}

Overlay Toolbox::overlay(const PickRay& view) const {
    Overlay overlay = gesture_ ? preview_.overlay : Overlay();
    markLinks(overlay, editor_, view);
    forEachKindEditing([&](const auto& editing) {
        if (editing.mark) {
            editing.mark(overlay, editor_, view);
        }
    });
    if (const std::optional<int> point = controlPointUnderPointer()) {
        markControlPoint(overlay, editor_, *point);
        return overlay;
    }
    const std::optional<Grip> hot = gripUnderPointer();
    const std::vector<ObjectId>& selected = editor_.document.selection().objects;
    if (gesture_ && gesture_->showsGuides && !selected.empty()) {
        if (const std::optional<Placement> placement = placementOf(editor_.world(), selected[0])) {
            addGuides(overlay, editor_.world(), placement->position, selected[0]);
        }
        return overlay;
    }
    if (pointer_ && !gesture_ && !hot) {
        markWheelTarget(overlay, editor_, wheelMode());
        if (tool().hover && !pressDragsObject()) {
            tool().hover(editor_, tool().settings, *pointer_, overlay);
        }
    }
    for (const Grip& grip : grips(view)) {
        if (grip.stem) {
            overlay.lines.push_back({*grip.stem, grip.point, grip.colour, 2});
        }
        overlay.handles.push_back({grip.point, grip.colour, hot && hot->point == grip.point ? 8.0F : 5.5F});
    }
    return overlay;
}

QString Toolbox::hint() const {
    if (gesture_) {
        return result_ ? gesture_->hint : result_.error().message;
    }
    if (controlPointUnderPointer()) {
        return Text::tr("Drag: move the point  ·  Shift + drag: up and down  ·  Ctrl + click: add or remove");
    }
    if (const std::optional<Grip> grip = gripUnderPointer()) {
        return grip->hint;
    }
    if (!pointer_) {
        return tool().hint;
    }
    return (pressDragsObject() ? Text::tr("Drag: move  ·  Shift + drag: clone") : tool().hint) +
           QStringLiteral("  ·  ") + wheelHint(editor_, wheelMode(), pointer_->pick.fromPlan());
}

} // namespace corbel

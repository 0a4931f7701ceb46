#include "tools/toolbox.h"

#include "core/text.h"
#include "document/kind_editing.h"
#include "operations/arranging/repeat_copies.h"
#include "operations/objects.h"
#include "operations/view/target.h"
#include "tools/control_points.h"
#include "tools/gizmo.h"
#include "tools/grips.h"
#include "tools/guides.h"
#include "tools/highlights.h"
#include "tools/links.h"
#include "tools/object_drag.h"

namespace corbel {

namespace {
constexpr double slop = 4; ///< Pixels that a hand shakes by.

constexpr qint64 burstPause = 800; ///< Milliseconds that end a run of wheel steps.
} // namespace

Toolbox::Toolbox(Editor& editor, const std::vector<Tool>& more)
    : editor_(editor),
      tools_{selectTool(), measureTool(), roomTool(),  corridorTool(),      paintTool(),  vertexTool(),    shapeTool(),
             wallTool(),   openingTool(), slabTool(),  roofTool(),          spiralTool(), mouldingTool(),  solidTool(),
             curveTool(),  sectionTool(), lightTool(), scatterTool(editor), waterTool(),  particlesTool(), decalTool(),
             soundTool(),  entityTool(),  doorTool(),  linkTool(),          ladderTool()} {
    QObject::connect(&editor.document, &Document::stateChanged, &receiver_, [this] {
        aimAgain();
        refreshOptions();
    });
    QObject::connect(&editor, &Editor::assetsChanged, &receiver_, [this] { refreshOptions(); });
    tools_.insert(tools_.end(), more.begin(), more.end());
    addCommands();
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
        next.typed = pointer_->typed;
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
    if (!tool().picksObjects || aim.object == 0) {
        return false;
    }
    if (!tool().placesOnObjects) {
        return true;
    }
    const bool isOnItsSurface = aim.surface && aim.surface->owner == aim.object;
    const bool isSelected = editor_.document.selection().has(clickedObject(editor_, aim.object));
    const bool isMasonry = editor_.masonryOf(editor_.document.committed()).find(aim.object) != nullptr;
    return !isMasonry && (isSelected || !isOnItsSurface);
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
            if (document.selection().has(ancestor) && anchorOf(editor_.world(), ancestor) == Anchor::Members) {
                document.select({.objects = {originalOf(editor_.world(), inner)}});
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
        begin(dragObject(editor_, selectSettings(), *pointer_));
    } else if (std::optional<Gesture> gesture = tool().press(editor_, tool().settings, *pointer_)) {
        begin(std::move(*gesture));
    }
}

void Toolbox::pressWith(const Pointer& pointer, const std::function<std::optional<Gesture>(const Pointer&)>& start) {
    move(pointer);
    if (gesture_) {
        return;
    }
    const std::optional<Grip> grip = gripUnderPointer();
    if (std::optional<Gesture> gesture = grip ? grip->start(*pointer_) : start(*pointer_)) {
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

bool Toolbox::takesKey(const QString& text) const {
    return gesture_ && gesture_->takesNumber && pointer_ && text.size() == 1 &&
           QStringView(u"0123456789.,-\b\r").contains(text[0]);
}

void Toolbox::type(const QString& text) {
    if (text == "\r") {
        finish();
        return;
    }
    typed_ = text == "\b" ? typed_.left(typed_.size() - 1) : typed_ + text;
    bool isNumber = false;
    const double number = QString(typed_).replace(',', '.').toDouble(&isNumber);
    pointer_->typed = isNumber ? std::optional(number) : std::nullopt;
    pointer_->dragged = true;
    replan();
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
        pointer_->typed.reset();
    }
    typed_.clear();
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
    const bool isDone = editor_.succeeded(result) && !preview_.calls.empty();
    if (isDone && gesture_->finish) {
        gesture_->finish(*result);
    }
    std::optional<Gesture> next = isDone && gesture_->next ? gesture_->next(*result) : std::nullopt;
    cancel();
    if (next) {
        begin(std::move(*next));
    }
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
        all = gizmoGrips(editor_, selectSettings(), current_ == 0 ? GizmoExtent::Whole : GizmoExtent::Arrows, view);
    }
    const std::vector<ObjectId>& selected = editor_.document.selection().objects;
    visitWithEditing(editor_.world(), selected.size() == 1 ? selected[0] : 0,
                     [&]<typename T>(const KindEditing<T>& editing, const T& object) {
                         // One that describes cells is picked by a tool of its own, which drags no objects.
                         if (editing.addGrips &&
                             (tool().picksObjects || tool().showsGrips || T::anchor == Anchor::Cells)) {
                             editing.addGrips(all, editor_, object, view);
                         }
                     });
    if (tool().addGrips) {
        tool().addGrips(all, editor_, view);
    }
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
    const std::vector<Grip> all = grips(pointer_->pick);
    const std::optional<std::size_t> index = gripAt(all, pointer_->pick);
    return index ? std::optional(all[*index]) : std::nullopt;
}

Overlay Toolbox::overlay(const PickRay& view) const {
    const bool isOwnView = pointer_ && pointer_->pick.fromPlan() == view.fromPlan();
    Overlay overlay = gesture_ && (isOwnView || !gesture_->marksOwnViewOnly) ? preview_.overlay : Overlay();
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
    markGrips(overlay, view);
    return overlay;
}

Overlay Toolbox::gripOverlay(const PickRay& view) const {
    Overlay overlay = gesture_ && !gesture_->marksOwnViewOnly ? preview_.overlay : Overlay();
    markGrips(overlay, view);
    return overlay;
}

void Toolbox::markGrips(Overlay& overlay, const PickRay& view) const {
    if (gesture_ && gesture_->sticky) { // None of them can be pressed meanwhile.
        return;
    }
    const std::optional<Grip> hot = gripUnderPointer();
    for (const Grip& grip : grips(view)) {
        markGrip(overlay, grip, hot && hot->point == grip.point && hot->colour == grip.colour);
    }
}

QString Toolbox::hint() const {
    if (gesture_) {
        if (!result_) {
            return result_.error().message;
        }
        return typed_.isEmpty() ? gesture_->hint : Text::tr("Typed: %1  ·  Enter: done  ·  Esc: cancel").arg(typed_);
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

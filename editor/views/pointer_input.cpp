#include "views/pointer_input.h"

#include "input/key_layout.h"
#include "operations/view/brush.h"
#include "views/file_drop.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QWidget>

namespace corbel {

namespace {

/// A list whose rows can be renamed takes input methods too, though nobody is typing in it.
bool isForTyping(const QWidget* widget) {
    return widget && widget->testAttribute(Qt::WA_InputMethodEnabled) &&
           !qobject_cast<const QAbstractItemView*>(widget);
}

} // namespace

double notchesOf(const QWheelEvent& event) {
    // With some modifiers, some platforms report the wheel as turning sideways.
    const bool sideways = event.angleDelta().y() == 0 && event.modifiers() != Qt::NoModifier;
    return (sideways ? event.angleDelta().x() : event.angleDelta().y()) / 120.0;
}

std::optional<double> pinchOf(const QEvent& event) {
    if (event.type() != QEvent::NativeGesture) {
        return std::nullopt;
    }
    const auto& gesture = static_cast<const QNativeGestureEvent&>(event);
    return gesture.gestureType() == Qt::ZoomNativeGesture ? std::optional(gesture.value()) : std::nullopt;
}

PointerInput::PointerInput(QWidget& view, Workspace& workspace, std::function<PickRay(QPointF)> rayAt)
    : view_(view), workspace_(workspace), rayAt_(std::move(rayAt)) {
    view.setMouseTracking(true);
    view.setFocusPolicy(Qt::StrongFocus);
    view.setAcceptDrops(true);
    view.setContextMenuPolicy(Qt::PreventContextMenu);
    view.installEventFilter(this);
}

Pointer PointerInput::pointer() const {
    const QPointF at = fixedPosition.value_or(position_.value_or(QPointF()));
    return {
        rayAt_(at), {at.x(), at.y()}, modifiers_.testFlag(Qt::ShiftModifier), modifiers_.testFlag(Qt::ControlModifier)};
}

void PointerInput::refresh() {
    if (!suspended && (position_ || fixedPosition)) {
        Pointer now = pointer();
        if (fixedPosition) { // The pointer stands still on screen, and drags by turning.
            now.pixel += Vec2(workspace_.editor.camera.yaw, workspace_.editor.camera.pitch) * -6.0;
        }
        workspace_.toolbox.move(now);
    }
}

void PointerInput::sendWheel(const QWheelEvent& event) {
    position_ = event.position();
    modifiers_ = event.modifiers();
    if (!suspended) {
        workspace_.toolbox.wheel(pointer(), notchesOf(event));
    }
}

std::optional<Vec2> PointerInput::swipeOf(const QWheelEvent& event) const {
    // Only a trackpad has phases. X11 reports none, and Qt's kinds of device are no guide, so there is a setting too.
    const bool isTrackpad = workspace_.usesTrackpad || event.phase() != Qt::NoScrollPhase;
    const bool edits =
        workspace_.toolbox.inGesture() || holds("hold corner") || event.modifiers().testFlag(Qt::ControlModifier);
    if (!isTrackpad || edits) {
        return std::nullopt;
    }
    constexpr double pixelsToAnEighth = 0.4; // Of a degree. Under X11, pixelDelta() depends on the driver.
    return Vec2(event.angleDelta().x(), event.angleDelta().y()) * pixelsToAnEighth;
}

void PointerInput::click(const QMouseEvent& event) {
    if (workspace_.toolbox.inGesture()) {
        workspace_.toolbox.cancel();
    } else if (event.button() == Qt::MiddleButton) {
        workspace_.trigger({holdsShift() ? "brush flood" : "brush apply"});
    } else if (!fixedPosition) {
        Q_EMIT menuRequested(event.globalPosition().toPoint());
    }
}

void PointerInput::mouse(const QMouseEvent& event) {
    position_ = event.position();
    modifiers_ = event.modifiers();
    isFlying_ = event.buttons().testFlag(Qt::RightButton);
    if (clickStart_ && ((*position_ - *clickStart_).manhattanLength() > 4 || !held_.empty())) {
        clickStart_.reset();
    }
    if (suspended) {
        return;
    }
    Toolbox& toolbox = workspace_.toolbox;
    const bool pressed = event.type() != QEvent::MouseButtonRelease;
    if (event.button() != Qt::LeftButton) {
        refresh();
        if (event.button() == Qt::NoButton) {
            return;
        }
        const bool endsClick = clickStart_ && !pressed;
        clickStart_ = pressed ? position_ : std::nullopt;
        if (endsClick) {
            click(event);
        }
    } else if (!pressed) {
        toolbox.release(pointer());
    } else if (ownPress) {
        toolbox.pressWith(pointer(), ownPress);
    } else if (event.type() == QEvent::MouseButtonDblClick) {
        toolbox.doubleClick(pointer());
    } else {
        toolbox.press(pointer());
    }
}

void PointerInput::drop(QDropEvent& event) {
    const QMimeData& data = *event.mimeData();
    event.setAccepted(!suspended &&
                      (data.hasFormat(materialMimeType) || data.hasFormat(modelMimeType) || data.hasUrls()));
    position_ = event.position();
    modifiers_ = event.modifiers();
    refresh();
    if (event.type() != QEvent::Drop || !event.isAccepted()) {
        return;
    }
    if (data.hasFormat(modelMimeType)) {
        view_.setFocus();
        workspace_.trigger({"place model", {{"model", QString::fromUtf8(data.data(modelMimeType))}}});
    }
    bool paints = data.hasFormat(materialMimeType) &&
                  workspace_.trigger({"brush set", {{"material", QString::fromUtf8(data.data(materialMimeType))}}});
    if (data.hasUrls()) {
        paints = dropFiles(workspace_, data, true);
    }
    if (paints) {
        workspace_.trigger({holdsShift() ? "brush flood" : "brush apply"});
    }
}

bool PointerInput::holds(const std::string& command) const {
    return std::ranges::any_of(held_, [&](const auto& entry) { return entry.second == command; });
}

std::string PointerInput::heldCommandOf(const QKeyEvent& event) const {
    std::string command = workspace_.keymap.heldCommand(event);
    if (isFlying_ && !command.starts_with("fly ")) {
        if (keyByPlace(event) == Qt::Key_Q) {
            return "fly down";
        }
        if (keyByPlace(event) == Qt::Key_E) {
            return "fly up";
        }
    }
    return command;
}

bool PointerInput::overridesShortcut(const QKeyEvent& event) const {
    if (suspended) {
        return false;
    }
    if (workspace_.toolbox.takesKey(event.text())) {
        return true;
    }
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) || event.key() == Qt::Key_Escape) {
        return false;
    }
    // A hand that flies brushes the keys around it. On another layout, a held key's place may have a command's letter.
    return isFlying_ || (keyByPlace(event) != event.key() && !heldCommandOf(event).empty());
}

bool PointerInput::key(const QKeyEvent& event) {
    if (suspended) {
        held_.clear();
        return false;
    }
    if (event.type() == QEvent::KeyPress && workspace_.toolbox.takesKey(event.text())) {
        workspace_.toolbox.type(event.text());
        return true;
    }
    const std::string command = heldCommandOf(event);
    const bool down = event.type() == QEvent::KeyPress;
    modifiers_ = event.modifiers();
    if (event.key() == Qt::Key_Shift || event.key() == Qt::Key_Control) { // Its own event may still have the old state.
        modifiers_.setFlag(event.key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier, down);
        refresh();
    }
    if (!event.isAutoRepeat() && (!command.empty() || held_.contains(keyByPlace(event)))) {
        held_.erase(keyByPlace(event));
        if (down) {
            held_[keyByPlace(event)] = command;
            clickStart_.reset();
        }
        workspace_.toolbox.setCornerKey(holds("hold corner"));
        Q_EMIT heldChanged();
    }
    return overridesShortcut(event) || (!command.empty() && !event.modifiers().testFlag(Qt::ControlModifier));
}

bool PointerInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        mouse(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::Enter: // Keys go to the view under the pointer, unless the user is typing somewhere.
        if (!isForTyping(QApplication::focusWidget())) {
            view_.setFocus();
        }
        break;
    case QEvent::Leave: // A menu or the palette acts on what was under the pointer when it opened.
        if (!QApplication::activePopupWidget()) {
            position_.reset();
            workspace_.toolbox.leave();
        }
        break;
    case QEvent::ShortcutOverride:
        if (overridesShortcut(*static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
        break;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return key(*static_cast<QKeyEvent*>(event));
    case QEvent::FocusOut:
        isFlying_ = false;
        held_.clear();
        workspace_.toolbox.setCornerKey(false);
        if (!workspace_.toolbox.followsPointer() || !view_.isActiveWindow()) {
            workspace_.toolbox.cancel();
        }
        Q_EMIT heldChanged();
        break;
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop:
        drop(*static_cast<QDropEvent*>(event));
        return true;
    default:
        break;
    }
    return false;
}

} // namespace corbel

#include "moc_pointer_input.cpp"

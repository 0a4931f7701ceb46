// The input that both views share: it hands the left button, hovering and the wheel to the toolbox, and takes middle
// clicks, right clicks, held keys and drops. Each view keeps its own navigation.
#pragma once

#include "views/workspace.h"

#include <QPointF>

#include <map>

class QDropEvent;
class QKeyEvent;
class QMouseEvent;
class QWheelEvent;
class QWidget;

namespace corbel {

class PointerInput : public QObject {
    Q_OBJECT

public:
    /// `rayAt` gives the view's ray through a position in it.
    PointerInput(QWidget& view, Workspace& workspace, std::function<PickRay(QPointF)> rayAt);

    /// While set, the tools get this position instead of the mouse's.
    std::optional<QPointF> fixedPosition;
    /// While set, the tools get nothing and every key goes on to the view.
    bool suspended = false;

    bool holds(const std::string& command) const;
    bool holdsShift() const { return modifiers_.testFlag(Qt::ShiftModifier); }
    /// Call when the view has moved under the pointer.
    void refresh();
    void sendWheel(const QWheelEvent& event);
    /// The pixels that two fingers have moved on a trackpad, if that is what it is and it should move the view. In a
    /// drag, or with Ctrl or the key for corners, they work as a wheel.
    std::optional<Vec2> swipeOf(const QWheelEvent& event) const;

    /// For a view with gestures of its own: what a press starts there, in place of the tool's.
    std::function<std::optional<Gesture>(const Pointer&)> ownPress;

Q_SIGNALS:
    void heldChanged();
    void menuRequested(const QPoint& global);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Pointer pointer() const;
    void mouse(const QMouseEvent& event);
    void click(const QMouseEvent& event);
    void drop(QDropEvent& event);

    /// The command that the key holds down. Empty if there is none.
    std::string heldCommandOf(const QKeyEvent& event) const;

    /// Whether the key must come as a plain press, and set off no shortcut.
    bool overridesShortcut(const QKeyEvent& event) const;

    /// Returns whether the key was used up.
    bool key(const QKeyEvent& event);

    QWidget& view_;
    Workspace& workspace_;
    std::function<PickRay(QPointF)> rayAt_;
    std::optional<QPointF> position_;
    Qt::KeyboardModifiers modifiers_;
    std::optional<QPointF> clickStart_; ///< Of a middle or right button that has not been dragged yet.
    bool isFlying_ = false;             ///< The right button is down.
    std::map<int, std::string> held_;   ///< By the place of the key, whose meaning may change before it is let go.
};

/// Notches of the wheel, upward. A trackpad gives fractions.
double notchesOf(const QWheelEvent& event);
/// For a pinch on a trackpad, the share by which the fingers have spread.
std::optional<double> pinchOf(const QEvent& event);

} // namespace corbel

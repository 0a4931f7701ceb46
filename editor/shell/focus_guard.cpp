#include "shell/focus_guard.h"

#include "panels/panel_parts.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QDockWidget>
#include <QFocusEvent>
#include <QKeyEvent>
#include <QWindow>

namespace corbel {
namespace {

/// The next widget in the tab order that can be seen. Null if there is none.
QWidget* nextSeen(QWidget& from, bool backwards) {
    const auto after = [backwards](QWidget* widget) {
        return backwards ? widget->previousInFocusChain() : widget->nextInFocusChain();
    };
    for (QWidget* each = after(&from); each != &from; each = after(each)) {
        const bool takesTab = (each->focusPolicy() & Qt::TabFocus) != 0 && each->isEnabled() && !each->focusProxy();
        if (takesTab && each->window() == from.window() && canBeSeen(*each)) {
            return each;
        }
    }
    return nullptr;
}

} // namespace

FocusGuard::FocusGuard(QWidget& window, QWidgetList views) : window_(window), views_(std::move(views)) {
    qApp->installEventFilter(this);
    connect(qApp, &QApplication::focusChanged, this, &FocusGuard::follow);
    for (const QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        connect(dock, &QDockWidget::visibilityChanged, this, &FocusGuard::checkFocus, Qt::QueuedConnection);
    }
}

bool FocusGuard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        reason_ = static_cast<QFocusEvent*>(event)->reason();
    }
    // Once a number is entered, the next digit is meant for a tool.
    const auto* box = event->type() == QEvent::KeyRelease ? qobject_cast<QAbstractSpinBox*>(watched) : nullptr;
    if (box && box->window() == &window_) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            focusView();
        }
    }
    // A key may come before a queued check does. It then goes where it should have.
    if (event->type() == QEvent::KeyPress && watched == window_.windowHandle()) {
        checkFocus();
    }
    return false;
}

void FocusGuard::follow(QWidget* before, QWidget* now) {
    if (!now) {
        QMetaObject::invokeMethod(this, &FocusGuard::checkFocus, Qt::QueuedConnection);
        return;
    }
    const bool byTabOrder = reason_ == Qt::TabFocusReason || reason_ == Qt::BacktabFocusReason;
    if (now->window() != &window_ || !byTabOrder) {
        return;
    }
    if (before && !before->isVisible()) { // Nobody pressed Tab.
        focusView();
    } else if (!canBeSeen(*now)) {
        if (QWidget* next = nextSeen(*now, reason_ == Qt::BacktabFocusReason)) {
            next->setFocus(reason_);
        }
    }
}

void FocusGuard::checkFocus() {
    const QWidget* focus = window_.focusWidget();
    if (window_.isVisible() && (!focus || !canBeSeen(*focus))) {
        focusView();
    }
}

void FocusGuard::focusView() {
    const auto pointedAt = std::ranges::find_if(
        views_, [this](const QWidget* view) { return view->window() == &window_ && view->underMouse(); });
    (pointedAt == views_.end() ? views_.first() : *pointedAt)->setFocus();
}

} // namespace corbel

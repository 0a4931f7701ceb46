// Keeps the keyboard away from widgets that cannot be seen.
//
// When the focused widget goes, Qt gives the focus to the next one in the tab order. It counts a panel that lies behind
// another tab as visible, so the next keys could change a setting that nobody is looking at.
#pragma once

#include <QWidget>

namespace corbel {

class FocusGuard : public QObject {
public:
    /// Call once the window has its docks. A focus that has lost its place goes to one of `views`.
    FocusGuard(QWidget& window, QWidgetList views);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow(QWidget* before, QWidget* now);
    void checkFocus();
    void focusView();

    QWidget& window_;
    QWidgetList views_;
    Qt::FocusReason reason_ = Qt::OtherFocusReason; ///< Of the last change.
};

} // namespace corbel

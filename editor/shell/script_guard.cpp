#include "shell/script_guard.h"

#include "panels/panels.h"

#include <QApplication>
#include <QKeyEvent>

namespace corbel {

ScriptGuard::ScriptGuard(Scripts& scripts) : scripts_(scripts) {
    connect(&scripts, &Scripts::ticked, this, [this] {
        qApp->installEventFilter(this);
        QCoreApplication::processEvents();
        qApp->removeEventFilter(this);
    });
}

bool ScriptGuard::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Close ||
        (type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)) {
        scripts_.stop();
        event->ignore();
        return true;
    }
    if (type == QEvent::ShortcutOverride) {
        event->accept(); // So that the key comes as a plain press.
        return true;
    }
    const bool isInput =
        event->isInputEvent() || type == QEvent::Shortcut || type == QEvent::Drop || type == QEvent::InputMethod;
    return isInput && watched->isWidgetType() && !watched->property(stopsScriptsProperty).toBool();
}

} // namespace corbel

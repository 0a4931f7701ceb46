#include "shell/wait_guard.h"

#include "panels/panels.h"

#include <QApplication>
#include <QKeyEvent>

namespace corbel {

WaitGuard::WaitGuard(Scripts& scripts, const FileJobs& jobs) {
    connect(&scripts, &Scripts::ticked, this, [this, &scripts] { handleEvents([&scripts] { scripts.stop(); }); });
    connect(&jobs, &FileJobs::waiting, this, [this, &scripts](WorkProgress* progress) {
        if (!scripts.running()) {
            handleEvents([progress] { progress->isCancelled = true; });
        }
    });
}

void WaitGuard::handleEvents(std::function<void()> stop) {
    if (stop_) { // One of the events has started a wait of its own.
        return;
    }
    stop_ = std::move(stop);
    qApp->installEventFilter(this);
    QCoreApplication::processEvents();
    qApp->removeEventFilter(this);
    stop_ = {};
}

bool WaitGuard::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Close ||
        (type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)) {
        stop_();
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

// corbel: the editor, or one of its subcommands.
#include "assets/resources.h"
#include "cli/subcommands.h"
#include "render/gl_start.h"
#include "shell/main_window.h"
#include "shell/theme.h"

#include <QApplication>

int main(int argc, char** argv) {
    using namespace corbel;
    QCoreApplication::setOrganizationName("corbel");
    QCoreApplication::setApplicationName("corbel");
    const std::variant<ExitStatus, QString> asked = [&] {
        const QCoreApplication application(argc, argv);
        installTranslation();
        return dispatchCommandLine(QCoreApplication::arguments());
    }();
    if (const ExitStatus* status = std::get_if<ExitStatus>(&asked)) {
        return *status;
    }

    prepareGraphics();
    const QApplication application(argc, argv);
    installTranslation();
    if (const Result<> graphics = checkGraphics(); !graphics) {
        return report(graphics.error());
    }
    applyTheme();
    Workspace workspace;
    MainWindow window(workspace);
    const auto& path = std::get<QString>(asked);
    if (!path.isEmpty()) { // Before the window shows, or it would first spend seconds on drawing a new level.
        window.runner().invoke("world open", {{"path", path}});
    }
    window.show();
    if (path.isEmpty()) {
        window.runner().invoke("window welcome");
    }
    return QApplication::exec();
}

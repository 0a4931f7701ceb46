#include "shell/recent_files.h"

#include "assets/resources.h"
#include "core/text.h"

#include <QDir>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>

namespace corbel {

void addFileLists(QMainWindow& window, const Document& document, CommandRunner& runner, CommandActions& actions) {
    static constexpr const char* setting = "recentFiles";
    const auto addEntry = [&runner](QMenu* menu, QString title, const QString& path) {
        menu->addAction(title.replace('&', "&&"), menu, [&runner, path] {
            runner.invoke("world open", {{"path", path}});
        });
    };
    auto* recent = new QMenu(Text::tr("Open Recent"), &window);
    recent->setObjectName("recent");
    QObject::connect(&document, &Document::stateChanged, recent, [&document, noted = QString()]() mutable {
        if (std::exchange(noted, document.path()) != document.path() && !noted.isEmpty()) {
            QStringList paths = QStringList{noted} + QSettings().value(setting).toStringList();
            paths.removeDuplicates();
            QSettings().setValue(setting, paths.mid(0, 10));
        }
    });
    QObject::connect(recent, &QMenu::aboutToShow, recent, [=] {
        recent->clear();
        for (const QString& path : QSettings().value(setting).toStringList()) {
            addEntry(recent, QDir::toNativeSeparators(path), path);
        }
        if (recent->isEmpty()) {
            recent->addAction(Text::tr("Levels that you open or save will be listed here"))->setEnabled(false);
        }
    });
    auto* samples = new QMenu(Text::tr("Open Sample"), &window);
    for (const QFileInfo& file : QDir(resourcePath("samples")).entryInfoList({"*.corbel"})) {
        addEntry(samples, file.completeBaseName(), file.filePath());
    }
    actions.addSubmenu("file/open", recent);
    actions.addSubmenu("file/open", samples);
}

} // namespace corbel

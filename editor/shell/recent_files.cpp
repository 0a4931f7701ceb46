#include "shell/recent_files.h"

#include "assets/resources.h"
#include "core/text.h"

#include <QDir>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>

namespace corbel {

namespace {

constexpr const char* recentSetting = "recentFiles";

} // namespace

QStringList recentFiles() {
    return QSettings().value(recentSetting).toStringList();
}

QStringList sampleFiles() {
    QStringList paths;
    for (const QFileInfo& file : QDir(resourcePath("samples")).entryInfoList({"*.corbel"})) {
        paths.append(file.filePath());
    }
    return paths;
}

void addFileLists(QMainWindow& window, const Document& document, CommandRunner& runner, CommandActions& actions) {
    const auto addEntry = [&runner](QMenu* menu, QString title, const QString& path) {
        menu->addAction(title.replace('&', "&&"), menu, [&runner, path] {
            runner.invoke("world open", {{"path", path}});
        });
    };
    auto* recent = new QMenu(Text::tr("Open Recent"), &window);
    recent->setObjectName("recent");
    QObject::connect(&document, &Document::stateChanged, recent, [&document, noted = QString()]() mutable {
        const QString before = std::exchange(noted, document.path());
        if (noted != before && !noted.isEmpty()) {
            QStringList paths = QStringList{noted} + recentFiles();
            paths.removeDuplicates();
            QSettings().setValue(recentSetting, paths.mid(0, 10));
        }
    });
    QObject::connect(recent, &QMenu::aboutToShow, recent, [=] {
        recent->clear();
        for (const QString& path : recentFiles()) {
            addEntry(recent, QDir::toNativeSeparators(path), path);
        }
        if (recent->isEmpty()) {
            recent->addAction(Text::tr("Levels that you open or save will be listed here"))->setEnabled(false);
        }
    });
    auto* samples = new QMenu(Text::tr("Open Sample"), &window);
    for (const QString& path : sampleFiles()) {
        addEntry(samples, QFileInfo(path).completeBaseName(), path);
    }
    actions.addSubmenu("file/open", recent);
    actions.addSubmenu("file/open", samples);
}

} // namespace corbel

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

std::vector<ShippedLevel> sampleLevels() {
    return {{Text::tr("Hill Town"), resourcePath("samples/hill-town.corbel")},
            {Text::tr("The Keep"), resourcePath("samples/keep.corbel")},
            {Text::tr("The Crypt"), resourcePath("samples/crypt.corbel")},
            {Text::tr("Gallery"), resourcePath("samples/gallery.corbel")},
            {Text::tr("Colour Room"), resourcePath("samples/colour-room.corbel")}};
}

std::vector<ShippedLevel> templateLevels() {
    return {{Text::tr("Indoors"), resourcePath("templates/indoors.corbel")},
            {Text::tr("Outdoors"), resourcePath("templates/outdoors.corbel")}};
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
    const auto addShipped = [&](const QString& title, const std::vector<ShippedLevel>& levels) {
        auto* menu = new QMenu(title, &window);
        for (const ShippedLevel& level : levels) {
            addEntry(menu, level.title, level.path);
        }
        actions.addSubmenu("file/open", menu);
    };
    actions.addSubmenu("file/open", recent);
    addShipped(Text::tr("New from Template"), templateLevels());
    addShipped(Text::tr("Open Sample"), sampleLevels());
}

} // namespace corbel

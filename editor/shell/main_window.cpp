#include "shell/main_window.h"

#include "core/text.h"
#include "operations/view/target.h"
#include "shell/bookmark_menu.h"
#include "shell/dialogs/dialogs.h"
#include "shell/docks.h"
#include "shell/recent_files.h"
#include "shell/status_line.h"
#include "shell/tool_bars.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDesktopServices>
#include <QDir>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QUrl>

namespace corbel {

MainWindow::MainWindow(Workspace& workspace) : workspace_(workspace) {
    const QSize room = screen()->availableSize() - QSize(0, 32); // Less the title bar.
    resize(QSize(1366, 768).expandedTo(room * 0.8).boundedTo(room));
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(banners_);
    column->addWidget(viewport_, 1);
    setStatusBar(new StatusLine(workspace, runner_));
    addDocks(*this, workspace, gridView_, sectionView_);
    addCommands();
    addMaterialEditor(workspace, *this);
    addLanguageCommand(workspace.editor);
    addFileLists(*this, workspace.editor.document, runner_, actions_);
    addBookmarkMenu(*this, workspace, actions_);
    actions_.refresh();
    addToolBars(*this, workspace, actions_);
    focusGuard_.emplace(*this, QWidgetList{viewport_, gridView_, sectionView_});
    connect(&workspace.editor.document, &Document::stateChanged, this, &MainWindow::showTitle);
    connect(&workspace.editor.jobs, &FileJobs::failed, this, [this](const QString& title, const QString& message) {
        showMessage(*this, QMessageBox::Warning, title, message);
    });
    connect(&workspace.editor.jobs, &FileJobs::reported, this,
            [this](const QString& title, const QStringList& sentences) {
                Q_EMIT workspace_.scripts.printed(sentences.join('\n') + '\n', false);
                showMessage(*this, QMessageBox::Information, title, sentences.mid(0, 24).join('\n'));
            });
    for (const PointerInput* input : {&viewport_->input(), &gridView_->input(), &sectionView_->input()}) {
        connect(input, &PointerInput::menuRequested, this, &MainWindow::showContextMenu);
    }
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    restoreState(QSettings().value("window/layout").toByteArray());
    workspace.scripts.loadStartScripts();
    workspace.trigger({"world new"});
    // Not earlier: it delivers events, and whatever they did to the level would be gone by now.
    scriptGuard_.emplace(workspace.scripts);
    viewport_->setFocus();
}

void MainWindow::addCommands() {
    const auto add = [this](const char* id, const QString& title, const QString& help, const char* menu,
                            const char* key, std::function<void()> act, Capability capability = Capability::Ui) {
        workspace_.editor.commands.add(
            {.id = id,
             .title = title,
             .help = help,
             .capability = capability,
             .menu = menu,
             .key = key,
             .run = [this, act = std::move(act)](const Arguments&) {
                 if (workspace_.scripts.running()) {
                     QTimer::singleShot(0, this, act);
                 } else {
                     act(); // At once, or keys that are already on their way would go to the level.
                 }
                 return Value();
             }});
    };
    add("window close", Text::tr("Quit"), Text::tr("Closes the editor, asking about unsaved work."), "file/quit",
        "Ctrl+Q", [this] { QTimer::singleShot(0, this, &QWidget::close); });
    add("window palette", Text::tr("Command Palette…"), Text::tr("Finds any command by its name."), "window/layout",
        "Ctrl+Shift+P", [this] { showPalette(workspace_, runner_, *this); });
    add("window keys", Text::tr("Keys…"), Text::tr("Lists the keys, and lets you change them."), "edit/settings", "",
        [this] { showKeyDialog(workspace_, *this); });
    add("play keys", Text::tr("Game Keys and Volume…"),
        Text::tr("Changes the keys that play the game, here and in the player."), "play/settings", "",
        [this] { showGameKeysDialog(workspace_, *this); });
    add("play settings", Text::tr("Player Settings"),
        Text::tr("Shows the player's model, speeds and jump in the Inspector."), "play/settings", "", [this] {
            workspace_.editor.document.select({});
            workspace_.trigger({"panel inspector"});
        });
    add(
        "menu folder", Text::tr("Open My Scripts Folder"),
        Text::tr("Shows the folder whose scripts run at every start."), "scripts/folder", "",
        [] {
            QDir().mkpath(Scripts::userFolder());
            QDesktopServices::openUrl(QUrl::fromLocalFile(Scripts::userFolder()));
        },
        Capability::File);
    add("window welcome", Text::tr("Welcome Page"), Text::tr("Offers recent levels, the samples and the tutorial."),
        "help/about", "", [this] { showWelcome(workspace_, runner_, *viewport_); });
    add("window plugins", Text::tr("Plugins…"), Text::tr("Lists the plugins, and why any did not load."), "help/about",
        "", [this] { showPlugins(workspace_.plugins, *this); });
    addManual(workspace_.editor.commands, *this);
}

void MainWindow::showTitle() {
    const Document& document = workspace_.editor.document;
    const QString name = document.path().isEmpty() ? Text::tr("Untitled") : QFileInfo(document.path()).fileName();
    setWindowTitle(Text::tr("%1[*] – Corbel").arg(QString(name).replace("[*]", "[*][*]")));
    setWindowModified(document.modified());
}

void MainWindow::showContextMenu(const QPoint& global) {
    using Groups = std::vector<std::vector<const char*>>;
    const ObjectId object = clickedObject(workspace_.editor, workspace_.editor.aim.object);
    if (object != 0 && !workspace_.editor.document.selection().has(object)) {
        workspace_.editor.document.select({.objects = {object}});
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Groups forObjects{
        {"place drop", "edit turn", "edit delete"}, {"edit group", "edit ungroup", "prefab edit", "prefab revert"},
        {"build subtract", "build convert"},        {"view hide", "view isolate", "arrange lock"},
        {"selection class", "selection model"},     {"edit cut", "edit copy", "camera frame"}};
    const Groups forCells{{"sculpt solid", "sculpt open", "sculpt diagonal", "sculpt sky"},
                          {"brush apply", "brush flood", "brush pick"},
                          {"place light", "place start"},
                          {"selection connected", "edit copy", "edit paste"},
                          {"view hide", "view isolate", "view cut"}};
    const Groups& groups = object != 0 ? forObjects : forCells;
    for (const auto& group : groups) {
        menu->addSeparator();
        for (const char* id : group) {
            menu->addAction(actions_.action(id));
        }
    }
    menu->popup(global);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(!workspace_.scripts.running() && runner_.mayLeaveLevel());
    if (event->isAccepted()) {
        QSettings().setValue("window/geometry", saveGeometry());
        QSettings().setValue("window/layout", saveState());
    }
}

} // namespace corbel

#include "shell/main_window.h"

#include "core/text.h"
#include "shell/bookmark_menu.h"
#include "shell/context_menu.h"
#include "shell/dialogs/dialogs.h"
#include "shell/docks.h"
#include "shell/level_pictures.h"
#include "shell/manual/manual.h"
#include "shell/recent_files.h"
#include "shell/status_line.h"
#include "shell/theme.h"
#include "shell/tool_bars.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDesktopServices>
#include <QDir>
#include <QDockWidget>
#include <QLabel>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QUrl>

namespace corbel {

namespace {

void scrollInspectorTo(const QMainWindow& window, const QString& section) {
    const auto* form = qobject_cast<QScrollArea*>(window.findChild<QDockWidget*>("inspector")->widget());
    for (const QLabel* title : form->findChildren<QLabel*>()) {
        if (title->text() == section) {
            form->verticalScrollBar()->setValue(title->y());
        }
    }
}

} // namespace

MainWindow::MainWindow(Workspace& workspace) : workspace_(workspace) {
    const QSize room = screen()->availableSize() - QSize(0, 32); // Less the title bar.
    resize(QSize(1366, 768).expandedTo(room * 0.8).boundedTo(room));
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(banners_);
    column->addWidget(viewport_, 1);
    centralWidget()->setFocusProxy(viewport_);
    setStatusBar(new StatusLine(workspace, runner_));
    addDocks(*this, workspace, gridView_, sectionView_);
    addCommands();
    addMaterialEditor(workspace, *this);
    addLanguageCommand(workspace.editor);
    addThemeCommands(workspace.editor);
    keepLevelPictures(workspace.editor, *viewport_);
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
        connect(input, &PointerInput::menuRequested, this,
                [this](const QPoint& global) { showContextMenu(workspace_.editor, actions_, *this, global); });
    }
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    layouts_.restore();
    workspace.scripts.loadStartScripts();
    workspace.trigger({"world new"});
    // Not earlier: it delivers events, and whatever they did to the level would be gone by now.
    waitGuard_.emplace(workspace.scripts, workspace.editor.jobs);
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
            constexpr int untilLaidOut = 50; // Milliseconds.
            QTimer::singleShot(untilLaidOut, this, [this] { scrollInspectorTo(*this, Text::tr("Player")); });
        });
    add(
        "menu folder", Text::tr("Open My Scripts Folder"),
        Text::tr("Shows the folder whose scripts run at every start."), "scripts/folder", "",
        [] {
            QDir().mkpath(Scripts::userFolder());
            QDesktopServices::openUrl(QUrl::fromLocalFile(Scripts::userFolder()));
        },
        Capability::File);
    add("window welcome", Text::tr("Welcome Page"),
        Text::tr("Offers recent levels, templates, samples and the guided first level."), "help/about", "",
        [this] { showWelcome(workspace_, runner_, *this); });
    add("window plugins", Text::tr("Plugins…"), Text::tr("Lists the plugins, and why any did not load."), "help/about",
        "", [this] { showPlugins(workspace_.plugins, *this); });
    addManual(workspace_, *this);
}

void MainWindow::showTitle() {
    const Document& document = workspace_.editor.document;
    const QString name = document.path().isEmpty() ? Text::tr("Untitled") : QFileInfo(document.path()).fileName();
    setWindowTitle(Text::tr("%1[*] – Corbel").arg(QString(name).replace("[*]", "[*][*]")));
    setWindowModified(document.modified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(!workspace_.scripts.running() && runner_.mayLeaveLevel());
    if (event->isAccepted()) {
        QSettings().setValue("window/geometry", saveGeometry());
        layouts_.remember();
    }
}

} // namespace corbel

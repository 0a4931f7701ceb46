#include "shell/manual/manual.h"

#include "core/text.h"
#include "panels/panel_parts.h"
#include "shell/manual/manual_index.h"
#include "shell/manual/manual_pages.h"
#include "tools/tool_groups.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QMainWindow>
#include <QToolBar>

namespace corbel {

namespace {

class ManualPanel : public QWidget {
public:
    ManualPanel() {
        auto* bar = new QToolBar;
        QAction* back = bar->addAction(Text::tr("Back"), pages_, &QTextBrowser::backward);
        back->setEnabled(false);
        connect(pages_, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
        bar->addAction(Text::tr("Contents"), this, [this] { open("README.md"); });
        bar->addWidget(search_);
        layOutPanel(this, {bar}, pages_);
        static_cast<QBoxLayout*>(layout())->insertWidget(1, results_);
        setTabOrder(results_, pages_);
        pages_->setAccessibleName(Text::tr("Manual"));
        results_->setAccessibleName(Text::tr("Search results"));
        results_->setMaximumHeight(8 * fontMetrics().lineSpacing());
        results_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        results_->hide();
        showWhenEmpty(results_, Text::tr("Nothing was found. The manual is in English. Try fewer words."));

        connect(search_, &QLineEdit::textChanged, this, &ManualPanel::search);
        connect(search_, &QLineEdit::returnPressed, this,
                [this] { results_->setCurrentRow((results_->currentRow() + 1) % std::max(results_->count(), 1)); });
        connect(results_, &QListWidget::currentRowChanged, this, &ManualPanel::showResult);
    }

    void open(const QString& page) {
        search_->clear();
        pages_->open(page);
    }

    void focusSearch() {
        search_->activateWindow();
        search_->setFocus();
        search_->selectAll();
    }

private:
    QStringList words() const { return search_->text().split(' ', Qt::SkipEmptyParts); }

    void search() {
        results_->setVisible(!words().empty());
        results_->clear();
        if (words().empty()) {
            return;
        }
        if (sections_.empty()) {
            sections_ = readManual();
        }
        found_ = searchManual(sections_, words());
        for (const ManualSection& section : found_) {
            const bool isTop = section.heading == section.pageTitle;
            results_->addItem(isTop ? section.heading : section.pageTitle + QStringLiteral(" › ") + section.heading);
        }
        results_->setCurrentRow(0);
    }

    void showResult(int row) {
        if (row >= 0 && !words().empty()) {
            pages_->open(found_[row].page + '#' + anchorOf(found_[row].heading));
            pages_->find(words().first());
        }
    }

    QLineEdit* search_ = searchBox();
    QListWidget* results_ = new QListWidget;
    ManualPages* pages_ = new ManualPages;
    std::vector<ManualSection> sections_;
    std::vector<ManualSection> found_;
};

/// A task is followed step by step, so it goes beside the work. The other pages have wide tables, and float.
void bringUp(QDockWidget& dock, QMainWindow& window, bool isTask) {
    if (dock.isHidden()) {
        window.addDockWidget(Qt::RightDockWidgetArea, &dock);
        dock.setFloating(!isTask);
        if (isTask) {
            window.tabifyDockWidget(window.findChild<QDockWidget*>("inspector"), &dock);
        } else {
            QRect frame({}, QSize(900, 680).boundedTo(window.size()));
            frame.moveCenter(window.geometry().center());
            dock.setGeometry(frame);
        }
        dock.show();
    }
    dock.raise();
}

} // namespace

void addManual(Workspace& workspace, QMainWindow& window) {
    auto* panel = new ManualPanel;
    auto* dock = new QDockWidget(Text::tr("Manual"), &window);
    dock->setObjectName("manual");
    dock->setWidget(panel);
    dock->hide();
    const auto add = [&](const char* id, const QString& title, const QString& help, const char* key,
                         std::function<void()> act) {
        workspace.editor.commands.add({.id = id,
                                       .title = title,
                                       .help = help,
                                       .capability = Capability::Ui,
                                       .menu = "help/manual",
                                       .key = key,
                                       .run = [act = std::move(act)](const Arguments&) {
                                           act();
                                           return Value();
                                       }});
    };
    const auto show = [=, &window](const QString& page) {
        bringUp(*dock, window, page.startsWith("tasks/"));
        panel->open(page);
    };
    const auto addPage = [&](const char* id, const QString& title, const QString& page) {
        add(id, title, Text::tr("Opens this page of the manual."), "", std::bind_front(show, page));
    };
    add("manual tool", Text::tr("Help on This Tool"), Text::tr("Opens the manual's page for the tool in your hand."),
        "F1", [=, &workspace] { show(pageOfTool(workspace.toolbox.tool().id)); });
    add("manual search", Text::tr("Search the Manual…"), Text::tr("Finds words in all pages of the manual."),
        "Shift+F1", [=, &window] {
            bringUp(*dock, window, false);
            panel->focusSearch();
        });
    addPage("manual contents", Text::tr("Manual"), "README.md");
    addPage("manual tutorial", Text::tr("Tutorial"), "tasks/first-room.md");
    addPage("manual controls", Text::tr("Controls"), "controls.md");
    addPage("manual glossary", Text::tr("Glossary"), "glossary.md");
    addPage("manual game", Text::tr("Making a Game"), "game.md");
    addPage("manual commands", Text::tr("Command Reference"), "commands.md");
}

} // namespace corbel

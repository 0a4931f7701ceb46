// The Script dock: write, run and stop a script. Its text is kept between starts, so closing loses nothing.
#include "core/text.h"
#include "formats/files.h"
#include "panels/code_edit.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"
#include "views/icons.h"

#include <QComboBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QShortcut>
#include <QStackedWidget>

namespace corbel {

namespace {

class ScriptEditor : public QWidget {
public:
    ScriptEditor(Workspace& workspace, QWidget* switcher)
        : workspace_(workspace), code_(new CodeEdit(workspace.scripts.completions({}))) {
        auto* run = new QPushButton(themedIcon("play"), Text::tr("Run"));
        auto* stop = new QPushButton(themedIcon("stop"), Text::tr("Stop"));
        auto* open = new QPushButton(Text::tr("Open…"));
        auto* save = new QPushButton(Text::tr("Save As…"));
        auto* clear = new QPushButton(Text::tr("New"));
        run->setObjectName("run");
        run->setToolTip(Text::tr("Run the script as one undo step (Ctrl+Enter)"));
        stop->setObjectName("stop");
        stop->setProperty(stopsScriptsProperty, true);
        stop->setEnabled(false);
        status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        layOutPanel(this, {switcher, run, stop, clear, open, save, status_}, code_);
        static_cast<QBoxLayout*>(layout()->itemAt(0))->setStretchFactor(status_, 1);
        code_->setObjectName("code");
        code_->setPlaceholderText(Text::tr("Write Tcl here and press Run. For example: foreach-cell x z { cells raise "
                                           "$x $z 1 1 floor [random real 0 0.3] }"));

        const QSettings settings;
        load(settings.value("script/text").toString(), settings.value("script/path").toString(),
             settings.value("script/fromLevel").toBool() ? Trust::Level : Trust::User);
        code_->document()->setModified(settings.value("script/modified").toBool());
        connect(code_, &QPlainTextEdit::textChanged, this, &ScriptEditor::remember);
        connect(run, &QPushButton::clicked, this, &ScriptEditor::runScript);
        new QShortcut(Qt::CTRL | Qt::Key_Return, code_, this, &ScriptEditor::runScript, Qt::WidgetShortcut);
        connect(stop, &QPushButton::clicked, &workspace.scripts, &Scripts::stop);
        connect(&workspace.scripts, &Scripts::runningChanged, stop, &QWidget::setEnabled);
        connect(open, &QPushButton::clicked, this, &ScriptEditor::openFile);
        connect(save, &QPushButton::clicked, this, &ScriptEditor::saveFile);
        connect(clear, &QPushButton::clicked, this, [this] {
            if (mayDiscard()) {
                load({}, {}, Trust::User);
            }
        });
    }

private:
    void load(const QString& text, const QString& path, Trust trust) {
        path_ = path;
        trust_ = trust;
        code_->setPlainText(text);
        remember();
        if (trust == Trust::Level) {
            say(Text::tr("This script came with a level, so it can only read and edit the level."));
        } else {
            say(QFileInfo(path).fileName());
        }
    }

    void remember() const {
        QSettings settings;
        settings.setValue("script/text", code_->toPlainText());
        settings.setValue("script/path", path_);
        settings.setValue("script/fromLevel", trust_ == Trust::Level);
        settings.setValue("script/modified", code_->document()->isModified());
    }

    void say(const QString& text) {
        status_->setText(text.simplified());
        status_->setToolTip("<p>" + text.toHtmlEscaped() + "</p>");
    }

    void runScript() {
        const QString source = path_.isEmpty() ? Text::tr("Script") : QFileInfo(path_).fileName();
        workspace_.toolbox.cancel();
        say(Text::tr("Running…"));
        const Result<Value> result = workspace_.scripts.run({code_->toPlainText(), source}, trust_);
        const ScriptPlace& place = workspace_.scripts.lastFailure();
        code_->markError(!result && place.source == source ? place.line : 0);
        if (result) {
            say(Text::tr("Done. %1").arg(result->text().left(200)));
        } else {
            say(result.error().message);
        }
    }

    bool mayDiscard() {
        return !code_->document()->isModified() || code_->document()->isEmpty() ||
               QMessageBox::question(this, Text::tr("Script"),
                                     Text::tr("The script has not been saved. Discard it?")) == QMessageBox::Yes;
    }

    void openFile() {
        if (!mayDiscard()) {
            return;
        }
        const QString path =
            QFileDialog::getOpenFileName(this, Text::tr("Open Script"), path_, Text::tr("Tcl scripts (*.tcl)"));
        if (path.isEmpty()) {
            return;
        }
        const Result<QString> text = readText(path, 16 * megabyte);
        if (text) {
            load(*text, path, workspace_.scripts.trustOf(path));
        } else {
            say(text.error().message);
        }
    }

    void saveFile() {
        QDir().mkpath(Scripts::userFolder());
        const QString path = QFileDialog::getSaveFileName(
            this, Text::tr("Save Script"), path_.isEmpty() ? Scripts::userFolder() + "/script.tcl" : path_,
            Text::tr("Tcl scripts (*.tcl)"));
        if (path.isEmpty()) {
            return;
        }
        const Result<> written = writeBytes(path, code_->toPlainText().toUtf8());
        if (written) {
            path_ = path;
        }
        code_->document()->setModified(!written);
        remember();
        if (written) {
            say(Text::tr("Saved %1").arg(QFileInfo(path).fileName()));
        } else {
            say(written.error().message);
        }
    }

    Workspace& workspace_;
    CodeEdit* code_;
    QLabel* status_ = plainLabel();
    QString path_;
    Trust trust_ = Trust::User;
};

} // namespace

QWidget* scriptPanel(Workspace& workspace) {
    auto* pages = new QStackedWidget;
    const auto show = [pages](int page) {
        pages->setCurrentIndex(page);
        pages->setFocusProxy(pages->currentWidget());
    };
    const auto switcher = [=](int page) {
        auto* box = new QComboBox;
        box->addItems({Text::tr("Editing script"), Text::tr("Level script")});
        box->setCurrentIndex(page);
        QObject::connect(box, &QComboBox::activated, pages, [=](int chosen) {
            box->setCurrentIndex(page);
            show(chosen);
            pages->setFocus();
        });
        return box;
    };
    pages->addWidget(new ScriptEditor(workspace, switcher(0)));
    pages->addWidget(levelScriptPage(workspace, switcher(1)));
    show(0);
    workspace.editor.commands.add(
        {.id = "level-code edit",
         .title = Text::tr("Level Script"),
         .help = Text::tr("Shows the level's own classes and game logic in the Script panel."),
         .menu = "scripts/code",
         .run = [&workspace, show](const Arguments&) {
             show(1);
             return workspace.editor.run({"panel script"});
         }});
    return pages;
}

} // namespace corbel

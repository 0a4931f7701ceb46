// The Script dock's page for the level's own script. What is typed goes into the level, as undo steps.
#include "core/text.h"
#include "game/scripting/entity_classes.h"
#include "panels/code_edit.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"
#include "views/icons.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPushButton>

namespace corbel {

namespace {

class LevelScript : public QWidget {
public:
    LevelScript(Workspace& workspace, QWidget* switcher)
        : workspace_(workspace), document_(workspace.editor.document),
          code_(new CodeEdit(
              workspace.scripts.completions({}) +
              QString("class on extends title look body property passage state thing game player").split(' '))) {
        auto* play = new QPushButton(themedIcon("play"), Text::tr("Play"));
        status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        layOutPanel(this, {switcher, play, status_}, code_);
        static_cast<QBoxLayout*>(layout()->itemAt(0))->setStretchFactor(status_, 1);
        code_->setObjectName("levelScript");
        code_->setPlaceholderText(Text::tr("Classes and handlers that are saved with the level and run when it is "
                                           "played. For example: on player spawn { game message Hello }"));
        code_->installEventFilter(this);
        pause_.setSingleShot(true);
        pause_.setInterval(500);
        connect(&pause_, &QTimer::timeout, this, &LevelScript::store);
        connect(code_, &QPlainTextEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
        connect(&document_, &Document::stateChanged, this, &LevelScript::refresh);
        connect(&document_, &Document::aboutToBeReplaced, this, [this] { shown_ = code_->toPlainText(); });
        connect(play, &QPushButton::clicked, this, [this] {
            store();
            workspace_.trigger({"play here"});
        });
    }

protected:
    /// Whatever may save, play or close must find the text in the level.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        const bool mayBeShortcut =
            key && (key->text().isEmpty() || key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier));
        if (mayBeShortcut || event->type() == QEvent::FocusOut || event->type() == QEvent::Leave) {
            store();
        }
        if (event->type() == QEvent::FocusIn) {
            burst_ = workspace_.editor.newBurst();
        }
        return false;
    }

private:
    void store() {
        if (code_->toPlainText() == shown_) {
            return;
        }
        if (document_.inTransaction()) {
            pause_.start();
            return;
        }
        stored_ = code_->toPlainText();
        shown_ = stored_;
        workspace_.editor.succeeded(
            workspace_.editor.runAll(Text::tr("Edit Level Script"), {{"level-code set", {{"text", stored_}}}}, burst_));
    }

    void refresh() {
        const World& world = document_.committed();
        if (stored_ != world.script()) {
            stored_ = world.script();
            code_->setPlainText(stored_);
            shown_ = code_->toPlainText();
        }
        const std::shared_ptr<const Classes> classes = classesOf(world);
        if (classes->errors.empty()) {
            status_->setText(Text::tr("Saved with the level. It runs only in play."));
        } else {
            status_->setText(classes->errors[0].message());
        }
        status_->setStyleSheet(classes->errors.empty() ? "" : "color: " + errorColour.name());
    }

    Workspace& workspace_;
    Document& document_;
    CodeEdit* code_;
    QLabel* status_ = plainLabel();
    QString stored_; ///< The level's text, as last seen.
    QString shown_;  ///< The same as the text box gives it back, which evens out line ends.
    QTimer pause_;
    int burst_ = 0;
};

} // namespace

QWidget* levelScriptPage(Workspace& workspace, QWidget* switcher) {
    return new LevelScript(workspace, switcher);
}

} // namespace corbel

// The Console: a line of Tcl at a time, with history and completion.
#include "commands/script_text.h"
#include "core/text.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSettings>
#include <QTimer>

namespace corbel {

namespace {

class Console : public QWidget {
public:
    explicit Console(Workspace& workspace) : workspace_(workspace) {
        setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        log_->setReadOnly(true);
        log_->setAccessibleName(Text::tr("Output"));
        log_->setMaximumBlockCount(5000);
        log_->setPlaceholderText(Text::tr("Type a Tcl command below. help lists them, and Tab completes."));
        input_->installEventFilter(this);
        layOutPanel(this, {}, log_);
        layout()->addWidget(input_);
        setFocusProxy(input_);
        connect(input_, &QLineEdit::returnPressed, this, &Console::submit);
        connect(&workspace.scripts, &Scripts::failed, this,
                [this](const QString& message) { write(message + '\n', errorColour); });
        connect(&workspace.scripts, &Scripts::printed, this,
                [this](const QString& text, bool isError) { write(text, isError ? errorColour : QColor()); });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key == Qt::Key_Up || key == Qt::Key_Down) {
            const int step = key == Qt::Key_Up ? -1 : 1;
            recalled_ = std::clamp<qsizetype>(recalled_ + step, 0, history_.size());
            input_->setText(history_.value(recalled_));
        } else if (key == Qt::Key_Tab) {
            complete();
        } else if (key == Qt::Key_Escape) {
            pending_.clear();
            input_->clear();
            input_->setPlaceholderText({});
        }
        return key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_Tab;
    }

private:
    /// Output is gathered and shown in batches, so that a script that prints in a loop is not slowed by the widget.
    void write(const QString& text, const QColor& colour) {
        constexpr qsizetype mostKept = 200000;
        if (unshown_.empty()) {
            QTimer::singleShot(0, this, &Console::showOutput);
        }
        if (unshown_.empty() || unshown_.back().second != colour) {
            unshown_.emplace_back(QString(), colour);
        }
        QString& gathered = unshown_.back().first;
        gathered += text;
        if (gathered.size() > 2 * mostKept) {
            gathered = gathered.right(mostKept);
        }
    }

    void showOutput() {
        QTextCursor cursor(log_->document());
        cursor.movePosition(QTextCursor::End);
        for (auto& [text, colour] : std::exchange(unshown_, {})) {
            QTextCharFormat format;
            if (colour.isValid()) {
                format.setForeground(colour);
            }
            // The last line break is held back, or it would show as an empty line.
            if (lineEnded_) {
                text.prepend('\n');
            }
            lineEnded_ = text.endsWith('\n');
            cursor.insertText(lineEnded_ ? text.chopped(1) : text, format);
        }
        log_->verticalScrollBar()->setValue(log_->verticalScrollBar()->maximum());
    }

    void submit() {
        const QString line = input_->text();
        input_->clear();
        write((pending_.isEmpty() ? "% " : "> ") + line + '\n', palette().link().color());
        if (!line.trimmed().isEmpty() && history_.value(history_.size() - 1) != line) {
            constexpr qsizetype mostRemembered = 200;
            history_.append(line);
            history_ = history_.last(std::min(history_.size(), mostRemembered));
            QSettings().setValue("consoleHistory", history_);
        }
        recalled_ = history_.size();
        pending_ += line + '\n';
        const bool complete = isCompleteScript(pending_);
        if (complete) {
            input_->setPlaceholderText(QString());
        } else {
            input_->setPlaceholderText(Text::tr("A brace or bracket is still open. Esc starts over."));
        }
        if (!complete) {
            return;
        }
        workspace_.toolbox.cancel();
        const Result<Value> result = workspace_.scripts.run({std::exchange(pending_, {}), Text::tr("Console")});
        if (result && !result->text().isEmpty()) {
            write(result->text() + '\n', QColor());
        }
    }

    void complete() {
        const QString typed = input_->text().left(input_->cursorPosition());
        const QStringList words = workspace_.scripts.completions(typed);
        if (words.empty()) {
            return;
        }
        const QString& first = words.first(); // They are sorted, so the first and the last differ soonest.
        const QString common = first.left(std::ranges::mismatch(first, words.last()).in1 - first.begin());
        qsizetype known = common.size();
        while (!typed.endsWith(common.left(known))) {
            --known;
        }
        input_->insert(common.mid(known) + (words.size() == 1 ? " " : ""));
        if (words.size() > 1) {
            write(words.join("  ") + '\n', palette().placeholderText().color());
        }
    }

    Workspace& workspace_;
    QPlainTextEdit* log_ = new QPlainTextEdit;
    QLineEdit* input_ = new QLineEdit;
    QStringList history_ = QSettings().value("consoleHistory").toStringList();
    qsizetype recalled_ = history_.size();
    QString pending_; ///< The lines so far of a command that is not complete.
    std::vector<std::pair<QString, QColor>> unshown_;
    bool lineEnded_ = false;
};

} // namespace

QWidget* consolePanel(Workspace& workspace) {
    return new Console(workspace);
}

} // namespace corbel

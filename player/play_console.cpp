#include "play_console.h"

#include "core/text.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>

namespace corbel {

void PlayConsole::write(const QString& text, bool isError) {
    const bool ends = text.endsWith('\n');
    bool joins = !std::exchange(lineEnded_, ends);
    for (const QString& line : text.chopped(ends ? 1 : 0).right(20000).split('\n')) {
        QString& shown = (std::exchange(joins, false) ? lines_.back() : lines_.emplace_back(QString(), isError)).first;
        shown = (shown + line).left(1000);
    }
    lines_.erase(lines_.begin(), lines_.end() - std::min<std::ptrdiff_t>(std::ssize(lines_), 200));
    if (isError && !open) {
        lastError_ = lines_.back().first;
        sinceError_.start();
    }
}

void PlayConsole::submit(Session& session) {
    const QString line = std::exchange(typed_, {}).trimmed();
    if (line.isEmpty()) {
        return;
    }
    history_.append(line);
    recalled_ = history_.size();
    write("% " + line + '\n', false);
    if (const Result<QString> result = session.run(line); !result || !result->isEmpty()) {
        write((result ? *result : result.error().message) + '\n', !result);
    }
}

void PlayConsole::complete(Session& session) {
    const QStringList words = session.game().script.completions(typed_);
    if (words.size() == 1) {
        typed_ = typed_.left(typed_.lastIndexOf(QRegularExpression(R"([\s\[;])")) + 1) + words[0] + ' ';
    } else if (!words.empty()) {
        write(words.join("  ") + '\n', false);
    }
}

void PlayConsole::key(const QKeyEvent& event, Session& session) {
    const int key = event.key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        submit(session);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        recalled_ = std::clamp<qsizetype>(recalled_ + (key == Qt::Key_Up ? -1 : 1), 0, history_.size());
        typed_ = history_.value(recalled_);
    } else if (key == Qt::Key_Tab) {
        complete(session);
    } else if (key == Qt::Key_Backspace) {
        typed_.chop(!typed_.isEmpty() && typed_.back().isLowSurrogate() ? 2 : 1);
    } else if (event.matches(QKeySequence::Paste)) {
        typed_ += QGuiApplication::clipboard()->text().trimmed().remove('\r').replace('\n', "; ");
    } else if (!event.text().isEmpty() && event.text()[0] >= ' ' && event.text()[0] != QChar(127)) {
        typed_ += event.text();
    }
}

void PlayConsole::paint(QPainter& painter, const QSize& size) const {
    if (!open && (!sinceError_.isValid() || sinceError_.elapsed() > 6000)) {
        return;
    }
    const QColor errorColour(255, 130, 115);
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(14);
    painter.setFont(font);
    const int step = painter.fontMetrics().height() + 1;
    const QRect panel(0, 0, size.width(), open ? size.height() * 2 / 5 : step + 12);
    const QRect line(10, panel.bottom() - step - 5, size.width() - 20, step);
    painter.fillRect(panel, QColor(16, 18, 22, open ? 235 : 180));
    painter.setPen(open ? QColor(130, 195, 255) : errorColour);
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(open ? "% " + typed_ + '_' : lastError_,
                                                      open ? Qt::ElideLeft : Qt::ElideRight, line.width()));
    int bottom = line.top() - 4;
    const decltype(lines_) hint{
        {Text::tr("Type a Tcl command. help lists them, Tab completes, and Esc closes this."), false}};
    const auto& shown = lines_.empty() ? hint : lines_;
    for (auto each = shown.rbegin(); open && each != shown.rend() && bottom > 0; ++each) {
        constexpr int flags = Qt::AlignBottom | Qt::TextWrapAnywhere;
        QRect used;
        painter.setPen(each->second ? errorColour : QColor(222, 225, 230));
        painter.drawText(QRect(10, bottom - size.height(), line.width(), size.height()), flags, each->first + ' ',
                         &used);
        bottom -= used.height();
    }
}

} // namespace corbel

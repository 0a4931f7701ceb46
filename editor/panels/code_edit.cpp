#include "panels/code_edit.h"

#include <QPainter>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace corbel {

namespace {

class TclHighlighter : public QSyntaxHighlighter {
public:
    TclHighlighter(QTextDocument* document, QStringList commands)
        : QSyntaxHighlighter(document), commands_(std::move(commands)) {}

protected:
    void highlightBlock(const QString& text) override {
        static const QRegularExpression firstWord(R"((?:^|[\[{;}])\s*([\w-]+))");
        // Later ones win. Each colour can be read in either theme.
        static const std::array<std::pair<QRegularExpression, QColor>, 5> rules{{
            {QRegularExpression(R"((?<![\w$-])-?\d+(\.\d*)?)"), {195, 115, 45}},
            {QRegularExpression(R"((?<=\s)-[a-z][\w-]*)"), {40, 150, 150}},
            {QRegularExpression(R"("(\\.|[^"\\])*")"), {85, 155, 65}},
            {QRegularExpression(R"(\$(\{[^}]*\}|[\w:]+))"), {190, 100, 195}},
            {QRegularExpression(R"((^|;)\s*#.*)"), {125, 135, 145}},
        }};
        for (const QRegularExpressionMatch& match : firstWord.globalMatch(text)) {
            if (commands_.contains(match.captured(1))) {
                colour(match, 1, {70, 135, 235});
            }
        }
        for (const auto& [pattern, tint] : rules) {
            for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
                colour(match, 0, tint);
            }
        }
    }

private:
    void colour(const QRegularExpressionMatch& match, int group, const QColor& tint) {
        setFormat(static_cast<int>(match.capturedStart(group)), static_cast<int>(match.capturedLength(group)), tint);
    }

    QStringList commands_;
};

} // namespace

CodeEdit::CodeEdit(const QStringList& commands) {
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setLineWrapMode(NoWrap);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    new TclHighlighter(document(), commands + QStringList{"else", "elseif"});
    gutter_->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEdit::fitGutter);
    connect(this, &QPlainTextEdit::textChanged, this, [this] { markError(0); });
}

void CodeEdit::markError(int line) {
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    QList<QTextEdit::ExtraSelection> marks;
    if (block.isValid()) {
        QTextEdit::ExtraSelection& mark = marks.emplace_back(QTextEdit::ExtraSelection{QTextCursor(block), {}});
        mark.format.setBackground(QColor(230, 60, 60, 80));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        setTextCursor(mark.cursor);
    }
    setExtraSelections(marks);
}

void CodeEdit::fitGutter() {
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10))) + 14;
    setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(QRect(contentsRect().topLeft(), QSize(width, contentsRect().height())));
}

void CodeEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    fitGutter();
}

void CodeEdit::keyPressEvent(QKeyEvent* event) {
    static const QRegularExpression indent(R"(^\s*)");
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    QPlainTextEdit::keyPressEvent(event);
    if (event->key() == Qt::Key_Return && event->modifiers() == Qt::NoModifier) {
        insertPlainText(indent.match(before).captured());
    }
}

bool CodeEdit::eventFilter(QObject* watched, QEvent* event) {
    if (watched != gutter_ || event->type() != QEvent::Paint) {
        return QPlainTextEdit::eventFilter(watched, event);
    }
    QPainter painter(gutter_);
    painter.fillRect(gutter_->rect(), palette().window());
    painter.setPen(palette().placeholderText().color());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > height()) {
            break;
        }
        painter.drawText(QRectF(0, line.top(), gutter_->width() - 6, line.height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
    return true;
}

} // namespace corbel

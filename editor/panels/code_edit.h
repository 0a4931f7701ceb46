// A text box for Tcl: highlighting, line numbers, and indentation that carries on.
#pragma once

#include <QPlainTextEdit>

namespace corbel {

class CodeEdit : public QPlainTextEdit {
public:
    /// `commands` are the words to show as commands.
    explicit CodeEdit(const QStringList& commands);

    /// Tints a line and goes to it. Line 0 clears the mark.
    void markError(int line);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitGutter();

    QWidget* gutter_ = new QWidget(this);
};

} // namespace corbel

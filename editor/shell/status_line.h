// The status bar: what the buttons will do, or a notice; and the cell under the pointer.
#pragma once

#include "shell/command_runner.h"

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace corbel {

class StatusLine : public QStatusBar {
public:
    StatusLine(Workspace& workspace, CommandRunner& runner);

private:
    void refresh();

    Workspace& workspace_;
    QLabel* hint_;
    QLabel* cell_;
    QToolButton* problems_;
    QToolButton* stop_;
    QToolButton* baking_;
    QString notice_;
    QTimer noticeTimer_;
};

} // namespace corbel

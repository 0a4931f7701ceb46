// The commands that open the import dialog and the model editor, and the progress that an import shows.
#pragma once

#include "shell/command_runner.h"

#include <QObject>

class QProgressDialog;

namespace corbel {

class ModelWindows : public QObject {
public:
    ModelWindows(Workspace& workspace, CommandRunner& runner, QWidget& window);
    ~ModelWindows() override;

private:
    /// One dialog after another, however many files were dropped.
    void importWaiting();
    bool showProgress(const QString& source);

    Workspace& workspace_;
    CommandRunner& runner_;
    QWidget& window_;
    QStringList waiting_;
    bool importing_ = false;
    std::unique_ptr<QProgressDialog> progress_;
};

} // namespace corbel

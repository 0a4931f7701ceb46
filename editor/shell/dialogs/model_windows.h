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
    struct Drop {
        QStringList paths;
        std::optional<Aim> aim; ///< Where a single model is to stand.
    };

    void importSoon(Drop drop);
    void importWaiting();
    /// These give the name of the model, if they have made just one.
    QString importOne(const QString& path);
    QString importMany(const QStringList& files);
    bool showProgress(const QString& source);

    Workspace& workspace_;
    CommandRunner& runner_;
    QWidget& window_;
    QList<Drop> waiting_;
    bool importing_ = false;
    std::unique_ptr<QProgressDialog> progress_;
};

} // namespace corbel

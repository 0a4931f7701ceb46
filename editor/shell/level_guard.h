// Tells the user, in banners, of whatever puts their work at risk: work left by a crash, a journal that cannot be
// written, a file changed by another program, and assets that have gone missing.
#pragma once

#include "document/recovery.h"
#include "shell/banners.h"
#include "shell/command_runner.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace corbel {

class LevelGuard : public QObject {
public:
    LevelGuard(Workspace& workspace, CommandRunner& runner, Banners& banners);

private:
    void showRecovery();
    void watchFile();
    void checkFile();
    void settleFile();
    void checkAssets();

    Workspace& workspace_;
    Document& document_;
    CommandRunner& runner_;
    Banners& banners_;
    Recovery recovery_;
    QFileSystemWatcher watcher_;
    QTimer pause_; ///< A program that saves a file touches it several times.
    QString watched_;
    bool assetsMissing_ = false;
};

} // namespace corbel

// The editor's window. It only puts the parts together: a feature adds a file and a command, not a method here.
#pragma once

#include "shell/asset_watcher.h"
#include "shell/command_actions.h"
#include "shell/dialogs/model_windows.h"
#include "shell/focus_guard.h"
#include "shell/guide.h"
#include "shell/layouts.h"
#include "shell/level_guard.h"
#include "shell/playtest.h"
#include "shell/prefab_watcher.h"
#include "shell/source_watcher.h"
#include "shell/wait_guard.h"
#include "views/grid_view.h"
#include "views/section_view.h"
#include "views/viewport.h"

#include <QMainWindow>

namespace corbel {

class MainWindow : public QMainWindow {
public:
    /// Starts with a new level. The workspace must outlive the window, and serves only one.
    explicit MainWindow(Workspace& workspace);

    Viewport& viewport() { return *viewport_; }
    GridView& gridView() { return *gridView_; }
    SectionView& sectionView() { return *sectionView_; }
    CommandRunner& runner() { return runner_; }
    const Playtest& playtest() const { return playtest_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addCommands();
    void showTitle();

    Workspace& workspace_;
    Viewport* viewport_ = new Viewport(workspace_);
    GridView* gridView_ = new GridView(workspace_);
    SectionView* sectionView_ = new SectionView(workspace_);
    Banners* banners_ = new Banners;
    CommandRunner runner_{workspace_, *this};
    LevelGuard levelGuard_{workspace_, runner_, *banners_};
    CommandActions actions_{workspace_, runner_, *this, {viewport_, gridView_, sectionView_}};
    Playtest playtest_{workspace_};
    ModelWindows modelWindows_{workspace_, runner_, *this};
    AssetWatcher watcher_{workspace_};
    SourceWatcher sourceWatcher_{workspace_};
    PrefabWatcher prefabWatcher_{workspace_, *banners_};
    Layouts layouts_{*this, workspace_.editor};
    Guide guide_{workspace_, *banners_};
    std::optional<WaitGuard> waitGuard_;
    std::optional<FocusGuard> focusGuard_;
};

} // namespace corbel

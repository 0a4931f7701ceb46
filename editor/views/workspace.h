// What the views and panels of one window share.
#pragma once

#include "bake/live_bake.h"
#include "hosting/remote_game.h"
#include "importing/model_shelf.h"
#include "importing/plugins.h"
#include "operations/scripts.h"
#include "render/frame.h"
#include "scene/scene.h"
#include "tools/toolbox.h"
#include "views/comparison.h"
#include "views/keymap.h"
#include "views/listening.h"
#include "views/playtests.h"
#include "views/survey.h"
#include "views/thumbnails.h"

#include <QElapsedTimer>

namespace corbel {

class Workspace {
public:
    /// Registers every command that needs no widget.
    Workspace();

    /// The level as shown, meshed and lit. That work is done here, so many edits between two frames cost one update.
    const Scene& scene();
    /// Whether the baker has light that the scene does not show yet.
    bool hasNewLight() const;
    /// Whether time passes in the view: while animations play, or something that moves by itself is selected.
    bool isAnimated() const;
    /// What both views show of playing: recorded runs, the path of a walk, and the arc of a jump.
    Overlay playOverlay() const;
    /// Runs a command for the user, and tells them if it fails.
    bool trigger(const Call& call) { return editor.succeeded(toolbox.trigger(call)); }

    Plugins plugins;
    Editor editor;
    Toolbox toolbox{withOperations(editor), plugins.tools};
    ModelShelf shelf{editor, plugins.modelEndings()};
    Scripts scripts{editor, ScriptProcess::Separate};
    Keymap keymap{editor.commands};
    Thumbnails thumbnails{editor};
    Survey survey{editor};
    Comparison comparison{editor};
    LiveBake bake{editor, LiveBake::Mode::FollowsEdits};
    Playtests playtests{editor};
    Listening listening{*this};

    DrawOptions drawOptions;
    bool showsStatistics = false;
    bool showsWalkability = false;
    bool animates = false;
    bool showsJump = false;
    bool usesTrackpad = false;      ///< Scrolling then moves the views, and edits only with Ctrl.
    std::optional<RemoteGame> walk; ///< The game in the viewport, while there is one.
    FrameStats lastFrame;
    double viewportAspect = 1.5;

private:
    /// They are registered before the toolbox's commands, since the menus list commands in that order.
    static Editor& withOperations(Editor& bare);
    void addViewCommands();
    void addQualityCommands();
    void addShadingCommands();
    void addScreenshotCommand();
    void addTrackpadCommand();

    Scene scene_{editor.world()};
    std::shared_ptr<const Lightmap> lightmap_; ///< The one that the scene shows.
    bool stale_ = true;
    QElapsedTimer animationClock_;
};

/// The type under which a material's name is dragged.
inline constexpr const char* materialMimeType = "application/x-corbel-material";
inline constexpr const char* modelMimeType = "application/x-corbel-model";

} // namespace corbel

#include "views/workspace.h"

#include "core/text.h"
#include "document/kind_editing.h"
#include "operations/objects.h"
#include "operations/operations.h"
#include "views/jump_guide.h"

#include <QSettings>

namespace corbel {

Editor& Workspace::withOperations(Editor& bare) {
    addOperations(bare);
    return bare;
}

Workspace::Workspace() {
    addPluginCommands(editor, plugins);
    comparison.addCommands();
    addShadingCommands();
    addViewCommands();
    addQualityCommands();
    addScreenshotCommand();
    addTrackpadCommand();
    animationClock_.start();
    QObject::connect(&editor.document, &Document::worldChanged, [this] { stale_ = true; });
    QObject::connect(&editor.document, &Document::replaced, [this] {
        scene_.show(World(1, 1)); // Or the last level's light would be carried over.
        stale_ = true;
    });
    QObject::connect(&bake, &LiveBake::warned, [this](const QString& text) {
        Q_EMIT scripts.printed(text + '\n', true);
        Q_EMIT editor.notice(text);
    });
    QObject::connect(&editor, &Editor::assetsChanged, [this] { ++scene_.assetRevision; });
}

void Workspace::addTrackpadCommand() {
    static constexpr const char* setting = "trackpad";
    usesTrackpad = QSettings().value(setting).toBool();
    editor.commands.add({.id = "window trackpad",
                         .title = Text::tr("I Use a Trackpad"),
                         .help = Text::tr("Has two fingers move the views. With Ctrl, they do what the wheel does."),
                         .parameters = {flagField("on", {}).optional()},
                         .menu = "edit/settings",
                         .checked = [this] { return usesTrackpad; },
                         .run =
                             [this](const Arguments& arguments) {
                                 usesTrackpad = arguments.has("on") ? arguments["on"].flag() : !usesTrackpad;
                                 QSettings().setValue(setting, usesTrackpad);
                                 Q_EMIT editor.viewChanged();
                                 return Value();
                             }});
}

bool Workspace::hasNewLight() const {
    const std::shared_ptr<const Lightmap> latest = bake.status().lightmap;
    if (latest && lightmap_) {
        return latest->clusters != lightmap_->clusters || latest->surfaces != lightmap_->surfaces ||
               latest->layers != lightmap_->layers;
    }
    return latest != lightmap_;
}

bool Workspace::isAnimated() const {
    bool isLively = false;
    forEachKindEditing([&]<typename T>(const KindEditing<T>& editing) {
        isLively =
            isLively || (editing.isLively && !editor.world().all<T>().empty() && !selectedOfKind<T>(editor).empty());
    });
    return animates || isLively;
}

Overlay Workspace::playOverlay() const {
    if (walk) {
        return playtests.showsPath ? pathOverlay(walk->path()) : Overlay();
    }
    Overlay overlay = playtests.overlay();
    if (showsJump && !scripts.running()) {
        overlay.add(jumpGuide(editor));
    }
    return overlay;
}

const Scene& Workspace::scene() {
    const RemoteGame* game = walk ? &*walk : playtests.review();
    if (game || scene_.stage()) {
        scene_.setStage(game ? std::optional(game->stage()) : std::nullopt);
    }
    if (!game) {
        scene_.time = isAnimated() ? static_cast<double>(animationClock_.elapsed() + 1) / 1000 : 0;
    }
    scene_.setModels(editor.models());
    scene_.folder = editor.document.folder();
    const std::shared_ptr<const Lightmap> before = std::exchange(lightmap_, bake.status().lightmap);
    if (stale_ || before != lightmap_) {
        stale_ = false;
        scene_.show(editor.document.shown(), lightmap_);
    }
    return scene_;
}

} // namespace corbel

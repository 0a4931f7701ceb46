#include "views/workspace.h"

#include "core/text.h"
#include "operations/operations.h"

namespace corbel {

Workspace::Workspace() {
    addOperations(editor);
    addViewCommands();
    QObject::connect(&editor.document, &Document::worldChanged, [this] { stale_ = true; });
    QObject::connect(&editor, &Editor::assetsChanged, [this] { ++scene_.assetRevision; });
}

const Scene& Workspace::scene() {
    if (std::exchange(stale_, false)) {
        scene_.show(editor.document.shown());
    }
    scene_.folder = editor.document.folder();
    return scene_;
}

void Workspace::addViewCommands() {
    const auto toggle = [this](const char* verb, const QString& title, const QString& help, const char* menu,
                               const char* key, const char* icon, bool& flag) {
        editor.commands.add({.id = std::string("view ") + verb,
                             .title = title,
                             .help = help,
                             .parameters = {flagField("on", {}).optional()},
                             .menu = menu,
                             .key = key,
                             .scope = KeyScope::View,
                             .icon = icon,
                             .checked = [&flag] { return flag; },
                             .run =
                                 [this, &flag](const Arguments& arguments) {
                                     flag = arguments.has("on") ? arguments["on"].flag() : !flag;
                                     Q_EMIT editor.viewChanged();
                                     return Value(flag);
                                 }});
    };
    toggle("bright", Text::tr("Full Bright"), Text::tr("Shows materials without lighting."), "view/shading", "B",
           "bright", drawOptions.fullBright);
    toggle("walkability", Text::tr("Walkability"),
           Text::tr("Marks where the player cannot get to, or back from, without jumping."), "view/shading", "V",
           "walkability", showsWalkability);
    toggle("wireframe", Text::tr("Wireframe"), Text::tr("Shows the level's triangles."), "view/debug", "", "",
           drawOptions.wireframe);
    toggle("clusters", Text::tr("Visible Clusters"),
           Text::tr("Tints each cluster that is drawn, and outlines those in the grid view."), "view/debug", "", "",
           drawOptions.tintClusters);
    toggle("statistics", Text::tr("Frame Statistics"), Text::tr("Shows what the last frame cost."), "view/debug", "",
           "", showsStatistics);
}

} // namespace corbel

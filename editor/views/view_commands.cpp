// The View menu's switches and qualities.
#include "core/text.h"
#include "game/trail_file.h"
#include "views/workspace.h"

#include <QSettings>

namespace corbel {

void Workspace::addQualityCommands() {
    const std::array titles{Text::tr("Low Quality"), Text::tr("Medium Quality"), Text::tr("High Quality")};
    const std::array helps{Text::tr("Draws no normal, specular or detail maps."),
                           Text::tr("Draws normal, specular and detail maps."),
                           Text::tr("Adds parallax, and finer shadows and filtering.")};
    for (int index = 0; index < 3; ++index) {
        const auto quality = static_cast<Quality>(index);
        if (QSettings().value("quality") == qualityWords()[index]) {
            drawOptions.quality = quality;
        }
        editor.commands.add({.id = "quality " + qualityWords()[index].toStdString(),
                             .title = titles[index],
                             .help = helps[index],
                             .menu = "view/quality",
                             .checked = [this, quality] { return drawOptions.quality == quality; },
                             .run =
                                 [this, quality, index](const Arguments&) {
                                     drawOptions.quality = quality;
                                     QSettings().setValue("quality", qualityWords()[index]);
                                     Q_EMIT editor.viewChanged();
                                     return Value();
                                 }});
    }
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
                                 [this, &flag, menu](const Arguments& arguments) {
                                     const bool on = arguments.has("on") ? arguments["on"].flag() : !flag;
                                     if (on &&
                                         std::string_view(menu) == "view/shading") { // These take each other's place.
                                         drawOptions.fullBright = false;
                                         drawOptions.lightOnly = false;
                                         drawOptions.texels = false;
                                     }
                                     flag = on;
                                     Q_EMIT editor.viewChanged();
                                     return Value(flag);
                                 }});
    };
    toggle("bright", Text::tr("Full Bright"), Text::tr("Shows materials without lighting."), "view/shading", "B",
           "bright", drawOptions.fullBright);
    toggle("light", Text::tr("Light Only"), Text::tr("Shows the light on plain grey, without materials."),
           "view/shading", "Shift+B", "", drawOptions.lightOnly);
    toggle("texels", Text::tr("Texel Density"), Text::tr("Shows the lightmap's texels as a chequerboard."),
           "view/shading", "", "", drawOptions.texels);
    toggle("walkability", Text::tr("Walkability"),
           Text::tr("Marks where the player cannot get to, or back from, without jumping."), "view/overlays", "V",
           "walkability", showsWalkability);
    toggle("animate", Text::tr("Play Animations"),
           Text::tr("Has models play their clips, lights flicker and rain fall in the editor."), "view/overlays", "J",
           "animate", animates);
    toggle("nets", Text::tr("Control Nets"),
           Text::tr("Shows the lines between the control points of the selected patch or curve."), "view/overlays",
           "Shift+H", "", editor.showsNets);
    toggle("trail", Text::tr("Path of the Last Playtest"),
           Text::tr("Draws the way that the player took on the grid view."), "play/trail", "", "", showsTrail);
    editor.addQuery("play trail",
                    Text::tr("The path of the last playtest: a list of stretches, each a list of points."), {},
                    [this](const World&, const Arguments&) { return trailValue(trail); });
    toggle("wireframe", Text::tr("Wireframe"), Text::tr("Shows the level's triangles."), "view/debug", "", "",
           drawOptions.wireframe);
    toggle("clusters", Text::tr("Visible Clusters"),
           Text::tr("Tints each cluster that is drawn, and outlines those in the grid view."), "view/debug", "", "",
           drawOptions.tintClusters);
    toggle("statistics", Text::tr("Frame Statistics"), Text::tr("Shows what the last frame cost."), "view/debug", "",
           "", showsStatistics);
}

} // namespace corbel

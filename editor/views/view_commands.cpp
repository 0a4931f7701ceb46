// The View menu's switches and qualities.
#include "core/text.h"
#include "formats/output_file.h"
#include "render/offscreen.h"
#include "views/workspace.h"

#include <QSettings>

namespace corbel {

void Workspace::addQualityCommands() {
    const std::array titles{Text::tr("Low Quality"), Text::tr("Medium Quality"), Text::tr("High Quality")};
    const std::array helps{Text::tr("Draws no normal, specular or detail maps."),
                           Text::tr("Adds those maps, reflections, shadows of what moves, bloom and smooth edges."),
                           Text::tr("Adds parallax, shafts of sunlight, and finer shadows, edges and filtering.")};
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

void Workspace::addShadingCommands() {
    const auto add = [this](Shading shading, const char* verb, const QString& title, const QString& help,
                            const char* key) {
        editor.commands.add({.id = std::string("view ") + verb,
                             .title = title,
                             .help = help,
                             .parameters = {flagField("on", {}).optional()},
                             .menu = "view/shading",
                             .key = key,
                             .scope = KeyScope::View,
                             .icon = shading == Shading::FullBright ? "bright" : "",
                             .checked = [this, shading] { return drawOptions.shading == shading; },
                             .run =
                                 [this, shading](const Arguments& arguments) {
                                     const bool wasOn = drawOptions.shading == shading;
                                     const bool on = arguments.has("on") ? arguments["on"].flag() : !wasOn;
                                     if (on != wasOn) {
                                         drawOptions.shading = on ? shading : Shading::Lit;
                                     }
                                     Q_EMIT editor.viewChanged();
                                     return Value(on);
                                 }});
    };
    add(Shading::FullBright, "bright", Text::tr("Full Bright"), Text::tr("Shows materials without lighting."), "B");
    add(Shading::LightOnly, "light", Text::tr("Light Only"),
        Text::tr("Shows the light on plain grey, without materials."), "Shift+B");
    add(Shading::Texels, "texels", Text::tr("Texel Density"),
        Text::tr("Shows the lightmap's texels as a chequerboard."), "");
    add(Shading::Brightness, "brightness", Text::tr("Brightness"),
        Text::tr("Shows how bright the picture is, in false colours."), "");
}

void Workspace::addScreenshotCommand() {
    constexpr int longestSide = 16384;
    Field quality =
        titledChoiceField("quality", Text::tr("Quality"),
                          {{"low", Text::tr("Low")}, {"medium", Text::tr("Medium")}, {"high", Text::tr("High")}});
    const auto save = [this](const Arguments& arguments) -> Result<Value> {
        const OutputFile output = outputOf(arguments, "screenshot");
        CORBEL_TRY(checkOutput(output));
        DrawOptions options = drawOptions;
        options.quality = static_cast<Quality>(qualityWords().indexOf(arguments["quality"].text()));
        options.hiding = editor.hiding();
        const QSize size(arguments["width"].integer(), arguments["height"].integer());
        const Result<QByteArray> png = screenshotOf(scene(), editor.camera, size, options);
        CORBEL_TRY(png);
        CORBEL_TRY(writeOutput(output, *png));
        return {};
    };
    editor.commands.add(
        {.id = "view screenshot",
         .title = Text::tr("Save Screenshot…"),
         .help = Text::tr("Draws what the camera sees into a PNG file of any size, without the editor's marks."),
         .parameters = {fileField(Text::tr("Picture"), FieldType::FileToSave, "png"),
                        integerField("width", Text::tr("Width"), 1, longestSide).option().optional(1920),
                        integerField("height", Text::tr("Height"), 1, longestSide).option().optional(1080),
                        quality.option().optional("high"), replaceField()},
         .capability = Capability::File,
         .menu = "view/screenshot",
         .key = "F12",
         .asksInForm = true,
         .run = save});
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

    toggle("walkability", Text::tr("Walkability"),
           Text::tr("Marks where the player cannot get to, or back from, and where jumps, ladders and water lead."),
           "view/overlays", "V", "walkability", showsWalkability);
    toggle("animate", Text::tr("Play Animations"),
           Text::tr("Has models play their clips, lights flicker, and water and particles move in the editor."),
           "view/overlays", "J", "animate", animates);
    toggle("nets", Text::tr("Control Nets"),
           Text::tr("Shows the lines between the control points of the selected patch or curve."), "view/overlays",
           "Shift+H", "", editor.showsNets);
    toggle("jump", Text::tr("Arc of a Jump"),
           Text::tr("Draws the player's jump from the pointer, the way that the camera looks."), "view/overlays",
           "Ctrl+Shift+J", "", showsJump);
    toggle("trail", Text::tr("Path of the Playtest"),
           Text::tr("Draws the way that the tester took, and where they died, fell or stuck."), "play/trail", "", "",
           playtests.showsPath);
    toggle("heat", Text::tr("Heat Map of All Runs"),
           Text::tr("Colours each square metre by the time that testers have spent there."), "play/trail", "", "",
           playtests.showsHeat);
    toggle("wireframe", Text::tr("Wireframe"), Text::tr("Shows the level's triangles."), "view/debug", "", "",
           drawOptions.wireframe);
    toggle("clusters", Text::tr("Visible Clusters"),
           Text::tr("Tints each cluster that is drawn, and outlines those in the grid view."), "view/debug", "", "",
           drawOptions.tintClusters);
    toggle("statistics", Text::tr("Frame Statistics"), Text::tr("Shows what the last frame cost."), "view/debug", "",
           "", showsStatistics);
}

} // namespace corbel

#include "operations/sky_commands.h"

#include "assets/image_file.h"
#include "core/text.h"
#include "lighting/daylight.h"

namespace corbel {
namespace {

/// A panorama has its own sun, and turns with it.
void moveSun(WorldSettings& settings, const Arguments& arguments) {
    const double yaw = arguments["yaw"].number();
    if (settings.skyKind == SkyKind::Panorama) {
        settings.panoramaYaw = wrapDegrees(snapped(settings.panoramaYaw + yaw - settings.sunYaw));
        settings.sunYaw = yaw;
        return;
    }
    settings.sunYaw = yaw;
    settings.sunPitch = arguments["pitch"].number();
    fitDaylight(settings);
}

Result<Value> importPanorama(Editor& editor, const Arguments& arguments) {
    const QString brush = editor.brush;
    Result<Value> name = editor.run({"material import", {{"path", arguments["path"]}}});
    CORBEL_TRY(name);
    CORBEL_TRY(editor.run({"brush set", {{"material", brush}}}));
    CORBEL_TRY(editor.runAll(Text::tr("Change Sky"), {{"world set", {{"name", "panorama"}, {"value", *name}}},
                                                      {"world set", {{"name", "sky-kind"}, {"value", "panorama"}}}}));
    return name;
}

void addPresetCommands(Editor& editor) {
    const std::array words{"noon", "dusk", "night", "overcast"};
    const std::array titles{Text::tr("Noon"), Text::tr("Dusk"), Text::tr("Night"), Text::tr("Overcast")};
    const std::array helps{Text::tr("Sets the sky, the air and the exposure for a fair day."),
                           Text::tr("Sets them for a low, golden sun."), Text::tr("Sets them for moonlight and mist."),
                           Text::tr("Sets them for a grey day with no shadows.")};
    for (int index = 0; index < std::ssize(words); ++index) {
        editor.addEdit({.id = std::string("sky ") + words[index],
                        .title = titles[index],
                        .help = helps[index],
                        .menu = "light/sky"},
                       [index](World& world, const Arguments&) -> Result<Value> {
                           applyPreset(world.editSettings(), static_cast<SkyPreset>(index));
                           return {};
                       });
    }
}

} // namespace

void followSetting(WorldSettings& settings, const WorldSettings& before, const std::string& name,
                   const QString& folder) {
    const bool isPanorama = settings.skyKind == SkyKind::Panorama;
    if (name == "hour" && !isPanorama) {
        placeSunByHour(settings);
    }
    if (name == "panorama-yaw" && isPanorama) {
        settings.sunYaw = wrapDegrees(snapped(settings.sunYaw + settings.panoramaYaw - before.panoramaYaw));
    }
    const bool isWeather = name == "hour" || name == "clouds" || name == "haze";
    if (name == "sky-kind" || (isPanorama ? name == "panorama" : isWeather)) {
        fitDaylight(settings, folder);
    }
}

void addSkyCommands(Editor& editor) {
    addPresetCommands(editor);
    Field yaw = propertyNamed<WorldSettings>("sun-yaw").field;
    Field pitch = propertyNamed<WorldSettings>("sun-pitch").field;
    yaw.name = "yaw";
    pitch.name = "pitch";
    editor.addEdit(
        {.id = "sky sun",
         .title = Text::tr("Move the Sun"),
         .help = Text::tr("Moves the sun. A physical sky takes its colours from that, and a panorama turns."),
         .parameters = {yaw, pitch}},
        [](World& world, const Arguments& arguments) -> Result<Value> {
            moveSun(world.editSettings(), arguments);
            return {};
        });
    editor.commands.add(
        {.id = "sky panorama",
         .title = Text::tr("Sky from a Panorama…"),
         .help = Text::tr("Copies an image into the level's folder, and makes it the sky and the daylight."),
         .parameters = {fileField(Text::tr("Images"), FieldType::FileToOpen, imageEndings().join(' '))},
         .capability = Capability::File,
         .menu = "light/sky",
         .run = std::bind_front(importPanorama, std::ref(editor))});
}

} // namespace corbel

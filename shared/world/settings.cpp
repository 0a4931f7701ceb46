#include "world/settings.h"

#include "core/text.h"

namespace corbel {

namespace {

Properties<WorldSettings> withPlayerClips(Properties<WorldSettings> all) {
    const std::array titles{Text::tr("Standing"), Text::tr("Walking"),  Text::tr("Running"),
                            Text::tr("Jumping"),  Text::tr("Falling"),  Text::tr("Crouching"),
                            Text::tr("Sneaking"), Text::tr("Climbing"), Text::tr("Swimming")};
    for (std::size_t index = 0; index < activityWords.size(); ++index) {
        all.push_back({.field = textField(std::string("player-clip-") + activityWords[index], titles[index]),
                       .get = [index](const WorldSettings& settings) { return Value(settings.playerClips[index]); },
                       .set = [index](WorldSettings& settings,
                                      const Value& value) { settings.playerClips[index] = value.text(); },
                       .isShown = [](const WorldSettings& settings) { return !settings.playerModel.isEmpty(); }});
    }
    return all;
}

} // namespace

const Properties<WorldSettings>& WorldSettings::properties() {
    using S = WorldSettings;
    const auto metres = [](std::string name, QString label, double min, double max) {
        return numberField(std::move(name), std::move(label), min, max, Text::tr("m"), 0.05);
    };
    const auto density = [](std::string name, QString label) {
        return numberField(std::move(name), std::move(label), 0, 2, Text::tr("/m"), 0.005);
    };
    const auto isPhysical = [](const S& settings) { return settings.skyKind == SkyKind::Physical; };
    const auto isPanorama = [](const S& settings) { return settings.skyKind == SkyKind::Panorama; };
    const auto hasMist = [](const S& settings) { return settings.mist > 0; };
    const Field skyKindField = titledChoiceField(
        "sky-kind", Text::tr("Sky"),
        {{"plain", Text::tr("Plain")}, {"physical", Text::tr("Physical")}, {"panorama", Text::tr("Panorama")}});
    const Field toneCurveField = titledChoiceField("tone-curve", Text::tr("Tone curve"),
                                                   {{"plain", Text::tr("Plain")}, {"filmic", Text::tr("Filmic")}});
    const Field viewField = titledChoiceField(
        "player-view", Text::tr("View"), {{"first", Text::tr("First person")}, {"third", Text::tr("Third person")}});
    const auto sound = [](const char* name, const QString& label, QString S::*member) {
        return property(typedField(name, label, FieldType::Sound).optional(), member).naming(AssetKind::Sound);
    };
    static const Properties<S> all = withPlayerClips({
        property(textField("title", Text::tr("Title")), &S::title),
        property(metres("cell-size", Text::tr("Cell size"), 0.1, 4), &S::cellSize).baked(),
        property(typedField("ambient", Text::tr("Ambient light"), FieldType::Colour), &S::ambient),
        property(typedField("sky", Text::tr("Sky light"), FieldType::Colour), &S::sky).baked(),
        property(typedField("sun-color", Text::tr("Sun colour"), FieldType::Colour), &S::sunColour).baked(),
        property(numberField("sun-strength", Text::tr("Sun strength"), 0, 100), &S::sunStrength).baked(),
        property(angleField("sun-yaw", Text::tr("Sun yaw")), &S::sunYaw).baked(),
        property(numberField("sun-pitch", Text::tr("Sun pitch"), 1, 90, QStringLiteral("°"), 5), &S::sunPitch).baked(),
        property(skyKindField, &S::skyKind).baked(),
        property(numberField("hour", Text::tr("Hour"), 0, 24, {}, 0.25), &S::hour).shown(isPhysical),
        property(numberField("clouds", Text::tr("Clouds"), 0, 1, {}, 0.05), &S::clouds)
            .baked(isPhysical)
            .shown(isPhysical),
        property(numberField("haze", Text::tr("Haze"), 0, 1, {}, 0.05), &S::haze).baked(isPhysical).shown(isPhysical),
        property(typedField("panorama", Text::tr("Panorama"), FieldType::Material).optional(), &S::panorama)
            .naming(AssetKind::Image)
            .baked(isPanorama)
            .shown(isPanorama),
        property(angleField("panorama-yaw", Text::tr("Panorama yaw")), &S::panoramaYaw)
            .baked(isPanorama)
            .shown(isPanorama),
        property(density("fog", Text::tr("Fog")), &S::fog),
        property(density("mist", Text::tr("Ground mist")), &S::mist),
        property(heightField("mist-level", Text::tr("Mist level")), &S::mistLevel).shown(hasMist),
        property(metres("mist-fade", Text::tr("Mist fades in"), 0.05, 1000), &S::mistFade).shown(hasMist),
        property(typedField("fog-color", Text::tr("Fog colour"), FieldType::Colour), &S::fogColour),
        property(density("shafts", Text::tr("Sun shafts")), &S::shafts),
        property(numberField("exposure", Text::tr("Exposure"), -10, 10, Text::tr("EV"), 0.25), &S::exposure),
        property(toneCurveField, &S::toneCurve),
        property(numberField("bloom", Text::tr("Bloom"), 0, 1, {}, 0.01), &S::bloom),
        property(numberField("bake-density", Text::tr("Texels a metre"), 0.25, 1024, {}, 2), &S::bakeDensity).baked(),
        property(integerField("bake-samples", Text::tr("Samples"), 16, 16384), &S::bakeSamples).baked(),
        property(integerField("bake-bounces", Text::tr("Bounces"), 0, 1000), &S::bakeBounces).baked(),
        property(metres("player-height", Text::tr("Player height"), 0.2, 10), &S::playerHeight),
        property(metres("player-width", Text::tr("Player width"), 0.1, 4), &S::playerWidth),
        property(numberField("player-speed", Text::tr("Player speed"), 0.1, 30, Text::tr("m/s"), 0.5), &S::playerSpeed),
        property(metres("player-step", Text::tr("Tallest step"), 0, 2), &S::playerStep),
        property(numberField("player-slope", Text::tr("Steepest slope"), 0, 80, QStringLiteral("°"), 1),
                 &S::playerSlope),
        property(numberField("player-run", Text::tr("Running speed"), 0.1, 30, Text::tr("m/s"), 0.5), &S::playerRun),
        property(metres("player-jump", Text::tr("Jump height"), 0, 20), &S::playerJump),
        property(numberField("gravity", Text::tr("Gravity"), 0.5, 100, Text::tr("m/s²"), 1), &S::gravity),
        property(flagField("player-weapon", Text::tr("Has a weapon")), &S::playerWeapon),
        property(textField("player-model", Text::tr("Model")).optional(), &S::playerModel).naming(AssetKind::Model),
        property(viewField, &S::playerView),
        property(flagField("actor-detours", Text::tr("Actors take detours")), &S::actorDetours),
        sound("music", Text::tr("Music"), &S::music),
        sound("ambience", Text::tr("Ambience"), &S::ambience),
        property(textField("export-on-save", Text::tr("Export on each save to")).optional(), &S::exportOnSave),
        pairsProperty(typedField("godot-scenes", Text::tr("Godot scenes for classes"), FieldType::Pairs),
                      &S::godotScenes),
    });
    return all;
}

} // namespace corbel

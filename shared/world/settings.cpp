#include "world/settings.h"

#include "core/text.h"

namespace corbel {

const Properties<WorldSettings>& WorldSettings::properties() {
    using S = WorldSettings;
    const auto metres = [](std::string name, QString label, double min, double max) {
        return numberField(std::move(name), std::move(label), min, max, Text::tr("m"), 0.05);
    };
    static const Properties<S> all{
        property(textField("title", Text::tr("Title")), &S::title),
        property(metres("cell-size", Text::tr("Cell size"), 0.1, 4), &S::cellSize).baked(),
        property(typedField("ambient", Text::tr("Ambient light"), FieldType::Colour), &S::ambient),
        property(typedField("sky", Text::tr("Sky light"), FieldType::Colour), &S::sky).baked(),
        property(typedField("sun-color", Text::tr("Sun colour"), FieldType::Colour), &S::sunColour).baked(),
        property(numberField("sun-strength", Text::tr("Sun strength"), 0, 100), &S::sunStrength).baked(),
        property(angleField("sun-yaw", Text::tr("Sun yaw")), &S::sunYaw).baked(),
        property(numberField("sun-pitch", Text::tr("Sun pitch"), 1, 90, QStringLiteral("°"), 5), &S::sunPitch).baked(),
        property(numberField("exposure", Text::tr("Exposure"), -10, 10, Text::tr("EV"), 0.25), &S::exposure),
        property(numberField("bake-density", Text::tr("Texels a metre"), 0.25, 1024, {}, 2), &S::bakeDensity).baked(),
        property(integerField("bake-samples", Text::tr("Samples"), 16, 16384), &S::bakeSamples).baked(),
        property(integerField("bake-bounces", Text::tr("Bounces"), 0, 1000), &S::bakeBounces).baked(),
        property(metres("player-height", Text::tr("Player height"), 0.2, 10), &S::playerHeight),
        property(metres("player-width", Text::tr("Player width"), 0.1, 4), &S::playerWidth),
        property(numberField("player-speed", Text::tr("Player speed"), 0.1, 30, Text::tr("m/s"), 0.5), &S::playerSpeed),
        property(metres("player-step", Text::tr("Tallest step"), 0, 2), &S::playerStep),
        property(numberField("player-slope", Text::tr("Steepest slope"), 0, 80, QStringLiteral("°"), 1),
                 &S::playerSlope),
    };
    return all;
}

} // namespace corbel

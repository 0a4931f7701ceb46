#include "world/objects/light.h"

namespace corbel {

namespace {

constexpr double mostPower = 1e6;
constexpr double leastRange = 0.1;
constexpr double mostRange = 1000;
constexpr double mostRadius = 100;

bool isSpot(const Light& light) {
    return light.kind == LightKind::Spot;
}

bool isLocal(const Light& light) {
    return light.kind != LightKind::Directional;
}

bool isAimed(const Light& light) {
    return light.kind != LightKind::Point;
}

bool isLocalAndDynamic(const Light& light) {
    return isLocal(light) && light.isDynamic();
}

bool hasPicture(const Light& light) {
    return isLocal(light) && !light.projects.isEmpty();
}

Field lightKindField() {
    return titledChoiceField(
        "kind", Text::tr("Kind"),
        {{"point", Text::tr("Point")}, {"spot", Text::tr("Spot")}, {"directional", Text::tr("Directional")}});
}

Field lightModeField() {
    return titledChoiceField("mode", Text::tr("Mode"),
                             {{"baked", Text::tr("Baked")}, {"dynamic", Text::tr("Dynamic")}});
}

} // namespace

Light::Light(const Lamp& lamp)
    : Holdable{{{.position = lamp.position, .yaw = lamp.yaw, .pitch = lamp.pitch, .roll = lamp.roll}, lamp.id}},
      kind(lamp.kind), colour(lamp.colour), power(lamp.power), range(lamp.range), size(lamp.size), mode(lamp.mode),
      shadows(lamp.shadows), cone(lamp.cone), projects(lamp.projects), flicker(lamp.flicker), pulse(lamp.pulse),
      period(lamp.period), path(lamp.path), speed(lamp.speed) {}

const Properties<Light>& Light::properties() {
    static const Properties<Light> all = withHold<Light>({
        property(lightKindField(), &Light::kind).baked(),
        propertyOf<Light>(placementField("position"), &Light::position).baked(),
        property(typedField("color", Text::tr("Colour"), FieldType::Colour), &Light::colour).baked(),
        property(numberField("power", Text::tr("Power"), 0, mostPower, Text::tr("W"), 10), &Light::power).baked(),
        property(numberField("range", Text::tr("Range"), leastRange, mostRange, Text::tr("m"), 1), &Light::range)
            .baked()
            .shown(isLocal),
        property(numberField("size", Text::tr("Size"), 0, mostRadius, Text::tr("m"), 0.05), &Light::size)
            .baked()
            .shown(isLocal),
        property(lightModeField(), &Light::mode).shown(isLocal),
        property(flagField("shadows", Text::tr("Shadows")), &Light::shadows).baked(),
        propertyOf<Light>(placementField("yaw"), &Light::yaw).baked(isSpot).shown([](const Light& light) {
            return isAimed(light) || hasPicture(light);
        }),
        propertyOf<Light>(placementField("pitch"), &Light::pitch).baked(isSpot).shown(isAimed),
        propertyOf<Light>(placementField("roll"), &Light::roll).shown([](const Light& light) {
            return isSpot(light) && hasPicture(light);
        }),
        property(numberField("cone", Text::tr("Cone"), 1, 179, QStringLiteral("°"), 5), &Light::cone)
            .baked(isSpot)
            .shown(isSpot),
        property(flagField("on", Text::tr("On")), &Light::on),
        property(typedField("projects", Text::tr("Projects"), FieldType::Material).optional(), &Light::projects)
            .naming(AssetKind::Image)
            .shown(isLocalAndDynamic),
        property(flagField("switchable", Text::tr("Switchable in play")), &Light::switchable)
            .baked()
            .shown(std::not_fn(&Light::isDynamic)),
        property(numberField("flicker", Text::tr("Flicker"), 0, 1), &Light::flicker).baked(),
        property(numberField("pulse", Text::tr("Pulse"), 0, 1), &Light::pulse).baked(),
        property(numberField("period", Text::tr("Period"), 0.05, 3600, Text::tr("s"), 0.25), &Light::period)
            .shown([](const Light& light) { return light.pulse > 0; }),
        property(idField("path", Text::tr("Travels along")), &Light::path).shown(isLocalAndDynamic),
        property(numberField("speed", Text::tr("Speed"), 0, 100, Text::tr("m/s"), 0.5), &Light::speed)
            .shown([](const Light& light) { return isLocalAndDynamic(light) && light.path != 0; }),
    });
    return all;
}

void Light::transform(const Motion& motion) {
    apply({.matrix = motion.matrix});
    const double growth = std::cbrt(std::abs(glm::determinant(motion.matrix)));
    if (motion.reshapes && isLocal(*this) && std::abs(growth - 1) > 1e-9) {
        range = std::clamp(snapped(range * growth), leastRange, mostRange);
        size = std::min(snapped(size * growth), mostRadius);
        power = std::min(snapped(power * growth * growth), mostPower);
    }
}

void Light::addSurfaces(const WorldSettings& /*settings*/, SurfaceRecipes& recipes) const {
    const Figure bulb{
        .kind = FigureKind::Sphere, .placement = {.position = position, .scale = 0.24}, .colour = hue(), .glows = true};
    recipes.push_back({.role = {.owner = id, .shown = Shown::InEditor}, .form = bulb});
}

std::optional<Lamp> Light::lamp() const {
    if (!on && !isSwitched()) {
        return std::nullopt;
    }
    return Lamp{.id = id,
                .kind = kind,
                .position = position,
                .colour = colour,
                .power = on ? power : 0,
                .range = range,
                .size = size,
                .mode = isDynamic() ? LightMode::Dynamic : LightMode::Baked,
                .shadows = shadows,
                .yaw = yaw,
                .pitch = pitch,
                .roll = roll,
                .cone = cone,
                .isSwitched = isSwitched(),
                .flicker = flicker,
                .pulse = pulse,
                .period = period,
                .projects = projects,
                .path = path,
                .speed = speed};
}

Vec3 Light::hue() const {
    return colour / std::max({colour.x, colour.y, colour.z, 1e-3});
}

} // namespace corbel

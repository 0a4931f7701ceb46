#include "world/objects/particles.h"

#include "core/text.h"

namespace corbel {

Particles Particles::preset(ParticleKind kind) {
    switch (kind) {
    case ParticleKind::Smoke:
        return {.kind = kind,
                .rate = 9,
                .life = 4,
                .speed = 0.5,
                .spread = 12,
                .gravity = -0.08,
                .swirl = 0.25,
                .size = 0.35,
                .growth = 4.5,
                .colour = Vec3(0.4),
                .glow = 0,
                .opacity = 0.3};
    case ParticleKind::Sparks:
        return {.kind = kind,
                .area = Vec3(0.05),
                .rate = 40,
                .life = 0.9,
                .speed = 3.2,
                .spread = 40,
                .gravity = 9.8,
                .swirl = 0,
                .size = 0.014,
                .growth = 0.5,
                .colour = {1, 0.45, 0.12},
                .glow = 12,
                .opacity = 1};
    case ParticleKind::Dust:
        return {.kind = kind,
                .area = {4, 3, 4},
                .rate = 50,
                .life = 8,
                .speed = 0.04,
                .spread = 180,
                .gravity = 0,
                .swirl = 0.12,
                .size = 0.016,
                .growth = 1,
                .colour = {1, 0.95, 0.85},
                .glow = 0,
                .opacity = 0.9};
    case ParticleKind::Rain:
        return {.kind = kind,
                .area = {16, 0, 16},
                .rate = 3500,
                .life = 1.2,
                .speed = -8,
                .spread = 2,
                .gravity = 0,
                .swirl = 0,
                .size = 0.008,
                .growth = 1,
                .colour = {0.85, 0.9, 1},
                .glow = 0,
                .opacity = 0.45};
    default:
        return {};
    }
}

const Properties<Particles>& Particles::properties() {
    const Field kindField = titledChoiceField("kind", Text::tr("Kind"),
                                              {{"fire", Text::tr("Fire", "flames")},
                                               {"smoke", Text::tr("Smoke")},
                                               {"sparks", Text::tr("Sparks")},
                                               {"dust", Text::tr("Dust")},
                                               {"rain", Text::tr("Rain")}});
    Field areaField = typedField("extent", Text::tr("Extent"), FieldType::Point);
    areaField.min = 0;
    areaField.max = 1000;
    static const Properties<Particles> all = withHeader<Particles>({
        property(kindField, &Particles::kind),
        property(flagField("on", Text::tr("On")), &Particles::on),
        propertyOf<Particles>(placementField("position"), &Particles::position),
        propertyOf<Particles>(placementField("yaw"), &Particles::yaw),
        propertyOf<Particles>(placementField("pitch"), &Particles::pitch),
        propertyOf<Particles>(placementField("roll"), &Particles::roll),
        property(areaField, &Particles::area),
        property(numberField("rate", Text::tr("Rate"), 0, 100000, Text::tr("/s"), 5), &Particles::rate),
        property(numberField("life", Text::tr("Life"), 0.05, 60, Text::tr("s")), &Particles::life),
        property(numberField("speed", Text::tr("Speed"), -100, 100, Text::tr("m/s")), &Particles::speed),
        property(numberField("spread", Text::tr("Spread"), 0, 180, QStringLiteral("°"), 5), &Particles::spread),
        property(numberField("gravity", Text::tr("Gravity"), -100, 100, Text::tr("m/s²")), &Particles::gravity),
        property(numberField("swirl", Text::tr("Swirl"), 0, 10, Text::tr("m"), 0.05), &Particles::swirl),
        property(numberField("size", Text::tr("Size"), 0.001, 50, Text::tr("m"), 0.02), &Particles::size),
        property(numberField("growth", Text::tr("Growth"), 0, 50), &Particles::growth),
        property(typedField("color", Text::tr("Colour"), FieldType::Colour), &Particles::colour),
        property(numberField("glow", Text::tr("Glow"), 0, 1000, {}, 0.5), &Particles::glow),
        property(numberField("opacity", Text::tr("Opacity"), 0, 1, {}, 0.05), &Particles::opacity),
    });
    return all;
}

void Particles::addSurfaces(const WorldSettings& /*settings*/, SurfaceRecipes& recipes) const {
    const Vec3 violet(0.6, 0.35, 0.9);
    const Figure bead{.kind = FigureKind::Sphere,
                      .placement = {.position = position, .scale = 0.12},
                      .colour = violet,
                      .glows = true};
    recipes.push_back({.role = {.owner = id, .shown = Shown::InEditor}, .form = bead});
}

Box Particles::reach() const {
    const Box start = transformed({area / -2.0, area / 2.0}, matrix());
    const Vec3 flight = axes()[1] * (speed * life);
    const Vec3 fall(0, -gravity * life * life / 2, 0);
    Box all = start;
    for (const Vec3& move : {flight, fall, flight + fall}) {
        all.add(Box{start.min + move, start.max + move});
    }
    const double astray = 2 * std::sin(glm::radians(spread) / 2) * std::abs(speed) * life;
    return all.grown(astray + swirl + size * std::max(growth, 1.0));
}

} // namespace corbel

#include "world/objects/sound.h"

#include "core/text.h"

namespace corbel {

namespace {

constexpr double widestSoundArea = 10000;

} // namespace

const Properties<Sound>& Sound::properties() {
    const Field kindField = titledChoiceField(
        "kind", Text::tr("Kind"),
        {{"point", Text::tr("From a point")}, {"ambience", Text::tr("Ambience")}, {"music", Text::tr("Music")}});
    Field areaField = typedField("extent", Text::tr("Extent"), FieldType::Point);
    areaField.min = 0;
    areaField.max = widestSoundArea;
    static const Properties<Sound> all = withHeader<Sound>({
        property(typedField("sound", Text::tr("Sound"), FieldType::Sound), &Sound::file).naming(AssetKind::Sound),
        property(kindField, &Sound::kind),
        property(flagField("loop", Text::tr("Loop")), &Sound::loops).shown(std::not_fn(&Sound::fillsArea)),
        property(flagField("on", Text::tr("On")), &Sound::on).shown(std::not_fn(&Sound::playsOnce)),
        property(numberField("volume", Text::tr("Volume"), 0, 4), &Sound::volume),
        property(numberField("rate", Text::tr("Rate"), 0.25, 4, QStringLiteral("×"), 0.05), &Sound::rate),
        property(numberField("range", Text::tr("Range"), 0.1, 1000, Text::tr("m"), 1), &Sound::range),
        propertyOf<Sound>(placementField("position"), &Sound::position),
        propertyOf<Sound>(placementField("yaw"), &Sound::yaw).shown(&Sound::fillsArea),
        property(areaField, &Sound::area).shown(&Sound::fillsArea),
    });
    return all;
}

void Sound::transform(const Motion& motion) {
    const glm::dmat3 sides = glm::dmat3(motion.matrix) * axes();
    apply(motion);
    static_cast<Placement&>(*this) = {.position = position, .yaw = yaw};
    for (int axis = 0; axis < 3; ++axis) {
        if (const double growth = glm::length(sides[axis]); std::abs(growth - 1) > 1e-9) {
            area[axis] = std::min(snapped(area[axis] * growth), widestSoundArea);
        }
    }
}

void Sound::addSurfaces(const WorldSettings& /*settings*/, SurfaceRecipes& recipes) const {
    const Vec3 teal(0.1, 0.75, 0.65);
    const Figure bead{
        .kind = FigureKind::Sphere, .placement = {.position = position, .scale = 0.16}, .colour = teal, .glows = true};
    recipes.push_back({.role = {.owner = id, .shown = Shown::InEditor}, .form = bead});
}

double Sound::distanceTo(const Vec3& point) const {
    const Vec3 half = fillsArea() ? area / 2.0 : Vec3();
    return Box{-half, half}.distanceTo((point - position) * axes());
}

} // namespace corbel

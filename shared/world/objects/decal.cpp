#include "world/objects/decal.h"

#include "core/text.h"

namespace corbel {
namespace {

constexpr double smallestDecal = 0.01;
constexpr double largestDecal = 100;

} // namespace

const Properties<Decal>& Decal::properties() {
    const auto side = [](const char* name, const QString& title) {
        return numberField(name, title, smallestDecal, largestDecal, Text::tr("m"), 0.25);
    };
    static const Properties<Decal> all = withHeader<Decal>({
        property(typedField("material", Text::tr("Material"), FieldType::Material), &Decal::material)
            .naming(AssetKind::Material),
        propertyOf<Decal>(placementField("position"), &Decal::position),
        propertyOf<Decal>(placementField("yaw"), &Decal::yaw),
        propertyOf<Decal>(placementField("pitch"), &Decal::pitch),
        propertyOf<Decal>(placementField("roll"), &Decal::roll),
        property(side("width", Text::tr("Width")), &Decal::width),
        property(side("height", Text::tr("Height")), &Decal::height),
        property(side("depth", Text::tr("Depth")), &Decal::depth),
        property(numberField("opacity", Text::tr("Opacity"), 0, 1, {}, 0.05), &Decal::opacity),
    });
    return all;
}

void Decal::transform(const Motion& motion) {
    const glm::dmat3 sides = glm::dmat3(motion.matrix) * axes();
    apply({.matrix = motion.matrix});

    const auto resize = [&](double& size, int axis) {
        if (const double growth = glm::length(sides[axis]); motion.reshapes && std::abs(growth - 1) > 1e-9) {
            size = std::clamp(snapped(size * growth), smallestDecal, largestDecal);
        }
    };
    resize(width, 0);
    resize(height, 1);
    resize(depth, 2);
}

} // namespace corbel

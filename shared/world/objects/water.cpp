#include "world/objects/water.h"

#include "core/text.h"

namespace corbel {
namespace {

constexpr double narrowestWater = 0.05;
constexpr double widestWater = 10000;

} // namespace

const Properties<Water>& Water::properties() {
    const auto side = [](const char* name, const QString& title) {
        return numberField(name, title, narrowestWater, widestWater, Text::tr("m"), 0.5);
    };
    static const Properties<Water> all = withHeader<Water>({
        propertyOf<Water>(placementField("position"), &Water::position),
        propertyOf<Water>(placementField("yaw"), &Water::yaw),
        property(side("width", Text::tr("Width")), &Water::width),
        property(side("depth", Text::tr("Depth")), &Water::depth),
        property(typedField("color", Text::tr("Colour"), FieldType::Colour), &Water::colour),
        property(numberField("clarity", Text::tr("Clarity"), 0.01, 1000, Text::tr("m"), 0.25), &Water::clarity),
        property(numberField("murk", Text::tr("Murk"), 0, 1, {}, 0.05), &Water::murk),
        property(numberField("ripples", Text::tr("Ripples"), 0, 1, {}, 0.05), &Water::ripples),
    });
    return all;
}

void Water::transform(const Motion& motion) {
    const glm::dmat3 sides = glm::dmat3(motion.matrix) * axes();
    apply(motion);
    static_cast<Placement&>(*this) = {.position = position, .yaw = yaw};

    const auto resized = [](double size, const Vec3& side) {
        const double growth = glm::length(side);
        return std::abs(growth - 1) < 1e-9 ? size : std::clamp(snapped(size * growth), narrowestWater, widestWater);
    };
    width = resized(width, sides[0]);
    depth = resized(depth, sides[2]);
}

std::array<Vec3, 4> Water::corners() const {
    const Vec3 right = axes()[0] * (width / 2);
    const Vec3 back = axes()[2] * (depth / 2);
    return {position - right - back, position - right + back, position + right + back, position + right - back};
}

Box Water::bounds() const {
    Box box;
    for (const Vec3& corner : corners()) {
        box.add(corner);
    }
    return box;
}

bool Water::covers(const Vec3& point) const {
    const Vec3 own = (point - position) * axes();
    return std::abs(own.x) <= width / 2 && std::abs(own.z) <= depth / 2;
}

Vec3 Water::density() const {
    constexpr double darkest = 1e-3;
    return -glm::log(glm::clamp(colour, darkest, 1.0)) / clarity;
}

} // namespace corbel

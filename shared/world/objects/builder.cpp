#include "world/objects/builder.h"

namespace corbel {

Result<> Builder::checkPlacement(double radius) const {
    const Vec3 growth = glm::abs(stretch) * scale;
    if (glm::any(glm::lessThan(glm::abs(stretch), Vec3(smallestScale)))) {
        return fail(Text::tr("A stretch must be at least %1 along each axis.").arg(smallestScale));
    }
    if (glm::length(position) + radius * std::max({growth.x, growth.y, growth.z}) > masonryReach) {
        return fail(Text::tr("Masonry must stay within %1 m of the grid's corner.").arg(masonryReach));
    }
    return {};
}

Field lengthField(std::string name, QString title, double least, double most, double step) {
    return numberField(std::move(name), std::move(title), least, most, Text::tr("m"), step);
}

Field coordinatesField(std::string name) {
    return typedField(std::move(name), {}, FieldType::Numbers);
}

std::optional<glm::dmat4> moveOrTilt(Placement& placement, const Motion& motion) {
    const glm::dmat4 whole = motion.matrix * placement.matrix();
    const double tilt = glm::length(ground(Vec3(whole[1]))) + std::abs(whole[0].y) + std::abs(whole[2].y);
    constexpr double rounding = 1e-7; // Angles are kept to a millionth of a degree.
    if (tilt > rounding || whole[1].y <= 0) {
        placement.apply(reshaping(motion));
        return std::nullopt;
    }
    placement = {};
    return whole;
}

} // namespace corbel

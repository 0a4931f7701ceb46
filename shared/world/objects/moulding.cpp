#include "world/objects/moulding.h"

#include "world/masonry/outline.h"

namespace corbel {

namespace {

constexpr double lowestMoulding = 0.02;
constexpr double tallestMoulding = 10;

Field mouldingProfileField() {
    return titledChoiceField("profile", Text::tr("Profile"),
                             {{"cornice", Text::tr("Cornice")},
                              {"band", Text::tr("Band")},
                              {"plinth", Text::tr("Plinth")},
                              {"railing", Text::tr("Railing")}});
}

/// The convex parts of a profile that is 1 high, each corner out from the wall and up. They start inside the wall.
std::vector<Outline> partsOfProfile(MouldingProfile profile) {
    constexpr double back = -0.04;
    if (profile == MouldingProfile::Band) {
        return {{{back, -0.5}, {0.2, -0.5}, {0.35, -0.25}, {0.35, 0.2}, {0.05, 0.5}, {back, 0.5}}};
    }
    if (profile == MouldingProfile::Plinth) {
        return {{{back, 0}, {0.22, 0}, {0.22, 0.78}, {0.04, 1}, {back, 1}}};
    }
    return {{{back, -0.28}, {0.8, -0.28}, {0.8, 0}, {back, 0}},
            {{back, -0.78}, {0.24, -0.78}, {0.68, -0.28}, {back, -0.28}},
            {{back, -1}, {0.14, -1}, {0.14, -0.78}, {back, -0.78}}};
}

} // namespace

const Properties<Moulding>& Moulding::properties() {
    const auto hasSide = [](const Moulding& moulding) { return moulding.profile != MouldingProfile::Railing; };
    static const Properties<Moulding> all = withTilt<Moulding>({
        property(coordinatesField("points"), &Moulding::points).baked().shown(Property<Moulding>::never),
        property(mouldingProfileField(), &Moulding::profile).baked(),
        property(lengthField("height", Text::tr("Height"), lowestMoulding, tallestMoulding, 0.05), &Moulding::height)
            .baked(),
        property(flagField("closed", Text::tr("Closed")), &Moulding::closed).baked(),
        property(flagField("flipped", Text::tr("Swap sides")), &Moulding::flipped).baked().shown(hasSide),
        materialProperty("material", Text::tr("Material"), &Moulding::material),
    });
    return all;
}

std::vector<Vec3> Moulding::path() const {
    return pointsOf(listOf(points));
}

void Moulding::setPath(const std::vector<Vec3>& path) {
    points.clear();
    for (const Vec3& point : path) {
        const Vec3 stored = storedPoint(point);
        points << stored.x << stored.y << stored.z;
    }
}

Vec3 Moulding::pivot(const WorldSettings& /*settings*/) const {
    const std::vector<Vec3> own = path();
    const Polygon all(own.begin(), own.end());
    return storedPoint(matrix() * glm::dvec4(atHeight(ground(middleOf(all)), boxAround(all).min.y), 1));
}

void Moulding::transform(const Motion& motion) {
    const std::optional<glm::dmat4> change = moveOrTilt(*this, motion);
    if (!change) {
        return;
    }
    const Motion whole{*change};
    std::vector<Vec3> moved = path();
    for (Vec3& point : moved) {
        point = whole.moved(point);
    }
    setPath(moved);
    height = std::clamp(storedPoint(Vec3(height * (*change)[1].y)).x, lowestMoulding, tallestMoulding);
    flipped = flipped != whole.mirrors();
}

Fabric Moulding::fabric() const {
    const Course course = Course::through(path(), closed);
    Fabric made;
    if (profile == MouldingProfile::Railing) {
        addRailing(made.blocks, course, height, {material});
    } else {
        for (const Outline& part : partsOfProfile(profile)) {
            std::vector<SectionCorner> section;
            for (const Vec2& corner : part) {
                section.push_back({corner * Vec2(flipped ? height : -height, height), {material}});
            }
            addSweep(made.blocks, course, section);
        }
    }
    for (Block& block : made.blocks) {
        block.role = profile == MouldingProfile::Railing ? BlockRole::Fitting : BlockRole::Trim;
    }
    made.transform(matrix());
    return made;
}

Result<> Moulding::checkForm(const CellRect& /*grid*/) const {
    if (points.size() % 3 != 0 || points.size() < 6 || points.size() > 3 * mouldingPointLimit) {
        return fail(Text::tr("A moulding takes from 2 to %1 points, each X Y Z.").arg(mouldingPointLimit));
    }
    const Course course = Course::through(path(), closed);
    CORBEL_TRY(course.check());
    double length = 0;
    for (const Leg& leg : course.legs) {
        length += glm::distance(leg.from, leg.to);
    }
    if (length > builderSizeLimit) {
        return fail(Text::tr("A moulding can be at most %1 m long. Split it into smaller ones.").arg(builderSizeLimit));
    }
    return checkPlacement(glm::length(course.legs[0].from) + length + tallestMoulding);
}

} // namespace corbel

#include "world/objects/spiral.h"

#include "world/masonry/course.h"
#include "world/masonry/outline.h"

#include <numbers>

namespace corbel {

namespace {

constexpr double tallestStep = 0.18;
constexpr double handrailHeight = 1;

/// Radians to the left of where it starts.
double angleAfter(const Spiral& spiral, double climbed) {
    return (spiral.clockwise ? -2 : 2) * std::numbers::pi * climbed / spiral.turnHeight;
}

/// The axis, and the rim from one amount of climbing to another.
Outline treadBetween(const Spiral& spiral, double from, double to) {
    constexpr double tolerance = 0.004;
    const int count = chordsFor(spiral.radius, angleAfter(spiral, to - from), tolerance);
    Outline outline{Vec2()};
    for (int step = 0; step <= count; ++step) {
        outline.push_back(ground(spiral.rimAt(std::lerp(from, to, static_cast<double>(step) / count))));
    }
    return outline;
}

/// It follows the steps' front edges, a little in from the rim.
void addSpiralRailing(std::vector<Block>& blocks, const Spiral& spiral) {
    constexpr double inset = 0.08;
    constexpr int legsToAStep = 2;
    const double rise = spiral.height / spiral.stepCount();
    const double share = std::max(1 - inset / spiral.radius, 0.5);
    std::vector<Vec3> points;
    for (int step = 0; step <= spiral.stepCount() * legsToAStep; ++step) {
        const double climbed = rise * step / legsToAStep;
        points.push_back(spiral.rimAt(climbed) * Vec3(share, 1, share));
    }
    addRailing(blocks, Course::through(points, false), handrailHeight + rise, {spiral.material});
}

} // namespace

const Properties<Spiral>& Spiral::properties() {
    const QString degrees = QStringLiteral("°");
    static const Properties<Spiral> all = withPlacement<Spiral>({
        property(lengthField("radius", Text::tr("Radius"), 0.25, 20), &Spiral::radius).baked(),
        property(lengthField("height", Text::tr("Height"), 0.25, 100), &Spiral::height).baked(),
        property(lengthField("newel", Text::tr("Newel's radius"), 0, 20, 0.05), &Spiral::newel).baked(),
        property(lengthField("turn-height", Text::tr("Height of a turn"), 1.5, 50), &Spiral::turnHeight).baked(),
        property(numberField("landing", Text::tr("Landing"), 0, 120, degrees, 15), &Spiral::landing).baked(),
        property(flagField("clockwise", Text::tr("Clockwise")), &Spiral::clockwise).baked(),
        property(flagField("railing", Text::tr("Railing")), &Spiral::hasRailing).baked(),
        materialProperty("material", Text::tr("Material"), &Spiral::material),
    });
    return all;
}

int Spiral::stepCount() const {
    return static_cast<int>(std::ceil(height / tallestStep - 1e-6));
}

Vec3 Spiral::rimAt(double climbed) const {
    return atHeight(turnedOnGround({0, -radius}, angleAfter(*this, climbed)), climbed);
}

Fabric Spiral::fabric() const {
    const Facing stone{material};
    const double rise = height / stepCount();
    Fabric made;
    for (int step = 0; step < stepCount(); ++step) {
        // Each step runs on a little under the next, and reaches down into the one before.
        const double top = (step + 1) * rise;
        const double beyond = step + 1 == stepCount() ? turnHeight * landing / 360 : rise / 4;
        const Outline tread = treadBetween(*this, top - rise, top + beyond);
        addBlock(made.blocks, uprightBlock(tread, std::max(top - rise * 1.25, 0.0), top, stone));
    }
    if (newel > 0) {
        addBlock(made.blocks, uprightBlock(ellipseOutline({}, Vec2(newel)), 0, height + handrailHeight, stone, true));
    }
    if (hasRailing) {
        addSpiralRailing(made.blocks, *this);
    }
    for (Block& block : made.blocks) {
        block.role = BlockRole::Fitting;
    }
    made.transform(matrix());
    return made;
}

Result<> Spiral::checkForm(const CellRect& /*grid*/) const {
    if (newel >= radius) {
        return fail(Text::tr("The newel must be narrower than the stairs."));
    }
    return checkPlacement(radius + height + 2 * handrailHeight);
}

} // namespace corbel

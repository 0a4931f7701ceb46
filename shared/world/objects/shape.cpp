#include "world/objects/shape.h"

namespace corbel {

namespace {

Field shapeKindField() {
    return titledChoiceField("kind", Text::tr("Kind"),
                             {{"ramp", Text::tr("Ramp")},
                              {"stairs", Text::tr("Stairs")},
                              {"arch", Text::tr("Arch")},
                              {"vault", Text::tr("Barrel vault")},
                              {"groin", Text::tr("Groin vault")},
                              {"dome", Text::tr("Dome")},
                              {"pillar", Text::tr("Pillar")},
                              {"bridge", Text::tr("Bridge")},
                              {"balcony", Text::tr("Balcony")}});
}

Field axisField() {
    return titledChoiceField("axis", Text::tr("Direction"),
                             {{"x", Text::tr("West–east (X)")}, {"z", Text::tr("North–south (Z)")}});
}

Field profileField() {
    return titledChoiceField("profile", Text::tr("Profile"),
                             {{"round", Text::tr("Round")},
                              {"pointed", Text::tr("Pointed")},
                              {"segmental", Text::tr("Segmental")},
                              {"octagonal", Text::tr("Octagonal")}});
}

bool hasDirection(const Shape& shape) {
    return shape.kind != ShapeKind::Pillar;
}

/// The way from its `from` to its `to`. A ceiling shape's heights run across its axis, and any other's along it.
Vec3 wayOfHeights(const Shape& shape) {
    const bool runsAlongX = (shape.axis == Axis::X) != shapesCeiling(shape.kind);
    const Vec3 way = runsAlongX ? Vec3(1, 0, 0) : Vec3(0, 0, 1);
    return shape.reversed ? -way : way;
}

} // namespace

bool shapesCeiling(ShapeKind kind) {
    return kind >= ShapeKind::Arch && kind <= ShapeKind::Dome;
}

bool isSlabShape(ShapeKind kind) {
    return kind == ShapeKind::Bridge || kind == ShapeKind::Balcony;
}

const Properties<Shape>& Shape::properties() {
    const auto hasEnds = [](const Shape& shape) { return hasDirection(shape) && !shapesCeiling(shape.kind); };
    const auto hasRise = [](const Shape& shape) { return hasDirection(shape) && shape.isCurved(); };
    const auto isSlab = [](const Shape& shape) { return isSlabShape(shape.kind); };
    const auto isFine = &Shape::hasFineForm; // Otherwise its cells say all.
    static const Properties<Shape> all = withHeader<Shape>({
        property(shapeKindField(), &Shape::kind).baked(isFine),
        property(typedField("area", Text::tr("Area"), FieldType::Area), &Shape::area).baked(isFine),
        property(axisField(), &Shape::axis).baked(isFine).shown(hasDirection),
        property(flagField("reversed", Text::tr("Reversed")), &Shape::reversed).baked(isFine).shown(hasEnds),
        property(profileField(), &Shape::profile).baked(isFine).shown(&Shape::isCurved),
        property(heightField("from", Text::tr("From")), &Shape::from).baked(isFine).shown(hasDirection),
        property(heightField("to", Text::tr("To")), &Shape::to).baked(isFine).shown(hasDirection),
        property(numberField("rise", Text::tr("Rise"), 0, heightLimit, Text::tr("m"), 0.25), &Shape::rise)
            .baked(isFine)
            .shown(hasRise),
        property(numberField("thickness", Text::tr("Thickness"), 0.01, heightLimit, Text::tr("m"), 0.05),
                 &Shape::thickness)
            .baked(isFine)
            .shown(isSlab),
        property(flagField("smooth", Text::tr("True curve")), &Shape::smooth).shown(&Shape::isCurved),
    });
    return all;
}

Surface surfaceThrough(CellPos pos, const std::function<double(const Vec2&)>& heightAt) {
    Corners heights{};
    std::ranges::transform(cornerSteps, heights.begin(),
                           [&](CellPos step) { return toMm(heightAt((pos + step).point())); });
    return Surface::through(heights);
}

Vec2 Shape::placeOf(const Vec2& point) const {
    Vec2 size(area.width, area.depth);
    Vec2 offset = point - area.origin().point();
    if (axis == Axis::Z) {
        size = {size.y, size.x};
        offset = {offset.y, offset.x};
    }
    return (reversed ? size - offset : offset) / size;
}

double Shape::heightAt(const Vec2& point) const {
    const Vec2 place = placeOf(point);
    const Vec2 offset = place * 2.0 - 1.0;
    const double crown = std::lerp(from, to, place.y);
    const int rows = axis == Axis::X ? area.width : area.depth;
    switch (kind) {
    case ShapeKind::Stairs:
        return std::lerp(from, to, std::ceil(place.x * rows) / rows);
    case ShapeKind::Arch:
    case ShapeKind::Vault:
        return crown - rise * (1 - profileHeight(profile, offset.x));
    case ShapeKind::Groin:
        return crown - rise * (1 - std::max(profileHeight(profile, offset.x), profileHeight(profile, offset.y)));
    case ShapeKind::Dome:
        return crown - rise * (1 - profileHeight(profile, glm::length(offset)));
    case ShapeKind::Pillar:
        return from;
    default:
        const bool humped = kind == ShapeKind::Bridge && profile == Profile::Segmental;
        return std::lerp(from, to, place.x) + (humped ? rise * (1 - offset.x * offset.x) : 0);
    }
}

double Shape::undersideAt(const Vec2& point) const {
    const double along = placeOf(point).x;
    const double deck = heightAt(point) - thickness;
    if (kind == ShapeKind::Balcony) { // A bracket that is deepest at the wall.
        return deck - rise * (1 - profileHeight(profile, 1 - along));
    }
    if (profile == Profile::Segmental) {
        return deck;
    }
    return deck - rise * (1 - profileHeight(profile, 2 * along - 1));
}

Surface Shape::surfaceAt(CellPos pos) const {
    const Vec2 middle = pos.point() + 0.5; // A step is level.
    return surfaceThrough(pos, [&](const Vec2& point) { return heightAt(kind == ShapeKind::Stairs ? middle : point); });
}

Vec3 Shape::pivot(const WorldSettings& settings) const {
    return atHeight(area.centre() * settings.cellSize, std::min(from, to));
}

void Shape::transform(const Motion& motion) {
    area = motion.moved(area);

    const Vec3 way = glm::dmat3(motion.matrix) * wayOfHeights(*this);
    const bool runsAlongX = std::abs(way.x) > std::abs(way.z);
    axis = runsAlongX != shapesCeiling(kind) ? Axis::X : Axis::Z;
    reversed = way.x + way.z < 0;

    if (const double lift = motion.matrix[3].y; lift != 0) {
        from = std::clamp(snapped(from + lift), -heightLimit, heightLimit);
        to = std::clamp(snapped(to + lift), -heightLimit, heightLimit);
    }
}

Result<> Shape::checkForm(const CellRect& grid) const {
    if (area.empty() || !grid.contains(area)) {
        return fail(Text::tr("Its area leaves the grid. Move it, or resize the grid."));
    }
    return {};
}

} // namespace corbel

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

bool isCurved(const Shape& shape) {
    return shape.kind >= ShapeKind::Arch;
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
    static const Properties<Shape> all = withHeader<Shape>({
        property(shapeKindField(), &Shape::kind),
        property(typedField("area", Text::tr("Area"), FieldType::Area), &Shape::area),
        property(axisField(), &Shape::axis).shown(hasDirection),
        property(flagField("reversed", Text::tr("Reversed")), &Shape::reversed).shown([](const Shape& shape) {
            return hasDirection(shape) && !shapesCeiling(shape.kind);
        }),
        property(profileField(), &Shape::profile).shown(isCurved),
        property(heightField("from", Text::tr("From")), &Shape::from).shown(hasDirection),
        property(heightField("to", Text::tr("To")), &Shape::to).shown(hasDirection),
        property(numberField("rise", Text::tr("Rise"), 0, heightLimit, Text::tr("m"), 0.25), &Shape::rise)
            .shown([](const Shape& shape) { return hasDirection(shape) && isCurved(shape); }),
        property(numberField("thickness", Text::tr("Thickness"), 0.01, heightLimit, Text::tr("m"), 0.05),
                 &Shape::thickness)
            .shown([](const Shape& shape) { return isSlabShape(shape.kind); }),
    });
    return all;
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
        return fail(Text::tr("Its area leaves the grid."));
    }
    return {};
}

} // namespace corbel

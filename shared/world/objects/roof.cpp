#include "world/objects/roof.h"

#include "world/masonry/course.h"

namespace corbel {

namespace {

Field roofKindField() {
    return titledChoiceField("kind", Text::tr("Kind"),
                             {{"gable", Text::tr("Gable")},
                              {"hip", Text::tr("Hip")},
                              {"shed", Text::tr("Shed")},
                              {"cone", Text::tr("Cone")}});
}

Field ridgeField() {
    Field field = propertyNamed<Shape>("axis").field;
    field.name = "ridge";
    field.title = Text::tr("Ridge");
    return field;
}

Field roofVaultField() {
    return titledChoiceField(
        "vault", Text::tr("Vault under it"),
        {{"none", Text::tr("None")}, {"round", Text::tr("Round")}, {"pointed", Text::tr("Pointed")}});
}

/// The placement's pitch needs another name, since a roof has a pitch of its own.
Properties<Roof> withTiltRenamed(Properties<Roof> all) {
    const auto tilt =
        std::find_if(all.rbegin(), all.rend(), [](const auto& each) { return each.field.name == "pitch"; });
    tilt->field.name = "tilt";
    tilt->field.title = Text::tr("Tilt");
    return all;
}

} // namespace

const Properties<Roof>& Roof::properties() {
    constexpr double narrowest = 0.25;
    const auto hasSize = [](const Roof& roof) { return roof.outline.empty(); };
    const auto hasRidge = [](const Roof& roof) { return roof.isRectangular() && roof.kind != RoofKind::Hip; };
    static const Properties<Roof> all = withTiltRenamed(withPlacement<Roof>({
        property(roofKindField(), &Roof::kind).baked(),
        property(lengthField("width", Text::tr("Width"), narrowest), &Roof::width).baked().shown(hasSize),
        property(lengthField("depth", Text::tr("Depth"), narrowest), &Roof::depth).baked().shown(hasSize),
        property(coordinatesField("outline"), &Roof::outline).baked().shown(Property<Roof>::never),
        property(ridgeField(), &Roof::ridge).baked().shown(hasRidge),
        property(numberField("pitch", Text::tr("Pitch", "of a roof"), 1, 85, QStringLiteral("°"), 5), &Roof::slope)
            .baked(),
        property(lengthField("overhang", Text::tr("Overhang"), 0, 10, 0.1), &Roof::overhang).baked(),
        property(lengthField("thickness", Text::tr("Thickness"), 0.02, 5, 0.05), &Roof::thickness).baked(),
        property(lengthField("wall-thickness", Text::tr("Wall thickness"), 0.01, 50, 0.05), &Roof::wallThickness)
            .baked(),
        property(roofVaultField(), &Roof::vault).baked().shown(&Roof::canBeVaulted),
        materialProperty("material", Text::tr("Material"), &Roof::material),
        materialProperty("gable-material", Text::tr("Gables"), &Roof::gableMaterial),
        materialProperty("under-material", Text::tr("Underside"), &Roof::underMaterial),
        innerMaterialProperty(Text::tr("Gables inside"), &Roof::innerMaterial),
    }));
    return all;
}

Outline Roof::corners() const {
    if (!outline.empty()) {
        return spotsOf(outline);
    }
    const Vec2 half(width / 2, depth / 2);
    if (kind == RoofKind::Cone) {
        constexpr double tolerance = 0.004;
        const int quarter = chordsFor(std::max(half.x, half.y) + overhang, glm::radians(90.0), tolerance);
        return ellipseOutline({}, half, std::min(4 * quarter, 2 * roofCornerLimit));
    }
    // The first side is one that slopes.
    Outline rectangle{{-half.x, half.y}, half, {half.x, -half.y}, -half};
    std::ranges::rotate(rectangle, rectangle.begin() + (ridge == Axis::X ? 0 : 1));
    return rectangle;
}

double Roof::uprightThickness() const {
    return thickness / std::cos(glm::radians(slope));
}

Result<> Roof::checkForm(const CellRect& /*grid*/) const {
    const Outline own = spotsOf(outline);
    if (outline.size() % 2 != 0 || std::ssize(own) > roofCornerLimit) {
        return fail(Text::tr("A roof's outline takes up to %1 pairs of numbers: X Z.").arg(roofCornerLimit));
    }
    if (std::ranges::any_of(own, [](const Vec2& corner) { return glm::length(corner) > builderSizeLimit; })) {
        return fail(Text::tr("A roof's outline stays within %1 m of its position.").arg(builderSizeLimit));
    }
    if (!own.empty()) {
        Outline hull = convexOutline(own);
        std::ranges::rotate(hull, std::ranges::find(hull, own[0]));
        if (own.size() < 3 || hull != own) {
            return fail(Text::tr("A roof's outline must run anticlockwise round a convex area."));
        }
    }
    return checkPlacement(glm::length(top()) + 2 * builderSizeLimit);
}

} // namespace corbel

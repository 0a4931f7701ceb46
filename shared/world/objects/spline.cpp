#include "world/objects/spline.h"

namespace corbel {

namespace {

constexpr double thinnestSweep = 0.005;
constexpr double thickestSweep = 50;

Field basisField() {
    return titledChoiceField("basis", Text::tr("Basis"),
                             {{"bezier", Text::tr("Bezier")}, {"bspline", Text::tr("B-spline")}});
}

Field sweepField() {
    return titledChoiceField("sweep", Text::tr("Swept into"),
                             {{"none", Text::tr("None")}, {"pipe", Text::tr("Pipe")}, {"rail", Text::tr("Rail")}});
}

Property<Spline> pointsProperty() {
    return {typedField("points", {}, FieldType::Numbers), [](const Spline& spline) { return numbersOf(spline.points); },
            [](Spline& spline, const Value& numbers) { spline.points = pointsOf(numbers); }};
}

bool isSwept(const Spline& spline) {
    return spline.isCurve() && spline.hasSurface();
}

bool hasJoins(const Spline& spline) {
    return spline.basis == Basis::Bezier;
}

} // namespace

const Properties<Spline>& Spline::properties() {
    const auto never = Property<Spline>::never;
    static const Properties<Spline> all = withHeader<Spline>({
        propertyOf<Spline>(basisField(), &Spline::basis).baked(),
        propertyOf<Spline>(integerField("columns", {}, 1, curvePointLimit), &Spline::columns).baked().shown(never),
        pointsProperty().baked().shown(never),
        propertyOf<Spline>(flagField("closed", Text::tr("Closed")), &Spline::closed).baked().shown(&Spline::isCurve),
        propertyOf<Spline>(flagField("smooth", Text::tr("Keep joins smooth")), &Spline::smooth).shown(hasJoins),
        propertyOf<Spline>(integerField("tessellation", Text::tr("Tessellation"), 1, 64), &Spline::tessellation)
            .baked()
            .shown(&Spline::hasSurface),
        propertyOf<Spline>(sweepField(), &Spline::sweep).baked(isSwept).shown(&Spline::isCurve),
        propertyOf<Spline>(numberField("radius", Text::tr("Radius"), thinnestSweep, thickestSweep, Text::tr("m"), 0.05),
                           &Spline::radius)
            .baked(isSwept)
            .shown(isSwept),
        property(typedField("material", Text::tr("Material"), FieldType::Material), &Spline::material)
            .naming(AssetKind::Material)
            .baked()
            .shown(&Spline::hasSurface),
        propertyOf<Spline>(numberField("texture-scale", Text::tr("Texture scale"), 0.01, 64), &Spline::textureScale)
            .shown(&Spline::hasSurface),
        property(flagField("solid", Text::tr("Solid")), &Spline::solid).shown(&Spline::hasSurface),
    });
    return all;
}

Vec3 Spline::pivot(const WorldSettings& /*settings*/) const {
    Vec2 sum;
    double lowest = infinity;
    for (const Vec3& point : points) {
        sum += ground(point);
        lowest = std::min(lowest, point.y);
    }
    return atHeight(sum / static_cast<double>(points.size()), lowest);
}

void Spline::transform(const Motion& motion) {
    for (Vec3& point : points) {
        point = motion.moved(point);
    }
    if (motion.reshapes) {
        const double growth = std::cbrt(std::abs(glm::determinant(motion.matrix)));
        radius = std::clamp(snapped(radius * growth), thinnestSweep, thickestSweep);
    }
}

void Spline::addSurfaces(const WorldSettings& /*settings*/, SurfaceRecipes& recipes) const {
    if (hasSurface()) {
        const SurfaceRole role{.owner = id, .isStatic = true, .isSolid = solid, .isFixture = true};
        recipes.push_back({.role = role, .form = static_cast<const Net*>(this), .material = material});
    }
}

} // namespace corbel

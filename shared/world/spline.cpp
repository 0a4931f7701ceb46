
#include "world/spline.h"
#include "core/text.h"

namespace corbel {

std::vector<Vec3> pointsOf(const Value& numbers) {
    const List& list = numbers.list();
    std::vector<Vec3> points;
    for (std::size_t last = 2; last < list.size(); last += 3) {
        points.emplace_back(list[last - 2].number(), list[last - 1].number(), list[last].number());
    }
    return points;
}

List numbersOf(const std::vector<Vec3>& points) {
    List numbers;
    for (const Vec3& point : points) {
        numbers.insert(numbers.end(), {point.x, point.y, point.z});
    }
    return numbers;
}

const Properties<Spline>& Spline::properties() {
    static const Properties<Spline> all{
        property(textField("name", Text::tr("Name")), &Spline::name),
        property(titledChoiceField("basis", Text::tr("Basis"),
                                   {{"bezier", Text::tr("Bezier")}, {"bspline", Text::tr("B-spline")}}),
                 &Spline::basis),
        property(integerField("columns", {}, 1, curvePointLimit), &Spline::columns),
        {typedField("points", {}, FieldType::Numbers), [](const Spline& spline) { return numbersOf(spline.points); },
         [](Spline& spline, const Value& numbers) { spline.points = pointsOf(numbers); }},
        property(flagField("closed", Text::tr("Closed")), &Spline::closed),
        property(flagField("smooth", Text::tr("Keep joins smooth")), &Spline::smooth),
        property(integerField("tessellation", Text::tr("Tessellation"), 1, 64), &Spline::tessellation),
        property(
            titledChoiceField("sweep", Text::tr("Swept into"),
                              {{"none", Text::tr("None")}, {"pipe", Text::tr("Pipe")}, {"rail", Text::tr("Rail")}}),
            &Spline::sweep),
        property(numberField("radius", Text::tr("Radius"), 0.005, 50, Text::tr("m"), 0.05), &Spline::radius),
        property(typedField("material", Text::tr("Material"), FieldType::Material), &Spline::material),
        property(numberField("texture-scale", Text::tr("Texture scale"), 0.01, 64), &Spline::textureScale),
        property(flagField("solid", Text::tr("Solid")), &Spline::solid),
    };
    return all;
}

Result<> checkPointCount(Basis basis, int count, bool closed) {
    if (const int least = closed ? 3 : 4; count < least) {
        return fail(Text::tr("There are too few points: %1, where at least %2 are needed.").arg(count).arg(least));
    }
    if (basis == Basis::Bezier && count % 3 != (closed ? 0 : 1)) {
        return fail(
            closed ? Text::tr("%1 points do not fit a closed Bezier curve, which takes 3, 6, 9 and so on.").arg(count)
                   : Text::tr("%1 points do not fit the Bezier basis, which takes 4, 7, 10 and so on.").arg(count));
    }
    return {};
}

Result<> checkSpline(const Spline& spline) {
    if (spline.points.empty() || spline.points.size() % spline.columns != 0) {
        return fail(Text::tr("%1 points do not make rows of %2.").arg(spline.points.size()).arg(spline.columns));
    }
    if (spline.isCurve() ? spline.columns > curvePointLimit : std::max(spline.columns, spline.rows()) > netSideLimit) {
        return fail(
            Text::tr("A curve can have %1 points, and a patch %2 each way.").arg(curvePointLimit).arg(netSideLimit));
    }
    if (spline.closed && !spline.isCurve()) {
        return fail(Text::tr("Only a curve can be closed. A patch closes where its points coincide."));
    }
    CORBEL_TRY(checkPointCount(spline.basis, spline.columns, spline.closed));
    return spline.isCurve() ? Result<>() : checkPointCount(spline.basis, spline.rows(), false);
}

} // namespace corbel


#include "world/net.h"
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

Result<> checkPointCount(Basis basis, int count, bool closed) {
    if (const int least = closed ? 3 : 4; count < least) {
        return fail(Text::tr("There are too few points: %1, where at least %2 are needed.").arg(count).arg(least));
    }
    if (basis == Basis::Bezier && count % 3 != (closed ? 0 : 1)) {
        if (closed) {
            return fail(
                Text::tr("%1 points do not fit a closed Bezier curve, which takes 3, 6, 9 and so on.").arg(count));
        }
        return fail(Text::tr("%1 points do not fit the Bezier basis, which takes 4, 7, 10 and so on.").arg(count));
    }
    return {};
}

Result<> checkNet(const Net& net) {
    if (net.points.empty() || net.points.size() % net.columns != 0) {
        return fail(Text::tr("%1 points do not make rows of %2.").arg(net.points.size()).arg(net.columns));
    }
    const int mostEachWay = net.isCurve() ? curvePointLimit : netSideLimit;
    if (std::max(net.columns, net.rows()) > mostEachWay) {
        return fail(
            Text::tr("A curve can have %1 points, and a patch %2 each way.").arg(curvePointLimit).arg(netSideLimit));
    }
    if (net.closed && !net.isCurve()) {
        return fail(Text::tr("Only a curve can be closed. A patch closes where its points coincide."));
    }
    CORBEL_TRY(checkPointCount(net.basis, net.columns, net.closed));
    if (net.isCurve()) {
        return {};
    }
    return checkPointCount(net.basis, net.rows(), false);
}

} // namespace corbel

#include "geometry/beams.h"

namespace corbel {

namespace {

/// Rock counts as this much smaller than it is, in cells, to allow for the rasteriser's rounding.
constexpr double slack = 0.002;

struct Beam {
    double low; ///< Slopes: cells across for each cell ahead.
    double high;
};

/// One quarter of the compass, seen as lines of cells that lie ahead of the origin.
struct Quarter {
    bool alongX;
    int sign;

    CellPos cell(int line, int across) const { return alongX ? CellPos{line, across} : CellPos{across, line}; }
};

std::optional<Beam> firstBeam(const Quarter& quarter, const Fan& fan) {
    if (fan.halfAngle >= 90) {
        return Beam{-1, 1};
    }
    const Vec2 direction = ground(heading(fan.yaw));
    const double ahead = (quarter.alongX ? direction.x : direction.y) * quarter.sign;
    const double aside = quarter.alongX ? direction.y : direction.x;
    const double middle = glm::degrees(std::atan2(aside, ahead));
    const double low = std::max(middle - fan.halfAngle, -45.0);
    const double high = std::min(middle + fan.halfAngle, 45.0);
    if (low > high) {
        return std::nullopt;
    }
    return Beam{std::tan(glm::radians(low)), std::tan(glm::radians(high))};
}

void marchQuarter(const World& world, const Vec2& origin, const Quarter& quarter, const Beam& first, int reach,
                  const std::function<void(const CellRect&)>& visit) {
    const double ahead = quarter.alongX ? origin.x : origin.y;
    const double across = quarter.alongX ? origin.y : origin.x;
    std::vector<Beam> beams{first};
    std::vector<Beam> through;
    int line = static_cast<int>(std::floor(ahead));
    double enter = 1e-9;
    double leave = std::max(quarter.sign > 0 ? line + 1 - ahead : ahead - line, enter);
    for (int step = 0; step <= reach && !beams.empty(); ++step, line += quarter.sign) {
        through.clear();
        for (const Beam& beam : beams) {
            const int from =
                static_cast<int>(std::floor(across + std::min(beam.low * enter, beam.low * leave) - slack));
            const int to =
                static_cast<int>(std::floor(across + std::max(beam.high * enter, beam.high * leave) + slack));
            for (int start = from, end = from; start <= to; start = ++end) {
                while (end <= to && !world.cell(quarter.cell(line, end)).solid()) {
                    ++end;
                }
                if (end == start) {
                    continue;
                }
                visit(CellRect::spanning(quarter.cell(line, start), quarter.cell(line, end - 1)));
                // A ray gets through this line of cells if it enters and leaves by the same run of open ones.
                const double left = start - slack - across;
                const double right = end + slack - across;
                const Beam rest{std::max({beam.low, left / enter, left / leave}),
                                std::min({beam.high, right / enter, right / leave})};
                if (rest.low <= rest.high) {
                    through.push_back(rest);
                }
            }
        }
        beams.swap(through);
        enter = leave++;
    }
}

} // namespace

void marchBeams(const World& world, const Vec2& origin, const Fan& fan, int reach,
                const std::function<void(const CellRect&)>& visit) {
    for (const Quarter quarter : {Quarter{true, 1}, Quarter{true, -1}, Quarter{false, 1}, Quarter{false, -1}}) {
        if (const std::optional<Beam> beam = firstBeam(quarter, fan)) {
            marchQuarter(world, origin, quarter, *beam, reach, visit);
        }
    }
}

} // namespace corbel

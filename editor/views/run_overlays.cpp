#include "views/run_overlays.h"

#include "core/text.h"

#include <QLocale>

namespace corbel {

namespace {

const Vec3 offFloor(0, 0.08, 0);
constexpr double storeyHeight = 2;
constexpr int heatBands = 5;
const std::array<Rgba, heatBands> heatColours{{{0.15F, 0.3F, 0.95F, 0.45F},
                                               {0.1F, 0.8F, 0.8F, 0.5F},
                                               {0.5F, 0.9F, 0.2F, 0.55F},
                                               {1, 0.7F, 0.1F, 0.6F},
                                               {1, 0.15F, 0.1F, 0.7F}}};
/// Each band has this many times the seconds of the one before.
constexpr double heatStep = 3;

double hottestIn(const Heat& heat) {
    double most = 0;
    for (const auto& [square, visit] : heat) {
        most = std::max(most, visit.first);
    }
    return most;
}

} // namespace

Overlay pathOverlay(const std::vector<RunSample>& path) {
    const Rgba pink(1, 0.43F, 0.78F, 1);
    Overlay overlay;
    for (const std::vector<Vec3>& stretch : trailOf(path)) {
        overlay.handles.push_back({stretch[0] + offFloor, pink, 3});
        for (std::size_t index = 1; index < stretch.size(); ++index) {
            overlay.lines.push_back({stretch[index - 1] + offFloor, stretch[index] + offFloor, pink, 2.5F});
        }
    }
    return overlay;
}

Overlay mishapOverlay(const std::vector<Mishap>& mishaps) {
    constexpr std::size_t mostLabels = 30;
    const std::array<Rgba, 3> colours{{{1, 0.2F, 0.2F, 1}, {0.4F, 0.7F, 1, 1}, {1, 0.85F, 0.1F, 1}}};
    Overlay overlay;
    for (const Mishap& mishap : mishaps) {
        overlay.handles.push_back({mishap.place + offFloor, colours[static_cast<int>(mishap.kind)], 7});
        if (mishaps.size() <= mostLabels) {
            overlay.labels.push_back({mishap.place + Vec3(0, 0.7, 0), titleOf(mishap.kind)});
        }
    }
    return overlay;
}

void addHeat(Heat& heat, const Run& run) {
    for (std::size_t index = 0; index < run.path.size(); ++index) {
        const RunSample& sample = run.path[index];
        const double end = index + 1 < run.path.size() ? run.path[index + 1].time : run.seconds;
        const glm::ivec3 square(glm::floor((sample.feet + offFloor) / Vec3(1, storeyHeight, 1)));
        auto& [seconds, floor] = heat.try_emplace({square.x, square.y, square.z}, 0, infinity).first->second;
        seconds += std::max(end - sample.time, 0.0);
        floor = std::min(floor, sample.feet.y);
    }
}

Overlay heatOverlay(const Heat& heat) {
    const double hottest = hottestIn(heat);
    Overlay overlay;
    for (const auto& [square, visit] : heat) {
        const auto& [seconds, floor] = visit;
        if (seconds <= 0) {
            continue;
        }
        const int cooler = static_cast<int>(std::log(hottest / seconds) / std::log(heatStep));
        const Rgba& colour = heatColours[std::max(heatBands - 1 - cooler, 0)];
        const Vec3 origin = Vec3(square[0], floor, square[2]) + offFloor / 2.0;
        const auto corner = [&](int index) { return origin + atHeight(cornerSteps[index].point(), 0); };
        overlay.fills.push_back({{corner(0), corner(2), corner(1)}, colour});
        overlay.fills.push_back({{corner(0), corner(3), corner(2)}, colour});
    }
    return overlay;
}

std::vector<std::pair<Rgba, QString>> heatLegend(const Heat& heat) {
    std::vector<std::pair<Rgba, QString>> legend;
    double seconds = hottestIn(heat);
    for (int band = heatBands - 1; band >= 0 && seconds > 0; --band) {
        legend.emplace_back(heatColours[band],
                            Text::tr("Up to %1 s").arg(QLocale().toString(seconds, 'f', seconds < 1 ? 2 : 1)));
        seconds /= heatStep;
    }
    return legend;
}

QString titleOf(Mishap::Kind kind) {
    return std::array{Text::tr("Died"), Text::tr("Fell"), Text::tr("Stuck")}[static_cast<int>(kind)];
}

QString clockText(double seconds) {
    const auto whole = static_cast<int>(seconds);
    return QStringLiteral("%1:%2").arg(whole / 60).arg(whole % 60, 2, 10, QChar('0'));
}

} // namespace corbel

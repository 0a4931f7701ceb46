#include "scene/outskirts.h"

namespace corbel {

std::optional<Outskirts> outskirtsOf(const World& world) {
    constexpr int samplesToASide = 32;
    const CellPos last{world.bounds().width - 1, world.bounds().depth - 1};
    std::vector<Finish> finishes;
    Mm lowest = heightLimitMm;
    for (int side = 0; side < 4; ++side) {
        const Vec2 from = cornerSteps[side].point() * last.point();
        const Vec2 to = cornerSteps[(side + 1) % 4].point() * last.point();
        for (int sample = 0; sample < samplesToASide; ++sample) {
            const Cell& cell = world.cell(cellHolding(glm::mix(from, to, (sample + 0.5) / samplesToASide) + 0.5));
            const QString& behind = world.materialName(cell.paint.walls[side].lower.material);
            if (!cell.solid() && cell.sky && behind == QLatin1String(skyMaterial)) {
                finishes.push_back(cell.paint.floor[cell.openHalf()]);
                lowest = std::min(lowest, cell.halves[cell.openHalf()].floor.lowest());
            }
        }
    }
    if (finishes.size() <= samplesToASide * 4 / 2) {
        return std::nullopt;
    }
    const auto countOf = [&](const Finish& finish) { return std::ranges::count(finishes, finish); };
    return Outskirts{lowest / 1000.0, std::ranges::max(finishes, {}, countOf)};
}

} // namespace corbel

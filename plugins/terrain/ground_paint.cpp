// Paints floors with a material that fades out at the edge of the brush.

#include "terrain.h"

#include <numeric>
#include <ranges>

namespace corbel::terrain {

namespace {

bool hidesAll(const Coat& coat) {
    return std::ranges::all_of(coat.cover, [](std::uint8_t cover) { return cover == Coat::whole; });
}

/// `shares` say how much of what shows now is painted over, at each corner.
void paintOver(Cell& cell, MaterialId material, const std::array<double, 4>& shares) {
    // Each material has a part of what shows, and the parts add up to 1. Neighbours may stack them in different
    // orders, and still agree at the corners that they share.
    const bool isBase =
        cell.paint.floor[0].material == material && (!cell.split() || cell.paint.floor[1].material == material);
    const auto isThis = [&](const Coat& coat) { return coat.finish.material == material; };
    if (!isBase && std::ranges::none_of(cell.coats, isThis)) {
        if (std::ssize(cell.coats) == coatLimit) {
            const auto amountOf = [](const Coat& coat) {
                return std::accumulate(coat.cover.begin(), coat.cover.end(), 0);
            };
            cell.coats.erase(std::ranges::min_element(cell.coats, {}, amountOf));
        }
        cell.coats.push_back({.finish = {material}});
    }
    for (int corner = 0; corner < 4; ++corner) {
        double wasLeft = 1; // By the coats above.
        double isLeft = 1;
        for (Coat& coat : std::views::reverse(cell.coats)) {
            const double had = wasLeft * coat.cover[corner] / Coat::whole;
            const double has = std::lerp(had, isThis(coat) ? 1.0 : 0.0, shares[corner]);
            const double cover = isLeft > 0 ? std::min(has / isLeft, 1.0) : 0;
            coat.cover[corner] = static_cast<std::uint8_t>(std::lround(cover * Coat::whole));
            wasLeft -= had;
            isLeft -= has;
        }
    }
    // One that hides all under it becomes the floor's own paint.
    const auto whole = std::ranges::find_if(cell.coats, hidesAll);
    if (whole != cell.coats.end()) {
        cell.paint.floor.fill(whole->finish);
        cell.coats.erase(cell.coats.begin(), whole + 1);
    }
}

} // namespace

Result<Value> paintGround(World& world, const Region& cells, const std::map<CellPos, double>& weights,
                          const QString& material) {
    const Result<MaterialId> id = world.materialId(material);
    CORBEL_TRY(id);
    for (const CellPos pos : cells.cells()) {
        std::array<double, 4> shares{};
        for (int corner = 0; corner < 4; ++corner) {
            const auto weight = weights.find(pos + cornerSteps[corner]);
            shares[corner] =
                weight == weights.end() ? 0 : std::min(2 * weight->second, 1.0); // The inner half covers fully.
        }
        Cell cell = world.cell(pos);
        paintOver(cell, *id, shares);
        world.setCell(pos, cell);
    }
    return {};
}

} // namespace corbel::terrain

// Recorded runs as the views show them.
#pragma once

#include "game/runs/run.h"
#include "scene/overlay.h"

namespace corbel {

/// A line along the way, and a dot where each stretch of it begins.
Overlay pathOverlay(const std::vector<RunSample>& path);
/// A labelled dot for each.
Overlay mishapOverlay(const std::vector<Mishap>& mishaps);

/// For each square metre of each storey, the seconds that all runs together have spent there.
using Heat = std::map<std::array<int, 3>, std::pair<double, double>>; ///< The seconds, and the lowest floor.
void addHeat(Heat& heat, const Run& run);
Overlay heatOverlay(const Heat& heat);
/// The colours of that, each with what it means.
std::vector<std::pair<Rgba, QString>> heatLegend(const Heat& heat);

QString titleOf(Mishap::Kind kind);
/// Minutes and seconds.
QString clockText(double seconds);

} // namespace corbel

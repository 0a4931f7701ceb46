// What the benchmarks share: their level, their clocks and their table.
#pragma once

#include "world/world.h"

#include <functional>

namespace corbel {

/// A square grid with a room in each 32 x 32 block, joined by arched corridors. Rooms have pillars, steps, ramps,
/// diagonals and trims in turn. The lights are spread evenly over them.
World dungeon(int side = 256, int lights = 30);
/// At eye height in the room of that number.
Vec3 roomCentre(const World& dungeon, int room);

/// Imports a map of another program into `folder`. Nothing if it is not there.
std::optional<World> importedLevel(const QString& map, const QString& folder);

/// The world file that CORBEL_LEVEL names, or else a dungeon with that many lights.
World benchLevel(int lights);
/// In one of the dungeon's rooms, or over one of another level's starts.
Vec3 viewpoint(const World& level, int number);

/// Runs a script of tests/bench in Blender, and gives all that it printed.
QString runBlender(const QString& script, const QString& argument);

/// The CPU time of all threads.
double cpuMs(const std::function<void()>& work);
double wallMs(const std::function<void()>& work);
/// Sorted, the wall time of `work(run)` for each run.
std::vector<double> timesMs(int runs, const std::function<void(int)>& work);

/// Prints a row of the table. A target of 0 is none. `released` is what the last release took on the same kind of
/// machine, for a row that has no other baseline.
void reportFigure(const QString& what, double figure, const char* unit, double target = 0, double released = 0);
/// The median, with the 95th percentile beside it.
void reportTimes(const QString& what, std::vector<double> times, double target = 0, double released = 0);

} // namespace corbel

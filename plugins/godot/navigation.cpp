// A navigation mesh for a body of the player's size, made by Recast as Godot's own bake would be.
#include "godot/scene_writer.h"

#include <Recast.h>
#include <numeric>

namespace corbel::godot {
namespace {

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// Godot joins polygons whose edges meet on a grid of this size, unless a project sets another.
constexpr float finestCell = 0.25F;

rcConfig configFor(const Box& bounds, const WorldSettings& settings) {
    constexpr double mostColumns = 16e6;
    constexpr double mostLayers = 8000; // A span's height has 13 bits.
    const Vec3 size = bounds.max - bounds.min;
    rcConfig config{};
    config.cs = finestCell *
                static_cast<float>(std::max(std::ceil(std::sqrt(size.x * size.z / mostColumns) / finestCell), 1.0));
    config.ch = static_cast<float>(std::max(0.05, size.y / mostLayers));
    config.walkableSlopeAngle = static_cast<float>(settings.playerSlope);
    config.walkableHeight = std::max(static_cast<int>(settings.playerHeight / config.ch), 3);
    // A column may take in two steps of a steep flight, or a slope's rise besides a step's.
    config.walkableClimb =
        static_cast<int>(std::ceil(std::max<double>(settings.playerStep, config.cs) / config.ch)) + 1;
    config.walkableRadius = std::max(static_cast<int>(std::lround(settings.playerWidth / 2 / config.cs)), 1);
    config.maxEdgeLen = 48;
    config.maxSimplificationError = 1.3F;
    config.minRegionArea = 16;
    config.mergeRegionArea = 400;
    config.maxVertsPerPoly = 6;
    config.detailSampleDist = 6 * config.cs;
    config.detailSampleMaxError = 4 * config.ch;
    for (int axis = 0; axis < 3; ++axis) {
        config.bmin[axis] = static_cast<float>(std::floor(bounds.min[axis]));
        config.bmax[axis] = static_cast<float>(bounds.max[axis]);
    }
    rcCalcGridSize(config.bmin, config.bmax, config.cs, &config.width, &config.height);
    return config;
}

/// Null if Recast gives up.
Owned<rcCompactHeightfield> walkableOf(rcContext& context, const rcConfig& config, const exporting::Soup& fixed) {
    const auto count = static_cast<int>(fixed.size() / 3);
    std::vector<int> indices(fixed.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::vector<unsigned char> areas(count);
    rcMarkWalkableTriangles(&context, config.walkableSlopeAngle, &fixed[0].x, 3 * count, indices.data(), count,
                            areas.data());

    const Owned<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
    Owned<rcCompactHeightfield> open(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    if (!rcCreateHeightfield(&context, *field, config.width, config.height, config.bmin, config.bmax, config.cs,
                             config.ch) ||
        !rcRasterizeTriangles(&context, &fixed[0].x, areas.data(), count, *field, config.walkableClimb)) {
        return {nullptr, rcFreeCompactHeightfield};
    }
    rcFilterLowHangingWalkableObstacles(&context, config.walkableClimb, *field);
    rcFilterWalkableLowHeightSpans(&context, config.walkableHeight, *field);
    if (!rcBuildCompactHeightfield(&context, config.walkableHeight, config.walkableClimb, *field, *open) ||
        !rcErodeWalkableArea(&context, config.walkableRadius, *open)) {
        open.reset();
    }
    return open;
}

/// Recast knows only surfaces, so it takes the inside of a large block for a room.
void dropBuriedFloors(rcCompactHeightfield& open, const Masonry& masonry) {
    for (const CellPos column : CellRect{0, 0, open.width, open.height}) {
        const rcCompactCell& cell = open.cells[column.z * open.width + column.x];
        for (int span = cell.index; span < cell.index + cell.count; ++span) {
            constexpr double waist = 0.8;
            const Vec2 spot = (column.point() + 0.5) * double{open.cs} + Vec2(open.bmin[0], open.bmin[2]);
            if (masonry.contains(atHeight(spot, open.bmin[1] + open.spans[span].y * double{open.ch} + waist))) {
                open.areas[span] = RC_NULL_AREA;
            }
        }
    }
}

Fields polygonsOf(const rcPolyMeshDetail& detail) {
    std::vector<glm::vec3> points;
    std::map<std::array<float, 3>, int> numbers;
    std::vector<Variant> polygons;
    for (std::ptrdiff_t patch = 0; patch < detail.nmeshes; ++patch) {
        const std::size_t firstVertex = detail.meshes[4 * patch];
        const std::size_t firstTriangle = detail.meshes[4 * patch + 2];
        for (std::size_t triangle = firstTriangle; triangle < firstTriangle + detail.meshes[4 * patch + 3];
             ++triangle) {
            std::vector<int> corners;
            for (const int corner : {0, 2, 1}) {
                const float* at = &detail.verts[3 * (firstVertex + detail.tris[4 * triangle + corner])];
                const auto [entry, isNew] = numbers.try_emplace({at[0], at[1], at[2]}, static_cast<int>(points.size()));
                if (isNew) {
                    points.emplace_back(at[0], at[1], at[2]);
                }
                corners.push_back(entry->second);
            }
            polygons.push_back(Variant::wholes(corners));
        }
    }
    return {{"vertices", Variant::points(points)}, {"polygons", Variant::list(polygons)}};
}

} // namespace

void addNavigation(SceneWriter& writer, const exporting::Soup& fixed) {
    if (fixed.empty()) {
        return;
    }
    const WorldSettings& settings = writer.scene.world().settings();
    Box bounds;
    std::ranges::for_each(fixed, [&](const glm::vec3& point) { bounds.add(point); });
    const rcConfig config = configFor(bounds.grown(1), settings);
    rcContext context(false);
    const Owned<rcCompactHeightfield> open = walkableOf(context, config, fixed);
    if (open) {
        dropBuriedFloors(*open, writer.scene.masonry());
    }
    const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
    const Owned<rcPolyMesh> mesh(rcAllocPolyMesh(), rcFreePolyMesh);
    const Owned<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    const bool isMade =
        open && rcBuildDistanceField(&context, *open) &&
        rcBuildRegions(&context, *open, 0, config.minRegionArea, config.mergeRegionArea) &&
        rcBuildContours(&context, *open, config.maxSimplificationError, config.maxEdgeLen, *contours) &&
        rcBuildPolyMesh(&context, *contours, config.maxVertsPerPoly, *mesh) &&
        rcBuildPolyMeshDetail(&context, *mesh, *open, config.detailSampleDist, config.detailSampleMaxError, *detail);
    if (!isMade) {
        writer.folder.report.append(Text::tr("The navigation mesh is left out: the level is too large for one."));
        return;
    }
    Fields fields = polygonsOf(*detail);
    fields.insert(fields.end(), {{"agent_height", settings.playerHeight},
                                 {"agent_radius", settings.playerWidth / 2},
                                 {"agent_max_climb", settings.playerStep},
                                 {"agent_max_slope", settings.playerSlope}});
    const QString file = writer.folder.add("navigation", "navigation", "mesh", "tres",
                                           ResourceText().resource("NavigationMesh", fields));
    writer.addFixture("Navigation", {.type = "NavigationRegion3D",
                                     .fields = {{"navigation_mesh", writer.file("NavigationMesh", file)}}});
}

} // namespace corbel::godot

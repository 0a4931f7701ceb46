#include "bake/bake_size.h"

#include "bake/links.h"
#include "core/system.h"
#include "core/text.h"
#include "lighting/lamps.h"
#include "lighting/lumels.h"

#include <QLocale>

namespace corbel {

int gatherRays(const BakeSettings& settings) {
    const int rays = settings.quality == BakeQuality::Final ? settings.samples : settings.samples / 4;
    return std::max(rays / 8, 2) * 8; // Whole packets.
}

int shadowRays(const BakeSettings& settings) {
    return std::clamp(gatherRays(settings) / 32, 4, 64) * 8;
}

bool isLargeBake(const World& world) {
    constexpr double facesToAFloor = 4.5;
    return world.openCells() * std::pow(world.cellSize() * world.settings().bakeDensity, 2) * facesToAFloor > 8e6;
}

Result<BakeSize> measureBake(const World& world, const LevelMesh& meshes, const BakeSettings& settings) {
    constexpr int pageSideLimit = 8192;
    // The direct light and its shadows, the page and its copy on the GPU; and the links, the neighbours and each
    // bounce's light.
    constexpr std::int64_t bytesATexel = 40;
    const std::int64_t bytesANode = (gatherRays(settings) + probeRays / 3) * 4 + 160 + (settings.bounces + 1) * 36;
    BakeSize size;
    bool pagesFit = true;
    for (int index = 0; index < world.clusterCount(); ++index) {
        if (const auto& mesh = meshes.mesh(index)) {
            const Atlas& atlas = *mesh->atlas;
            size.texels += atlas.texels;
            size.bytes += static_cast<std::int64_t>(atlas.pageTexels()) * bytesATexel + atlas.nodes * bytesANode;
            pagesFit = pagesFit && std::max(atlas.page.x, atlas.page.y) <= pageSideLimit && atlas.nodes <= nodeLimit;
        }
    }
    // A layer has a page and its directions, here and on the GPU, for each cluster that its lamp may reach.
    constexpr std::int64_t bytesALayerTexel = 12;
    for (const Lamp& lamp : switchedLampsOf(world)) {
        for (const CellPos cluster : clustersOf(cellsInRange(world, lamp))) {
            if (const auto& mesh = meshes.mesh(world.clusterIndex(cluster))) {
                size.bytes += static_cast<std::int64_t>(mesh->atlas->pageTexels()) * bytesALayerTexel;
            }
        }
    }

    const auto shown = [](std::int64_t bytes) {
        return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
    };
    const std::int64_t budget = std::min<std::int64_t>(physicalMemory() / 2, 16'000'000'000);
    if (size.bytes > budget) {
        return fail(Text::tr("At %1 texels a metre the bake needs %2 of memory, and may take at most %3. Lower the "
                             "density or the samples.")
                        .arg(QString::number(settings.density), shown(size.bytes), shown(budget)));
    }
    if (!pagesFit) {
        return fail(Text::tr("At %1 texels a metre the bake needs %2 of memory, and has more texels in 16 x 16 cells "
                             "than one texture holds. Lower the density.")
                        .arg(QString::number(settings.density), shown(size.bytes)));
    }
    return size;
}

} // namespace corbel

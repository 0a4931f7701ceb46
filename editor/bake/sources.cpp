#include "bake/sources.h"

#include "geometry/beams.h"
#include "lighting/lumels.h"

namespace corbel {

namespace {

/// In cell units: points around a lamp's rim, more of them for a large one, and then its middle.
std::vector<Vec2> lookoutsOf(const Lamp& light, double cellSize) {
    std::vector<Vec2> lookouts;
    if (light.size > 0) {
        const int around = light.size < cellSize ? 4 : 12;
        for (int index = 0; index < around; ++index) {
            lookouts.push_back(ground(light.position + heading(index * 360.0 / around) * light.size) / cellSize);
        }
    }
    lookouts.push_back(ground(light.position) / cellSize);
    return lookouts;
}

/// Whether both light the same texels, with the same shadows.
bool differOnlyInLight(const Lamp& before, Lamp after) {
    const bool bothShine = before.colour * before.power != Vec3() && after.colour * after.power != Vec3();
    after.colour = before.colour;
    after.power = before.power;
    return bothShine && after == before;
}

} // namespace

void Sources::noteReach(const Source& source) {
    for (const auto& [cluster, cells] : source.reach) {
        noted_.insert(cluster);
    }
}

void Sources::put(const World& world, const Key& key, Source source) {
    source.reach.clear();
    source.shadowKey = ++lastShadowKey_;
    const auto add = [&](const CellRect& strip) {
        const CellRect cells = strip.intersected(source.square);
        for (const CellPos cluster : clustersOf(cells)) {
            CellRect& reached = source.reach[world.clusterIndex(cluster)];
            reached = reached.united(cells.intersected(cellsOf(cluster)));
        }
    };
    if (source.lookouts.empty()) {
        add(source.square);
    }
    for (const Vec2& lookout : source.lookouts) {
        // The margin is for what can be seen from between two lookouts.
        marchBeams(world, lookout, {}, std::max(source.square.width, source.square.depth),
                   [&](const CellRect& strip) { add(strip.grown(1)); });
    }
    noteReach(sources_.insert_or_assign(key, std::move(source)).first->second);
}

void Sources::setLamps(const World& world, const std::vector<Lamp>& lamps) {
    for (const Lamp& lamp : lamps) {
        if (const auto old = lamps_.find(lamp.id);
            old != lamps_.end() && old->second != lamp && differOnlyInLight(old->second, lamp)) {
            Source& source = sources_.at({-1, lamp.id});
            source.emitter = LampEmitter(lamp);
            old->second = lamp;
            noteReach(source);
        }
    }
    std::erase_if(lamps_, [&](const auto& entry) {
        const auto now = std::ranges::lower_bound(lamps, entry.first, {}, &Lamp::id);
        const bool gone = now == lamps.end() || *now != entry.second;
        if (gone) {
            noteReach(sources_.extract({-1, entry.first}).mapped());
        }
        return gone;
    });
    for (const Lamp& light : lamps) {
        if (!lamps_.try_emplace(light.id, light).second) {
            continue;
        }
        Source source{LampEmitter(light), cellsInRange(world, light)};
        if (light.shadows) {
            source.lookouts = lookoutsOf(light, world.cellSize());
        }
        put(world, {-1, light.id}, std::move(source));
    }
}

void Sources::setGlows(const World& world, int cluster, const std::vector<GlowEmitter>& glows) {
    for (int face = 0; sources_.contains({cluster, face}); ++face) {
        noteReach(sources_.extract({cluster, face}).mapped());
    }
    for (int face = 0; face < std::ssize(glows); ++face) {
        const GlowEmitter& glow = glows[face];
        const Vec3 middle(glow.middle() + glow.normal() * 0.01F);
        Source source{glow,
                      cellsInRange(world, {.position = middle, .range = glow.range()}),
                      {ground(middle) / world.cellSize()}};
        for (const glm::vec3& corner : glow.corners()) {
            source.lookouts.push_back(ground(glm::mix(middle, Vec3(corner + glow.normal() * 0.01F), 0.99)) /
                                      world.cellSize());
        }
        put(world, {cluster, face}, std::move(source));
    }
}

void Sources::reshape(const World& world, const std::set<int>& clusters) {
    for (auto& [key, source] : sources_) {
        // A source that is deep in rock reaches nothing, and is freed by an edit where it stands.
        const bool touched = source.reach.empty() || std::ranges::any_of(source.reach, [&](const auto& entry) {
                                 return clusters.contains(entry.first);
                             });
        if (touched && !clusters.empty() && !source.lookouts.empty()) {
            noteReach(source);
            put(world, key, source);
        }
    }
}

std::set<int> Sources::settle(const World& world) {
    byCluster_.assign(world.clusterCount(), {});
    for (const auto& [key, source] : sources_) {
        for (const auto& [cluster, cells] : source.reach) {
            byCluster_[cluster].push_back({&source.emitter, cells, source.shadowKey});
        }
    }
    return std::exchange(noted_, {});
}

} // namespace corbel

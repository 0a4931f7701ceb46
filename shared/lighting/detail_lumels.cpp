#include "lighting/detail_lumels.h"

#include "core/hash.h"
#include "core/inline_list.h"
#include "geometry/inner_polygon.h"

#include <bitset>

namespace corbel {

namespace {

/// Metres. Rays start this far off their face.
constexpr double detailLift = 0.003;

bool haveSameLumels(const Detail& a, const Detail& b) {
    return a.chart.points == b.chart.points && a.chart.normals == b.chart.normals && a.chart.layer == b.chart.layer &&
           a.chart.axes == b.chart.axes && a.wholeFace.min.y == b.wholeFace.min.y &&
           a.wholeFace.max.y == b.wholeFace.max.y;
}

std::size_t keyOfDetail(const Detail& detail) {
    return qHashBits(detail.chart.points.data(), detail.chart.points.size() * sizeof(Vec3));
}

constexpr int tileSide = 4;

/// Neighbouring lumels of one face, which are lit together.
struct Tile {
    struct Lumel {
        std::uint32_t* texel;
        Vec3 normal;
        Vec3 light;
    };

    RayBundle bundle;
    InlineList<Lumel, RayBundle::mostRays> lumels; ///< One for each start.

    RayBundle::Rays facing(const Vec3& direction) const {
        RayBundle::Rays rays;
        for (int index = 0; index < lumels.size(); ++index) {
            rays[index] = glm::dot(lumels[index].normal, direction) > 0;
        }
        return rays;
    }
};

class DetailLighter {
public:
    DetailLighter(LightPage& page, CellPos cluster, const ShadowGrid& shadows,
                  const std::vector<const LampReach*>& lamps, bool hasDaylight, const EarlierLight& earlier)
        : page_(page), cells_(cellsOf(cluster)), shadows_(shadows), world_(shadows.masonry().world()), lamps_(lamps),
          daylight_(hasDaylight), earlier_(earlier) {
        affectedHeights_.fill({infinity, -infinity});
        for (const auto& [cells, bottom, top] : earlier.affected) {
            for (const CellPos pos : cells.grown(1).intersected(cells_.grown(margin))) {
                Vec2& heights = affectedHeights_[slotAround(pos)];
                heights = {std::min(heights.x, bottom), std::max(heights.y, top)};
            }
        }
    }

    void run(const ClusterMesh& mesh) {
        std::unordered_map<std::size_t, const Detail*> known;
        if (earlier_.mesh && earlier_.mesh != &mesh) {
            for (const Detail& detail : earlier_.mesh->details) {
                known[keyOfDetail(detail)] = &detail;
            }
        }
        for (const Detail& detail : mesh.details) {
            const Detail* twin = earlier_.mesh == &mesh ? &detail : nullptr;
            if (const auto found = known.empty() ? known.end() : known.find(keyOfDetail(detail));
                found != known.end()) {
                twin = haveSameLumels(*found->second, detail) ? found->second : nullptr;
            }
            light(detail, twin);
        }
    }

private:
    /// Lumels lie no farther than this many cells outside their cluster, unless cells are very small.
    static constexpr int margin = 4;
    static constexpr int side = clusterSize + 2 * margin;

    int slotAround(CellPos pos) const { return (pos.z - cells_.z + margin) * side + pos.x - cells_.x + margin; }

    /// Around the sites of these lumels. A face of cells may take their light, which is worked out at other heights.
    static Vec2 heightsOf(const Detail& detail, double low, double high) {
        constexpr double leeway = 0.05;
        return detail.wholeFace.empty() ? Vec2(low - leeway, high + leeway) : Vec2(-2 * heightLimit, 2 * heightLimit);
    }

    bool isAffected(const Vec3& point, const Vec2& heights) const {
        const CellPos pos = world_.cellAt(point);
        return !cells_.grown(margin).contains(pos) ||
               (heights.y >= affectedHeights_[slotAround(pos)].x && heights.x <= affectedHeights_[slotAround(pos)].y);
    }

    /// Whether the edit may have reached any of its lumels.
    bool isAffected(const Detail& detail) const {
        const Chart& chart = detail.chart;
        Box box = boxAround(chart.points);
        for (const CellPos corner : cornerSteps) {
            box.add(chart.pointAt(
                chart.texels.uvOf(corner.x * (chart.texels.size.x - 1), corner.z * (chart.texels.size.y - 1))));
        }
        const CellRect under = world_.cellsUnder(box).grown(1);
        const Vec2 heights = heightsOf(detail, box.min.y, box.max.y);
        return std::ranges::any_of(earlier_.affected, [&](const Affected& part) {
            return part.cells.overlaps(under) && heights.y >= part.bottom && heights.x <= part.top;
        });
    }

    void light(const Detail& detail, const Detail* twin) {
        const Chart& chart = detail.chart;
        const Lattice& lumels = chart.texels;
        for (int y = 0; twin && y < lumels.size.y; ++y) {
            std::copy_n(&earlier_.page->texels[twin->chart.texels.index(0, y)], lumels.size.x,
                        &page_.texels[lumels.index(0, y)]);
        }
        if (twin && !isAffected(detail)) {
            return;
        }
        const InnerPolygon inner(chart);
        const CellRect all{0, 0, lumels.size.x, lumels.size.y};
        for (int z = 0; z < all.depth; z += tileSide) {
            for (int x = 0; x < all.width; x += tileSide) {
                lightTile(detail, inner, CellRect{x, z, tileSide, tileSide}.intersected(all), twin != nullptr);
            }
        }
    }

    void lightTile(const Detail& detail, const InnerPolygon& inner, const CellRect& lumels, bool hasEarlierLight) {
        const Chart& chart = detail.chart;
        Tile tile{RayBundle(shadows_.masonry(), chart.normal)};
        for (const CellPos at : lumels) {
            const Vec2 uv = chart.texels.uvOf(at.x, at.z);
            const Vec3 wanted = chart.pointAt(uv);
            const Vec3 inside = inner.nearest(wanted);
            const double aslant = glm::distance(wanted, inside);
            const Vec2 heights = heightsOf(detail, inside.y - aslant, inside.y + aslant);
            if (hasEarlierLight && !isAffected(wanted, heights) && !isAffected(inside, heights)) {
                continue;
            }
            std::uint32_t& texel = page_.texels[chart.texels.index(at.x, at.z)];
            if (isClearOfMasonry(detail, wanted)) {
                texel = packLight(lightOfCells(chart, wanted));
                continue;
            }
            const Vec3 site = siteFor(chart, inside, wanted);
            const Vec3 normal = chart.normalAt(uv);
            if (world_.bounds().contains(world_.cellAt(site))) {
                tile.bundle.addStart(site);
                tile.lumels.append({&texel, normal, lamplightAt(site, normal)});
            } else {
                texel = packLight(world_.settings().ambient);
            }
        }
        if (daylight_ && !tile.lumels.empty()) {
            addSunlight(tile);
            addSkylight(tile);
        }
        for (const Tile::Lumel& lumel : tile.lumels) {
            *lumel.texel = packLight(world_.settings().ambient + lumel.light);
        }
    }

    /// There a face of cells takes the light that its neighbours have, so no seam shows between them.
    bool isClearOfMasonry(const Detail& detail, const Vec3& point) const {
        const Box column{atHeight(ground(point), detail.wholeFace.min.y),
                         atHeight(ground(point), detail.wholeFace.max.y)};
        return !detail.wholeFace.empty() && !shadows_.masonry().touches(spaceOfLumels(column, world_.cellSize()));
    }

    glm::vec3 lightOfCells(const Chart& chart, const Vec3& point) const {
        return page_.sample(ground(point) / world_.cellSize() - cells_.origin().point(), chart.layer);
    }

    /// A lumel beyond the chart's edge stays there if nothing is in the way, since the next chart has the same one.
    Vec3 siteFor(const Chart& chart, const Vec3& inside, const Vec3& wanted) const {
        const Vec3 lift = chart.normal * detailLift;
        // Along an axis on which it is only on the edge, it keeps clear of whatever stands there.
        const Vec2 beyond = chart.uvOf(wanted) - chart.uvOf(inside);
        const Vec2 move = glm::mix(Vec2(), beyond, glm::greaterThan(glm::abs(beyond), Vec2(3 * siteInset)));
        if (move == Vec2()) {
            return inside + lift;
        }
        const Vec3 way = chart.steps[0] * move.x + chart.steps[1] * move.y;
        const Vec3 from = inside + lift;
        const bool isFree = world_.bounds().contains(world_.cellAt(from)) &&
                            shadows_.sees(from, from + way + glm::normalize(way) * (5 * siteInset));
        return isFree ? from + way : from;
    }

    Vec3 lamplightAt(const Vec3& site, const Vec3& normal) {
        const CellPos pos = world_.cellAt(site);
        Vec3 sum;
        for (std::size_t index = 0; index < lamps_.size(); ++index) {
            const LampReach& reach = *lamps_[index];
            const glm::vec3 light = reach.reaches(pos) ? reach.lamp.on(site, normal) : glm::vec3();
            if (light != glm::vec3() &&
                (!reach.shadows || shadows_.sees(site, reach.lamp.position(), reach.clear, suspects_[index]))) {
                sum += light;
            }
        }
        return sum;
    }

    void addSunlight(Tile& tile) const {
        const WorldSettings& settings = world_.settings();
        if (settings.sunStrength == 0) {
            return;
        }
        const RayBundle::Rays sunlit = shadows_.seeSun(tile.bundle, tile.facing(toSun_), toSun_);
        for (int index = 0; index < tile.lumels.size(); ++index) {
            if (Tile::Lumel& lumel = tile.lumels[index]; sunlit[index]) {
                lumel.light += settings.sunColour * (glm::dot(lumel.normal, toSun_) * settings.sunStrength);
            }
        }
    }

    void addSkylight(Tile& tile) const {
        if (tile.bundle.normal().y == -1) {
            return;
        }
        RayBundle::Blocks nearby = tile.bundle.blocksWithin(masonrySkyReach);
        std::array<double, RayBundle::mostRays> seen{};
        std::array<double, RayBundle::mostRays> total{};
        for (const Vec3& direction : skyDirections()) {
            if (glm::dot(tile.bundle.normal(), direction) <= 0) {
                continue;
            }
            const RayBundle::Rays open = shadows_.seeSky(tile.bundle, tile.facing(direction), direction, nearby);
            for (int index = 0; index < tile.lumels.size(); ++index) {
                const double weight = std::max(glm::dot(tile.lumels[index].normal, direction), 0.0) / direction.y;
                total[index] += weight;
                seen[index] += open[index] ? weight : 0;
            }
        }
        for (int index = 0; index < tile.lumels.size(); ++index) {
            if (Tile::Lumel& lumel = tile.lumels[index]; total[index] > 0) {
                lumel.light += world_.settings().sky * ((1 + lumel.normal.y) / 2 * seen[index] / total[index]);
            }
        }
    }

    LightPage& page_;
    CellRect cells_;
    const ShadowGrid& shadows_;
    const World& world_;
    const std::vector<const LampReach*>& lamps_;
    bool daylight_;
    const EarlierLight& earlier_;
    Vec3 toSun_ = heading(world_.settings().sunYaw, world_.settings().sunPitch);
    std::array<Vec2, std::size_t{side} * side> affectedHeights_; ///< The lowest and the highest over each cell.
    std::vector<const Block*> suspects_ = std::vector<const Block*>(lamps_.size()); ///< What last hid each lamp.
};

} // namespace

void lightDetails(LightPage& page, const ClusterMesh& mesh, CellPos cluster, const ShadowGrid& shadows,
                  const std::vector<const LampReach*>& lamps, bool hasDaylight, const EarlierLight& earlier) {
    LightPage wider{std::vector<std::uint32_t>(static_cast<std::size_t>(mesh.draftPage.x) * mesh.draftPage.y),
                    mesh.draftPage.x};
    for (int row = 0; row < page.height(); ++row) {
        std::copy_n(&page.texels[row * page.width], page.width, &wider.texels[row * wider.width]);
    }
    page = std::move(wider);
    DetailLighter(page, cluster, shadows, lamps, hasDaylight, earlier).run(mesh);
}

glm::vec3 lightOnDetail(const LightPage& page, const Detail& detail, const Vec3& point) {
    return detail.chart.texels.blend(detail.chart.uvOf(point),
                                     [&](int index) { return unpackLight(page.texels[index]); });
}

} // namespace corbel

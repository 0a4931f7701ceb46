#include "lighting/ray_bundle.h"

namespace corbel {

namespace {

const Vec3 toZenith(0, 2 * heightLimit, 0);

/// A box that moves meets another if its middle meets that one grown by half its size.
class SweepTest {
public:
    SweepTest(const Box& box, const Vec3& way)
        : half_(box.max - box.centre() + planeTolerance), middle_(box.centre(), box.centre() + way) {}

    bool operator()(const Box& other) const { return middle_({other.min - half_, other.max + half_}); }

private:
    Vec3 half_;
    SegmentTest middle_;
};

} // namespace

void RayBundle::addStart(const Vec3& point) {
    for (int axis = 0; axis < 3; ++axis) {
        starts_[axis][size_] = point[axis];
    }
    ++size_;
    bounds_.add(point);
}

bool RayBundle::isBehindFace(const Block& block) const {
    constexpr double clearly = 0.001;
    const Vec3 middle = block.bounds.centre();
    if (glm::dot(middle - start(0), normal_) + glm::dot(block.bounds.max - middle, glm::abs(normal_)) < -clearly) {
        return true;
    }
    return std::ranges::any_of(block.planes, [&](const Plane& plane) {
        constexpr double parallel = 1 - 1e-10;
        return glm::dot(plane.normal, normal_) > parallel && plane.heightOf(start(0)) > clearly;
    });
}

RayBundle::Blocks RayBundle::blocksWhere(const Box& reach, const auto& test) const {
    const World& world = masonry_.world();
    const CellRect cells = world.cellsUnder(reach).intersected(world.bounds());
    const bool overhangs = normal_.y < 0; // Then the way up leads behind it.
    Blocks found;
    if (cells.empty()) {
        return found;
    }
    for (const CellPos cluster : clustersOf(cells)) {
        const Masonry::Site* site = masonry_.siteOf(cluster);
        const auto take = [&](int index) {
            const Block* block = site->blocks[index].block;
            if ((overhangs || !isBehindFace(*block)) && !found.contains(block)) {
                found.append(block);
            }
            return false;
        };
        if (site) {
            site->tree.any(test, take);
        }
    }
    return found;
}

RayBundle::Blocks RayBundle::blocksWithin(double reach) const {
    const Vec3 aside(reach, 0, reach);
    const Box around{bounds_.min - aside, bounds_.max + aside + toZenith};
    return blocksWhere(around, [&](const Box& box) { return box.overlaps(around); });
}

RayBundle::Blocks RayBundle::blocksAlong(const Vec3& way) const {
    const SweepTest slant(bounds_, way);
    const Box column{bounds_.min + way, bounds_.max + way + toZenith};
    Box around = bounds_;
    around.add(column);
    return blocksWhere(around, [&](const Box& box) { return slant(box) || box.overlaps(column); });
}

RayBundle::Rays RayBundle::stoppedBy(const Block& block, const Vec3& from, const Vec3& way) const {
    // The shares of the way at which each ray enters and leaves the block.
    std::array<double, mostRays> enters;
    std::array<double, mostRays> leaves;
    std::fill_n(enters.begin(), size_, 0);
    std::fill_n(leaves.begin(), size_, 1);
    for (const Plane& plane : block.planes) {
        constexpr double tiny = 1e-30; // It stands for 0.
        const double rate = glm::dot(plane.normal, way);
        const double scale = -1 / (rate == 0 ? tiny : rate);
        const double lift = plane.heightOf(from);
        const Vec3 normal = plane.normal;
        const auto crossingOf = [&](int ray) {
            return (normal.x * starts_[0][ray] + normal.y * starts_[1][ray] + normal.z * starts_[2][ray] + lift) *
                   scale;
        };
        if (rate < 0) {
            for (int ray = 0; ray < size_; ++ray) {
                enters[ray] = std::max(enters[ray], crossingOf(ray));
            }
        } else {
            for (int ray = 0; ray < size_; ++ray) {
                leaves[ray] = std::min(leaves[ray], crossingOf(ray));
            }
        }
    }
    std::uint32_t stopped = 0;
    for (int ray = 0; ray < size_; ++ray) {
        stopped |= static_cast<std::uint32_t>(enters[ray] <= leaves[ray]) << ray;
    }

    const World& world = masonry_.world();
    const Vec2 end = Vec2(world.bounds().width, world.bounds().depth) * world.cellSize();
    const bool sticksOut =
        std::min({block.bounds.min.x, block.bounds.min.z, end.x - block.bounds.max.x, end.y - block.bounds.max.z}) <= 0;
    for (int ray = 0; sticksOut && ray < size_; ++ray) {
        if (!world.bounds().contains(world.cellAt(start(ray) + from + way * std::min(enters[ray], 1.0)))) {
            stopped &= ~(1U << ray);
        }
    }
    return stopped;
}

RayBundle::Rays RayBundle::escaping(Blocks& blocks, Rays rays, const Vec3& way) const {
    const SweepTest slant(bounds_, way);
    const Box column{bounds_.min + way, bounds_.max + way + toZenith};
    for (qsizetype index = 0; index < blocks.size() && rays.any(); ++index) {
        const Block& block = *blocks[index];
        const Rays before = rays;
        if (block.bounds.overlaps(column)) {
            rays &= ~stoppedBy(block, way, toZenith);
        }
        if (rays.any() && slant(block.bounds)) {
            rays &= ~stoppedBy(block, {}, way);
        }
        if (rays != before) {
            std::rotate(blocks.begin(), blocks.begin() + index, blocks.begin() + index + 1);
        }
    }
    return rays;
}

} // namespace corbel

#include "world/masonry/block.h"

#include <algorithm>

namespace corbel {

namespace {

/// A square in a facet's plane that is larger than any face can be.
Polygon vastSquareOn(const Facet& facet) {
    const Vec3& normal = facet.plane.normal;
    const Vec3 other = glm::dmat3(1)[(longestAxisOf(normal) + 1) % 3];
    const Vec3 right = glm::normalize(glm::cross(normal, other)) * (4 * masonryReach);
    const Vec3 up = glm::cross(normal, right);
    const Vec3 middle = normal * facet.plane.offset;
    return {middle - right - up, middle + right - up, middle + right + up, middle - right + up};
}

/// What the other faces leave of one. Of two that are the same, the first stays.
Polygon polygonAmong(const std::vector<Facet>& faces, std::size_t index) {
    const Plane& own = faces[index].plane;
    Polygon polygon = vastSquareOn(faces[index]);
    for (std::size_t other = 0; other < faces.size() && !polygon.empty(); ++other) {
        if (other != index && sideOf(polygon, faces[other].plane) != PlaneSide::Behind) {
            polygon = partBehind(polygon, faces[other].plane);
        }
    }
    for (std::size_t other = 0; other < faces.size() && !polygon.empty(); ++other) {
        const Plane& plane = faces[other].plane;
        const double cosine = glm::dot(own.normal, plane.normal);
        constexpr double parallel = 1 - 1e-8;
        const bool wouldYield = cosine < -parallel || (cosine > parallel && other < index);
        if (wouldYield && sideOf(polygon, plane) == PlaneSide::Within) {
            return {};
        }
    }
    return withoutRepeats(polygon);
}

void measure(Block& block) {
    block.planes.clear();
    block.bounds = {};
    for (const Facet& face : block.faces) {
        block.planes.append(face.plane);
        block.bounds.add(boxAround(face.points));
    }
}

/// Where the corners of a block lie, taken together.
PlaneSide sideOfBlock(const Block& block, const Plane& plane) {
    bool isBehind = false;
    bool isInFront = false;
    for (const Facet& face : block.faces) {
        const PlaneSide side = sideOf(face.points, plane);
        isBehind = isBehind || side == PlaneSide::Behind || side == PlaneSide::Across;
        isInFront = isInFront || side == PlaneSide::InFront || side == PlaneSide::Across;
    }
    if (!isBehind) {
        return PlaneSide::InFront;
    }
    return isInFront ? PlaneSide::Across : PlaneSide::Behind;
}

std::optional<Block> overlapOf(const Block& block, const Block& other) {
    const auto separates = [&](const Plane& plane) { return sideOfBlock(block, plane) == PlaneSide::InFront; };
    if (!block.bounds.overlaps(other.bounds) || std::ranges::any_of(other.planes, separates)) {
        return std::nullopt;
    }
    std::vector<Facet> faces = block.faces;
    faces.insert(faces.end(), other.faces.begin(), other.faces.end());
    return Block::within(std::move(faces));
}

/// The faces of a cutter that border on `overlap`, in an order that leaves few and stout pieces.
std::vector<Facet> cuttingOrder(const Block& cutter, const Block& overlap) {
    std::vector<Facet> faces;
    std::ranges::copy_if(cutter.faces, std::back_inserter(faces),
                         [&](const Facet& face) { return overlap.planes.contains(face.plane); });
    const auto isUpright = [](const Facet& face) { return std::abs(face.plane.normal.y) < 1e-9; };
    const auto leaning = std::ranges::stable_partition(faces, isUpright);
    constexpr int mostPlainFaces = 4;
    if (leaning.size() > mostPlainFaces) { // What is above an arch stays in one piece.
        const Facing joint = leaning.front().inner();
        faces.insert(leaning.begin(), Facet::on(overlap.bounds.max, {0, 1, 0}, joint));
    }
    return faces;
}

} // namespace

std::optional<Block> Block::within(std::vector<Facet> faces) {
    std::erase_if(faces, [](const Facet& face) { return face.plane.normal == Vec3(); });
    for (std::size_t index = 0; index < faces.size(); ++index) {
        faces[index].points = polygonAmong(faces, index);
    }
    std::erase_if(faces, [](const Facet& face) { return face.points.size() < 3; });
    Block block;
    block.faces = std::move(faces);
    measure(block);
    const Vec3 reach = glm::max(-block.bounds.min, block.bounds.max);
    if (block.faces.size() < 4 || !(std::max({reach.x, reach.y, reach.z}) <= masonryReach)) {
        return std::nullopt;
    }
    return block;
}

std::optional<Block> Block::box(const Box& box, const Facing& facing) {
    std::vector<Facet> faces;
    for (const int axis : {0, 2, 1}) {
        faces.push_back(Facet::on(box.min, -glm::dmat3(1)[axis], facing));
        faces.push_back(Facet::on(box.max, glm::dmat3(1)[axis], facing));
    }
    return within(std::move(faces));
}

std::optional<Block> Block::prism(const Facet& facet, const Facet& cap, const Facing& sides) {
    if (facet.points.size() < 3) {
        return std::nullopt;
    }
    std::vector<Facet> faces{facet, cap};
    const Vec3 up(0, glm::sign(facet.plane.normal.y), 0);
    Vec3 from = facet.points.back();
    for (const Vec3& to : facet.points) {
        if (glm::distance(ground(from), ground(to)) > planeTolerance) {
            faces.push_back(Facet::on(from, glm::cross(to - from, up), sides));
        }
        from = to;
    }
    return within(std::move(faces));
}

double Block::volume() const {
    double sum = 0;
    for (const Facet& face : faces) {
        sum += glm::dot(areaOf(face.points), face.points[0] - bounds.min) / 3;
    }
    return sum;
}

std::vector<Vec3> Block::corners() const {
    std::vector<Vec3> all;
    for (const Facet& face : faces) {
        for (const Vec3& point : face.points) {
            const auto isSame = [&](const Vec3& other) { return glm::distance(point, other) < 10 * planeTolerance; };
            if (std::ranges::none_of(all, isSame)) {
                all.push_back(point);
            }
        }
    }
    return all;
}

std::optional<Block> Block::behind(const Facet& facet) const {
    const PlaneSide side = sideOfBlock(*this, facet.plane);
    if (side == PlaneSide::InFront) {
        return std::nullopt;
    }
    if (side == PlaneSide::Behind) {
        return *this;
    }
    std::vector<Facet> more = faces;
    more.push_back(facet);
    std::optional<Block> part = within(std::move(more));
    if (part) {
        part->role = role;
    }
    return part;
}

bool Block::overlaps(const Block& other) const {
    return overlapOf(*this, other).has_value();
}

std::vector<Block> Block::without(const Block& cutter) const {
    const std::optional<Block> overlap = overlapOf(*this, cutter);
    if (!overlap) {
        return {*this};
    }
    std::vector<Block> pieces;
    std::optional<Block> rest = *this;
    for (const Facet& face : cuttingOrder(cutter, *overlap)) {
        if (rest) {
            addBlock(pieces, rest->behind(face.flipped()));
            rest = rest->behind(face);
        }
    }
    return pieces;
}

void Block::transform(const glm::dmat4& matrix) {
    for (Facet& face : faces) {
        face.transform(matrix);
    }
    measure(*this);
}

void addBlock(std::vector<Block>& blocks, std::optional<Block> block) {
    if (block) {
        blocks.push_back(std::move(*block));
    }
}

void cutBlocks(std::vector<Block>& blocks, const Block& cutter, BlockRole role) {
    const auto mayBeCut = [&](const Block& block) {
        return block.role == role && block.bounds.overlaps(cutter.bounds);
    };
    if (std::ranges::none_of(blocks, mayBeCut)) {
        return;
    }
    for (Block& block : std::exchange(blocks, {})) {
        if (mayBeCut(block)) {
            std::ranges::move(block.without(cutter), std::back_inserter(blocks));
        } else {
            blocks.push_back(std::move(block));
        }
    }
}

Box boxAround(std::span<const Block> blocks) {
    Box box;
    for (const Block& block : blocks) {
        box.add(block.bounds);
    }
    return box;
}

} // namespace corbel

#include "operations/building/solid_edits.h"

namespace corbel {

namespace {

int cornersSharedWith(const Facet& face, const Polygon& corners) {
    return static_cast<int>(std::ranges::count_if(corners, [&](const Vec3& corner) {
        return std::ranges::any_of(face.points,
                                   [&](const Vec3& own) { return glm::distance(own, corner) < 20 * planeTolerance; });
    }));
}

} // namespace

Result<Block> hullBlock(const std::vector<Vec3>& points, const QString& material) {
    if (std::ssize(points) > hullPointLimit) {
        return fail(Text::tr("A solid can be made from at most %1 points.").arg(hullPointLimit));
    }
    std::vector<Vec3> rounded;
    std::ranges::transform(points, std::back_inserter(rounded), storedPoint);
    std::vector<Facet> faces;
    for (const Polygon& polygon : hullAround(rounded)) {
        faces.push_back(Facet::of(polygon, {material}));
    }
    std::optional<Block> block = Block::within(std::move(faces));
    if (!block) {
        return fail(
            Text::tr(
                "A solid needs at least four points that do not lie in one plane, within %1 m of the grid's corner.")
                .arg(masonryReach));
    }
    return std::move(*block);
}

Result<Block> withCornersMoved(const Block& block, const std::vector<int>& corners, const Vec3& by) {
    const std::vector<Vec3> before = block.corners();
    std::vector<Vec3> after = before;
    for (const int corner : corners) {
        if (corner < 0 || corner >= std::ssize(before)) {
            return fail(Text::tr("The solid's corners are numbered from 0 to %1.").arg(before.size() - 1));
        }
        after[corner] = before[corner] + by;
    }
    Result<Block> moved = hullBlock(after, {});
    CORBEL_TRY(moved);
    std::vector<Facet> faces;
    for (Facet face : moved->faces) {
        Polygon was;
        for (std::size_t index = 0; index < after.size(); ++index) {
            if (cornersSharedWith(face, {after[index]}) > 0) {
                was.append(before[index]);
            }
        }
        const Facet& old = *std::ranges::max_element(block.faces, {}, [&](const Facet& each) {
            return std::pair(cornersSharedWith(each, was), glm::dot(each.plane.normal, face.plane.normal));
        });
        face.wrapFrom(old);
        face.slot = old.slot;
        const bool isUnmoved =
            sideOf(face.points, old.plane) == PlaneSide::Within && glm::dot(old.plane.normal, face.plane.normal) > 0;
        faces.push_back(isUnmoved ? old : face);
    }
    std::ranges::stable_sort(faces, {}, &Facet::slot);
    return Block::within(std::move(faces)).value_or(*moved);
}

std::optional<Block> extrudedFrom(const Block& block, const Facet& face, double distance) {
    std::vector<Facet> faces{face.pushed(distance), face.flipped()};
    Vec3 from = face.points.back();
    for (const Vec3& to : face.points) {
        const Facet& neighbour = *std::ranges::max_element(block.faces, {}, [&](const Facet& each) {
            return each.slot == face.slot ? 0 : cornersSharedWith(each, {from, to});
        });
        Facet side = Facet::on(from, glm::cross(to - from, face.plane.normal), neighbour);
        side.wrapFrom(neighbour);
        const bool runsOn = glm::dot(side.plane.normal, neighbour.plane.normal) > 1 - 1e-10;
        faces.push_back(runsOn ? neighbour : side);
        from = to;
    }
    return Block::within(std::move(faces));
}

std::vector<Block> hollowed(const Block& block, double thickness) {
    std::vector<Facet> faces;
    std::ranges::transform(block.faces, std::back_inserter(faces),
                           [&](const Facet& face) { return face.pushed(-thickness); });
    const std::optional<Block> inside = Block::within(std::move(faces));
    return inside ? block.without(*inside) : std::vector<Block>();
}

const Facet* faceInSlot(const Block& block, int slot) {
    const auto found = std::ranges::find(block.faces, slot, &Facet::slot);
    return found == block.faces.end() ? nullptr : &*found;
}

Result<std::vector<ObjectId>> putSolids(World& world, const Solid& model, const std::vector<Block>& blocks) {
    CORBEL_TRY(checkObjectRoom(world.all<Solid>().size() + blocks.size()));
    std::vector<Solid> solids;
    for (const Block& block : blocks) {
        if (std::ssize(block.faces) > solidFaceLimit) {
            return fail(Text::tr("A solid can have at most %1 faces.").arg(solidFaceLimit));
        }
        Solid solid = model;
        if (std::ranges::count(block.faces, solid.material, &Facet::material) == 0) {
            solid.material = block.faces[0].material;
        }
        solid.setFaces(block.faces);
        if (!solids.empty()) {
            solid.id = 0;
            solid.origin.clear();
        }
        if (solid.block()) {
            solids.push_back(std::move(solid));
        }
    }
    std::vector<ObjectId> ids;
    ids.reserve(solids.size());
    for (Solid& solid : solids) {
        ids.push_back(world.put(std::move(solid)));
    }
    return ids;
}

} // namespace corbel

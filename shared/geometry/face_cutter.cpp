#include "geometry/face_cutter.h"

#include "geometry/cell_texture.h"
#include "geometry/masonry/rock.h"

namespace corbel {

namespace {

/// Something that may hide part of a face.
struct Cover {
    const Volume* volume;
    Tie tie;
};

class FaceCutter {
public:
    FaceCutter(const Masonry& masonry, const Masonry::Site& site, CellPos cluster)
        : masonry_(masonry), world_(masonry.world()), site_(site), rock_(rockOf(world_, cluster)) {
        const CellRect cells = cellsOf(cluster);
        space_ = Volume::of({world_.toWorld({cells.x, -2 * heightLimitMm, cells.z}),
                             world_.toWorld({cells.endX(), 2 * heightLimitMm, cells.endZ()})});
        std::vector<Box> boxes;
        std::ranges::transform(rock_, std::back_inserter(boxes), &Volume::bounds);
        rockTree_ = BoxTree(boxes);
    }

    ClusterFaces run(const std::vector<MergedFace>& ofCells) {
        faces_.isNearMasonry = true;
        for (const MergedFace& face : ofCells) {
            takeFaceOfCells(face);
        }
        const Box reach = space_.bounds.grown(planeTolerance);
        for (const std::shared_ptr<const Body>& body : site_.bodies) {
            for (const Facet& facet : body->opaque.facets()) {
                if (body->bounds.overlaps(reach) && boxAround(facet.points).overlaps(reach)) {
                    takeFacet(facet, body->owner);
                }
            }
        }
        return std::move(faces_);
    }

private:
    void takeFaceOfCells(const MergedFace& face) {
        Box box;
        for (const Vec3& point : face.polygon.points) {
            box.add(world_.toWorld(point));
        }
        if (!masonry_.touches(spaceOfLumels(box, world_.cellSize()))) {
            faces_.whole.push_back(face);
            return;
        }
        const GridPolygon& points = face.polygon.points;
        GridPolygon normals;
        if (face.curved) {
            normals = shadingOf(world_, face, normalOf(world_, points));
        }
        const bool isTwisted =
            normals.size() == 4 && glm::distance(normals[0] + normals[2], normals[1] + normals[3]) > 1e-6;
        if (!isTwisted) {
            add({.facet = facetOfCell(world_, face.polygon, normals), .ofCells = face});
            return;
        }
        for (const int second : {1, 2}) { // Three pegs cannot hold four normals.
            FacePolygon half = face.polygon;
            half.points = {points[0], points[second], points[second + 1]};
            add({.facet = facetOfCell(world_, half, {normals[0], normals[second], normals[second + 1]}),
                 .ofCells = face});
        }
    }

    /// A facet on the cluster's border belongs to the cluster that it looks into.
    void takeFacet(const Facet& facet, ObjectId owner) {
        Polygon own = partInside(facet.points, facet.plane.normal, space_, Tie::PolygonStays);
        if (!own.empty()) {
            CutFace face{.facet = facet, .owner = owner};
            face.facet.points = std::move(own);
            add(std::move(face));
        }
    }

    /// Where two are flush, masonry is seen rather than rock, and newer masonry rather than older.
    std::vector<Cover> coversOf(const CutFace& face) const {
        const Box box = boxAround(face.facet.points).grown(planeTolerance);
        std::vector<Cover> covers;
        if (!face.ofCells) {
            for (const int index : rockTree_.overlapping(box)) {
                covers.push_back({&rock_[index], Tie::PolygonStays});
            }
        }
        for (const int index : site_.tree.overlapping(box)) {
            const auto& [block, owner] = site_.blocks[index];
            if (owner != face.owner) {
                covers.push_back({block, owner > face.owner ? Tie::VolumeStays : Tie::PolygonStays});
            }
        }
        return covers;
    }

    /// Across the longest side of a polygon, on a grid line. Nothing if it is too small for that to be of use.
    std::optional<Plane> planeThatHalves(const Polygon& polygon, int fewestCells) const {
        const Box box = boxAround(polygon);
        const int axis = longestAxisOf(box.max - box.min);
        const double size = world_.cellSize();
        if (box.max[axis] - box.min[axis] < (fewestCells + 0.01) * size) {
            return std::nullopt;
        }
        return Plane{glm::dmat3(1)[axis], std::round(box.centre()[axis] / size) * size};
    }

    /// Every cut runs right across the piece that it is made in, so a face with many covers is first divided.
    void addShownParts(CutFace& face, const Polygon& polygon, std::vector<Cover> covers) const {
        const Vec3& normal = face.facet.plane.normal;
        const Box box = boxAround(polygon).grown(planeTolerance);
        bool isBuried = false;
        std::erase_if(covers, [&](const Cover& cover) {
            if (isBuried || !cover.volume->bounds.overlaps(box)) {
                return true;
            }
            const Polygon inside = partInside(polygon, normal, *cover.volume, cover.tie);
            isBuried = inside == polygon;
            return inside.empty();
        });
        if (isBuried) {
            return;
        }
        constexpr std::size_t mostCovers = 6;
        if (const std::optional<Plane> plane =
                covers.size() > mostCovers ? planeThatHalves(polygon, 2) : std::nullopt) {
            addShownParts(face, partBehind(polygon, *plane), covers);
            addShownParts(face, partBehind(polygon, plane->flipped()), covers);
            return;
        }
        std::vector pieces{polygon};
        for (const Cover& cover : covers) {
            removeInside(pieces, normal, *cover.volume, cover.tie);
        }
        for (const Polygon& piece : pieces) {
            addPiece(face, piece);
        }
    }

    /// A chart has texels all over the box around it, so a long and slanting piece of a floor is divided.
    void addPiece(CutFace& face, const Polygon& piece) const {
        constexpr double mostWaste = 3;
        const Box box = boxAround(piece);
        const double boxArea = (box.max.x - box.min.x) * (box.max.z - box.min.z);
        const bool isWasteful =
            face.ofCells && !face.ofCells->polygon.face.isWall() && boxArea > mostWaste * std::abs(areaOf(piece).y);
        if (const std::optional<Plane> plane = isWasteful ? planeThatHalves(piece, 3) : std::nullopt) {
            addPiece(face, partBehind(piece, *plane));
            addPiece(face, partBehind(piece, plane->flipped()));
            return;
        }
        GridPolygon points = withoutRepeats(piece);
        if (points.size() < 3) {
            return;
        }
        const Vec3 unit = world_.toWorld(Vec3(1));
        for (Vec3& point :
             points) { // What is meant to be on a grid line, or at a whole millimetre, must be so exactly.
            const Vec3 exact = point / unit;
            const Vec3 whole = glm::round(exact);
            point = glm::mix(exact, whole, glm::lessThan(glm::abs(exact - whole) * unit, Vec3(2 * planeTolerance)));
        }
        face.pieces.push_back(std::move(points));
    }

    void add(CutFace face) {
        if (face.facet.points.size() >= 3) {
            addShownParts(face, face.facet.points, coversOf(face));
        }
        if (!face.pieces.empty()) {
            faces_.cut.push_back(std::move(face));
        }
    }

    const Masonry& masonry_;
    const World& world_;
    const Masonry::Site& site_;
    std::vector<Volume> rock_;
    BoxTree rockTree_;
    Volume space_;
    ClusterFaces faces_;
};

} // namespace

Box spaceOfLumels(const Box& part, double cellSize) {
    const Vec3 reach(cellSize * 1.01, 0.05, cellSize * 1.01);
    return {part.min - reach, part.max + reach};
}

ClusterFaces facesOfCluster(const Masonry& masonry, CellPos cluster) {
    std::vector<MergedFace> ofCells = mergeFaces(masonry.world(), cluster);
    const Masonry::Site* site = masonry.siteOf(cluster);
    if (!site || ofCells.empty()) {
        return {std::move(ofCells)};
    }
    return FaceCutter(masonry, *site, cluster).run(ofCells);
}

} // namespace corbel

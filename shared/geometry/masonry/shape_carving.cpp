// The part of carving.h that is for shapes: their true forms.

#include "geometry/masonry/carving.h"
#include "world/masonry/course.h"
#include "world/masonry/outline.h"
#include "world/objects/shape.h"

#include <numbers>
#include <set>

namespace corbel {

namespace {

/// Metres from the crown up to the ceiling of the carved cells.
constexpr double roomOverCrown = 0.02;

/// Works in the shape's own units: X runs from -1 to 1 along its axis, Z across that, and Y from 0 at the springing to
/// 1 at the crown.
class ShapeMason {
public:
    ShapeMason(World& world, const World& source, const Shape& shape)
        : world_(world), source_(source), shape_(shape), middle_(shape.area.centre() * source.cellSize()) {
        const Vec2 half = Vec2(shape.area.width, shape.area.depth) * (source.cellSize() / 2);
        const double sign = shape.reversed ? -1 : 1;
        along_ = (shape.axis == Axis::X ? Vec2(half.x, 0) : Vec2(0, half.y)) * sign;
        across_ = (shape.axis == Axis::X ? Vec2(0, half.y) : Vec2(half.x, 0)) * sign;
        const double climb = (shape.to - shape.from) / 2;
        const bool isCeiling = shapesCeiling(shape.kind);
        axes_ = {atHeight(along_, isCeiling ? 0 : climb), Vec3(0, shape.rise, 0),
                 atHeight(across_, isCeiling ? climb : 0)};
        origin_ = atHeight(middle_, shape.from + climb - shape.rise - (isCeiling ? 0 : shape.thickness));
    }

    Fabric run() {
        if (shape_.kind == ShapeKind::Pillar) {
            addPillar();
        } else if (shapesCeiling(shape_.kind)) {
            addCeiling();
        } else {
            addDeck();
        }
        return std::move(made_);
    }

private:
    struct Corner {
        Vec3 place;
        Vec3 normal; ///< Into the masonry. Zero for a flat face.
        Vec2 metres; ///< Of the material: along its courses, and down.
    };

    CellPos cellUnder(const Polygon& points) const {
        const CellPos pos = source_.cellAt(middleOf(points));
        const CellRect& area = shape_.area;
        return {std::clamp(pos.x, area.x, area.endX() - 1), std::clamp(pos.z, area.z, area.endZ() - 1)};
    }

    /// Null in a cell that is rock.
    const Slab* deckIn(CellPos pos) const {
        const std::vector<Slab>& slabs = source_.cell(pos).slabs;
        const Corners top = shape_.surfaceAt(pos).corners();
        const auto found = std::ranges::find_if(slabs, [&](const Slab& slab) { return slab.top.corners() == top; });
        return found == slabs.end() ? nullptr : &*found;
    }

    /// The cell itself, or else the nearest that is open.
    CellPos openCellNear(CellPos pos) const {
        CellPos nearest = pos;
        double least = infinity;
        if (!source_.cell(pos).solid()) {
            return pos;
        }
        for (const CellPos other : shape_.area.grown(shape_.kind == ShapeKind::Pillar ? 1 : 0)) {
            const double distance = glm::distance(other.point(), pos.point());
            if (distance < least && !source_.cell(other).solid()) {
                least = distance;
                nearest = other;
            }
        }
        return nearest;
    }

    const Paint& paintAt(CellPos pos) const {
        const Slab* deck = isSlabShape(shape_.kind) ? deckIn(pos) : nullptr;
        return deck ? deck->paint : source_.cell(pos).paint;
    }

    Finish curveFinishAt(CellPos pos) const {
        const CellPos open = openCellNear(pos);
        return paintAt(open).ceiling[source_.cell(open).openHalf()];
    }

    void paint(Facet& facet, const Finish& finish) const {
        static_cast<Facing&>(facet) = {source_.materialName(finish.material)};
        facet.align(Alignment::of(finish));
    }

    Facet curvedFacet(const std::vector<Corner>& corners) const {
        Polygon points;
        std::ranges::transform(corners, std::back_inserter(points),
                               [&](const Corner& corner) { return origin_ + axes_ * corner.place; });
        const Finish finish = curveFinishAt(cellUnder(points));
        std::vector<Peg> pegs;
        for (qsizetype index = 0; index < points.size(); ++index) {
            const Corner& corner = corners[index];
            Peg& peg = pegs.emplace_back(Peg{points[index], Alignment::of(finish).textureAt(corner.metres)});
            if (corner.normal != Vec3() && shape_.rise > 0) {
                peg.normal = -glm::normalize(glm::transpose(glm::inverse(axes_)) * corner.normal);
            }
        }
        return Facet::of(std::move(pegs), {0, -1, 0}, {source_.materialName(finish.material)});
    }

    /// The side of the area that a face lies on, if it does.
    std::optional<int> borderOf(const Facet& face) const {
        const Vec2 half = glm::abs(along_ + across_);
        for (int side = 0; side < 4; ++side) {
            const Vec2 out = sideSteps[side].point();
            const Plane border = Plane::through(atHeight(middle_ + out * half, 0), atHeight(out, 0));
            if (sideOf(face.points, border) == PlaneSide::Within && glm::dot(face.plane.normal, border.normal) > 0) {
                return side;
            }
        }
        return std::nullopt;
    }

    /// What the cell beyond a side shows of this shape's coarse form.
    Finish borderFinishAt(CellPos pos, int side) const {
        if (const Slab* deck = isSlabShape(shape_.kind) ? deckIn(pos) : nullptr) {
            return deck->edges[side];
        }
        const Cell& beyond = source_.cell(pos + sideSteps[side]);
        if (beyond.solid()) {
            return curveFinishAt(pos);
        }
        return beyond.paintAbove(static_cast<int>(beyond.slabs.size()) - 1).walls[opposite(side)].upper;
    }

    /// All from a facet up to `cap`. Of its sides, only those on the border of the area show.
    void addPrism(const Facet& facet, const Facet& cap) {
        std::optional<Block> block = Block::prism(facet, cap, facet.inner());
        if (!block) {
            return;
        }
        for (Facet& face : block->faces) {
            if (const std::optional<int> side = borderOf(face)) {
                paint(face, borderFinishAt(cellUnder(face.pushed(-0.001).points), *side));
            }
        }
        made_.blocks.push_back(std::move(*block));
    }

    void addUnderCeiling(const std::vector<Corner>& corners) {
        const Facet facet = curvedFacet(corners);
        addPrism(facet, Facet::on({0, ceiling_, 0}, {0, 1, 0}, facet.inner()));
    }

    /// The Z at which the paint changes from one row of cells to the next, with -1 and 1.
    std::vector<double> paintBreaks() const {
        const CellRect& area = shape_.area;
        const CellPos step = shape_.axis == Axis::X ? CellPos{0, 1} : CellPos{1, 0};
        std::set<double> breaks{-1, 1};
        for (const CellPos pos : area.intersected(area.moved(step))) {
            const bool areOpen = !source_.cell(pos).solid() && !source_.cell(pos - step).solid();
            const Paint& paint = paintAt(pos);
            const Paint& before = paintAt(pos - step);
            if (areOpen &&
                (paint.ceiling != before.ceiling || (isSlabShape(shape_.kind) && paint.floor != before.floor))) {
                breaks.insert(shape_.placeOf(pos.point()).y * 2 - 1);
            }
        }
        return {breaks.begin(), breaks.end()};
    }

    Corner barrelCorner(const ArchPoint& point, double z) const {
        const Vec2 way = glm::abs(glm::normalize(across_));
        return {Vec3(point.place, z), Vec3(point.normal, 0), {glm::dot(middle_ + across_ * z, way), -point.length}};
    }

    std::vector<Corner> barrelStrip(const ArchChord& chord, double from, double to) const {
        return {barrelCorner(chord[0], from), barrelCorner(chord[0], to), barrelCorner(chord[1], to),
                barrelCorner(chord[1], from)};
    }

    void addBarrel() {
        const std::vector<double> breaks = paintBreaks();
        for (const ArchChord& chord : wholeArch(shape_.profile, {glm::length(along_), shape_.rise})) {
            for (std::size_t row = 1; row < breaks.size(); ++row) {
                addUnderCeiling(barrelStrip(chord, breaks[row - 1], breaks[row]));
            }
        }
    }

    /// Four webs, each the part of a barrel vault between two groins.
    void addGroin() {
        const Vec2 halves(glm::length(along_), glm::length(across_));
        const std::vector<ArchChord> chords = wholeArch(shape_.profile, {std::max(halves.x, halves.y), shape_.rise});
        for (const int axis : {0, 1}) {
            double length = 0;
            for (const auto& [from, to] : chords) {
                const bool climbs = from.place.x + to.place.x > 0;
                const double step = glm::length((to.place - from.place) * Vec2(halves[axis], shape_.rise));
                const double before = std::exchange(length, length + (climbs ? step : -step));
                const auto corner = [&](const ArchPoint& point, double climbed, double z) {
                    const Corner own{Vec3(point.place, z), Vec3(point.normal, 0), {z * halves[1 - axis], -climbed}};
                    const Corner turned{
                        {z, point.place.y, point.place.x}, {0, point.normal.y, point.normal.x}, own.metres};
                    return axis == 0 ? own : turned;
                };
                for (const double end : {-1.0, 1.0}) {
                    addUnderCeiling({corner(from, before, end * std::abs(from.place.x)), corner(from, before, end),
                                     corner(to, length, end), corner(to, length, end * std::abs(to.place.x))});
                }
            }
        }
    }

    /// Its material is laid in gores, as on a globe, so that bricks keep their size up to the crown.
    void addDome() {
        constexpr int gores = 16;
        constexpr double goreAngle = 2 * std::numbers::pi / gores;
        constexpr double tolerance = 0.002;
        const double radius = std::max(glm::length(along_), glm::length(across_));
        const int toAGore = chordsFor(radius, goreAngle, tolerance);
        const std::vector<ArchChord> chords = halfArch(shape_.profile, {radius, shape_.rise});
        for (int step = 0; step < gores * toAGore; ++step) {
            const int gore = step / toAGore;
            const Vec2 goreWay = turnedOnGround({1, 0}, (gore + 0.5) * goreAngle);
            const double girth =
                glm::length(along_ * goreWay.y + across_ * goreWay.x); // Metres to a radian at the rim.
            const auto corner = [&](const ArchPoint& point, int at) {
                const double angle = at * goreAngle / toAGore;
                const Vec2 way = turnedOnGround({1, 0}, angle);
                const double course = ((angle - (gore + 0.5) * goreAngle) * point.place.x + gore * goreAngle) * girth;
                return Corner{atHeight(way * point.place.x, point.place.y),
                              atHeight(way * point.normal.x, point.normal.y),
                              {course, -point.length}};
            };
            for (const auto& [from, to] : chords) {
                addUnderCeiling({corner(from, step), corner(from, step + 1), corner(to, step + 1), corner(to, step)});
            }
            addFlatBeside(corner(chords[0][0], step).place, corner(chords[0][0], step + 1).place);
        }
    }

    /// From a piece of a dome's rim out to the sides of its area.
    void addFlatBeside(const Vec3& from, const Vec3& to) {
        const auto onBorder = [](const Vec3& point) { return point / std::max(std::abs(point.x), std::abs(point.z)); };
        Facet facet = curvedFacet({{from}, {onBorder(from)}, {onBorder(to)}, {to}});
        paint(facet, curveFinishAt(cellUnder(facet.points)));
        addPrism(facet, Facet::on({0, ceiling_, 0}, {0, 1, 0}, facet.inner()));
    }

    void addCeiling() {
        ceiling_ = toMetres(toMm(std::min(std::max(shape_.from, shape_.to) + roomOverCrown, heightLimit)));
        world_.changeCells(shape_.area, [&](Cell& cell) {
            for (Half& half : cell.halves) {
                half.ceiling = Surface{toMm(ceiling_)};
            }
        });
        if (shape_.kind == ShapeKind::Dome) {
            addDome();
        } else if (shape_.kind == ShapeKind::Groin) {
            addGroin();
        } else {
            addBarrel();
        }
        // One lid hides the carved ceiling, which is far less work than all the blocks hiding it piece by piece.
        const Vec2 half = glm::abs(along_ + across_);
        if (!made_.blocks.empty()) {
            addBlock(made_.blocks, Block::box({atHeight(middle_ - half, ceiling_ - roomOverCrown / 2),
                                               atHeight(middle_ + half, ceiling_)},
                                              made_.blocks[0].faces[0].inner()));
        }
        cutSkylights();
    }

    void cutSkylights() {
        std::vector<CellPos> cells = Region(shape_.area).cells();
        std::erase_if(cells, [&](CellPos pos) { return !source_.cell(pos).sky; });
        for (const CellRect& rect : Region(cells).rects()) {
            const Box shaft{source_.toWorld({rect.x, -2 * heightLimitMm, rect.z}),
                            source_.toWorld({rect.endX(), 2 * heightLimitMm, rect.endZ()})};
            if (const std::optional<Block> cutter =
                    Block::box(shaft, {source_.materialName(curveFinishAt(rect.origin()).material)})) {
                cutBlocks(made_.blocks, *cutter);
            }
        }
    }

    /// Of a humped bridge, whose deck is a parabola.
    std::vector<ArchChord> humpChords() const {
        constexpr double tolerance = 0.0015;
        const int count = std::min(2 * static_cast<int>(std::ceil(std::sqrt(shape_.rise / tolerance) / 2)) + 2, 512);
        const auto pointAt = [&](int step) {
            const double x = 1 - 2.0 * step / count;
            return ArchPoint{{x, 2 - x * x}, {2 * x, 1}, x * glm::length(along_)};
        };
        std::vector<ArchChord> chords;
        chords.reserve(count);
        for (int step = 0; step < count; ++step) {
            chords.push_back({pointAt(step), pointAt(step + 1)});
        }
        return chords;
    }

    std::vector<ArchChord> undersideChords() const {
        if (shape_.kind == ShapeKind::Bridge && shape_.profile == Profile::Segmental) {
            return humpChords();
        }
        if (shape_.kind == ShapeKind::Bridge) {
            return wholeArch(shape_.profile, {glm::length(along_), shape_.rise});
        }
        std::vector<ArchChord> chords = halfArch(shape_.profile, {2 * glm::length(along_), shape_.rise});
        for (ArchChord& chord : chords) { // Half an arch, which springs from the wall.
            for (ArchPoint& point : chord) {
                point = {{1 - 2 * point.place.x, point.place.y}, point.normal * Vec2(-0.5, 1), point.length};
            }
        }
        return chords;
    }

    void addDeck() {
        const bool isHumped = shape_.kind == ShapeKind::Bridge && shape_.profile == Profile::Segmental;
        const std::vector<double> breaks = paintBreaks();
        for (const ArchChord& chord : undersideChords()) {
            for (std::size_t row = 1; row < breaks.size(); ++row) {
                const Facet under = curvedFacet(barrelStrip(chord, breaks[row - 1], breaks[row]));
                Facet top = under.flipped();
                for (Peg& peg : top.pegs) {
                    peg.point.y = shape_.heightAt(ground(peg.point) / source_.cellSize());
                    peg.normal = isHumped ? peg.normal : Vec3();
                }
                const CellPos pos = openCellNear(cellUnder(under.points));
                const Finish finish = paintAt(pos).floor[source_.cell(pos).openHalf()];
                for (Peg& peg : top.pegs) {
                    peg.texture = Alignment::of(finish).textureAt(ground(peg.point));
                }
                addPrism(under, Facet::pegged(top.pegs, {0, 1, 0}, {source_.materialName(finish.material)}));
            }
        }
        for (const CellPos pos : shape_.area) {
            Cell cell = world_.cell(pos);
            const Corners top = shape_.surfaceAt(pos).corners();
            std::erase_if(cell.slabs, [&](const Slab& slab) { return slab.top.corners() == top; });
            world_.setCell(pos, cell);
        }
    }

    /// What the cells around a pillar show of its coarse form.
    Finish pillarFinish() const {
        for (const CellPos pos : shape_.area.grown(1)) {
            const Cell& cell = source_.cell(pos);
            for (int side = 0; side < 4 && !cell.solid(); ++side) {
                if (shape_.area.contains(pos + sideSteps[side]) && source_.cell(pos + sideSteps[side]).solid()) {
                    return cell.paint.walls[side].lower;
                }
            }
        }
        return source_.cell(openCellNear(shape_.area.origin())).paint.walls[0].lower;
    }

    void addPillar() {
        Mm low = heightLimitMm;
        Mm high = -heightLimitMm;
        for (const CellPos pos : shape_.area) {
            const CellPos open = openCellNear(pos);
            Cell cell = source_.cell(open);
            joinCell(cell, cell.openHalf());
            Half& air = cell.halves[0];
            if (open != pos) {
                air.floor = {air.floor.lowest()};
                air.ceiling = {air.ceiling.highest()};
            }
            low = std::min(low, air.floor.lowest());
            high = std::max(high, air.ceiling.highest());
            world_.setCell(pos, cell);
        }
        const Vec2 half = glm::abs(along_ + across_);
        const bool isRound = shape_.profile != Profile::Octagonal;
        Outline outline = ellipseOutline(middle_, half);
        if (!isRound) {
            outline.clear();
            for (int corner = 0; corner < 8; ++corner) {
                constexpr double eighth = std::numbers::pi / 8;
                outline.push_back(middle_ +
                                  half * turnedOnGround({1 / std::cos(eighth), 0}, (2 * corner + 1) * eighth));
            }
        }
        const Finish finish = pillarFinish();
        const Facing facing{source_.materialName(finish.material)};
        // It reaches up into whatever a vault over it has carved.
        const double top = std::max(toMetres(high), shape_.to) + roomOverCrown;
        std::optional<Block> pillar = uprightBlock(outline, toMetres(low), top, facing, isRound);
        for (std::size_t face = 0; pillar && face < pillar->faces.size(); ++face) {
            for (Peg& peg : pillar->faces[face].pegs) {
                peg.texture = Alignment::of(finish).textureAt(peg.texture * textureSpan);
            }
        }
        addBlock(made_.blocks, std::move(pillar));
    }

    World& world_;
    const World& source_;
    const Shape& shape_;
    Vec2 middle_;
    Vec2 along_; ///< From the middle to the end of its axis, in metres.
    Vec2 across_;
    glm::dmat3 axes_;
    Vec3 origin_;
    double ceiling_ = 0;
    Fabric made_;
};

} // namespace

Fabric carveForShape(World& world, const World& source, ObjectId id) {
    return ShapeMason(world, source, *source.find<Shape>(id)).run();
}

} // namespace corbel

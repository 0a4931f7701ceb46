#include "views/plan.h"

#include "assets/materials.h"

#include <QPainterPath>

#include <numeric>

namespace corbel {

namespace {

constexpr QRgb rockColour = qRgb(36, 39, 45);
constexpr QRgb cutColour = qRgb(62, 62, 68);
/// Pixels to a cell below which lines would be a blur.
constexpr double detailScale = 4;

/// Blue for deep, grey-green at 0, and sand to white for high. Near 0 a single step shows; far off it levels out.
QRgb heightColour(double height) {
    const double share = height / (std::abs(height) + 2.5);
    const Vec3 colour =
        glm::mix(Vec3(112, 138, 134), share < 0 ? Vec3(25, 55, 170) : Vec3(255, 222, 140), std::abs(share));
    return qRgb(static_cast<int>(colour.x), static_cast<int>(colour.y), static_cast<int>(colour.z));
}

} // namespace

PlanFrame PlanFrame::fitting(const CellRect& cells, const QSizeF& size) {
    const double scale = std::min(size.width() / cells.width, size.height() / cells.depth);
    return {Vec2(size.width(), size.height()) / 2.0 - cells.centre() * scale, scale};
}

struct Plan::Strokes {
    QList<QLineF> walls;
    QList<QLineF> steps;
    QList<QLineF> slabs;
    QList<QLineF> marks;
    std::vector<std::pair<QPolygonF, QRgb>> halves;
};

std::optional<Gap> Plan::shownGap(const Cell& cell, int half, const Vec2& local) const {
    std::optional<Gap> shown;
    for (const Gap& gap : gapsIn(cell, half, local)) {
        if (gap.floor <= style_.cut) {
            shown = gap;
        }
    }
    return shown;
}

QRgb Plan::coated(QRgb colour, const Cell& cell, const Gap& gap) const {
    if (cell.coats.empty() || style_.ceilings || gap.below >= 0) {
        return colour;
    }
    const auto channelsOf = [](QRgb each) { return Vec3(qRed(each), qGreen(each), qBlue(each)); };
    constexpr double shadeOfAnyCoat = 0.75; // Among heights, a path is only darker.
    Vec3 mixed = channelsOf(colour);
    for (const Coat& coat : cell.coats) {
        const double cover = std::accumulate(coat.cover.begin(), coat.cover.end(), 0) / (4.0 * Coat::whole);
        const Vec3 own = style_.colours == PlanColours::Material ? channelsOf(materials_[coat.finish.material])
                                                                 : channelsOf(colour) * shadeOfAnyCoat;
        mixed = glm::mix(mixed, own, cover);
    }
    return qRgb(static_cast<int>(mixed.x), static_cast<int>(mixed.y), static_cast<int>(mixed.z));
}

QRgb Plan::colourOf(CellPos pos, int half, const DraftLightmap* light) const {
    const Cell& cell = world_->cell(pos);
    const Vec2 local = centreOf(cell, half);
    const std::optional<Gap> gap = shownGap(cell, half, local);
    if (!gap) {
        return cell.halves[half].solid ? rockColour : cutColour;
    }
    if (style_.colours == PlanColours::Light && light) {
        const Vec3 point = atHeight((pos.point() + local) * world_->cellSize(), (gap->floor + gap->ceiling) / 2);
        const Vec3 received = style_.ceilings ? light->onCeiling(point) : light->onFloor(point);
        return displayColour(received / (received + 0.7)).rgb();
    }
    if (style_.ceilings && cell.sky && gap->above < 0) {
        return qRgb(120, 170, 230);
    }
    if (style_.colours == PlanColours::Material) {
        const Finish& ceiling = cell.paintAbove(gap->above).ceiling[half];
        const Finish& floor = cell.paintAbove(gap->below).floor[half];
        return coated(materials_[style_.ceilings ? ceiling.material : floor.material], cell, *gap);
    }
    return coated(heightColour(style_.ceilings ? gap->ceiling - 3 : gap->floor), cell, *gap);
}

void Plan::update(const World& world, const PlanStyle& style, const MaterialColours& materialColours,
                  const DraftLightmap* light) {
    std::vector<QRgb> materials;
    if (style.colours == PlanColours::Material) {
        for (const QString& name : world.materialNames()) {
            materials.push_back(materialColours(name).rgb());
        }
    }
    const auto common = static_cast<std::ptrdiff_t>(std::min(materials.size(), materials_.size()));
    const bool fresh = !world_ || style != style_ || world.bounds() != world_->bounds() ||
                       !std::equal(materials.begin(), materials.begin() + common, materials_.begin());
    std::vector<CellPos> changed = fresh ? Region(world.clusters()).cells() : world.clustersChangedSince(*world_);
    if (fresh) {
        image_ = QImage(world.bounds().width, world.bounds().depth, QImage::Format_RGB32);
        pages_.assign(world.clusterCount(), {});
    }
    world_ = world;
    style_ = style;
    materials_ = materials;
    const bool lit = style.colours == PlanColours::Light && light;
    if (lit) {
        light->prepareAll();
        for (const CellPos cluster : world.clusters()) {
            const int index = world.clusterIndex(cluster);
            if (!fresh && pages_[index].lock() != light->page(index)) {
                changed.push_back(cluster);
            }
            pages_[index] = light->page(index);
        }
    }
    auto* pixels = reinterpret_cast<QRgb*>(image_.bits());
    for (const CellPos cluster : changed) {
        const Chunk& chunk = world.chunk(cluster);
        std::array<QRgb, clusterCells> colourOfKind{};
        for (const CellPos pos : cellsOf(cluster).intersected(world.bounds())) {
            QRgb& colour = colourOfKind[chunk.kindAt(slotOf(pos))];
            if (const Cell& cell = chunk.at(slotOf(pos)); colour == 0 || (lit && !cell.solid())) {
                colour = colourOf(pos, cell.openHalf(), light);
            }
            pixels[pos.z * world.bounds().width + pos.x] = colour;
        }
    }
}

void Plan::addStrokes(CellPos pos, const PlanFrame& frame, Strokes& strokes) const {
    const Cell& cell = world_->cell(pos);
    const auto at = [&](const Vec2& local) { return frame.toPixel(pos.point() + local); };
    const auto corner = [&](int index) { return at(cornerSteps[index].point()); };
    const auto heightOf = [&](const Gap& gap) { return style_.ceilings ? gap.ceiling : gap.floor; };
    const bool plain = cell.plain();
    for (int side = 0; side < 4; ++side) {
        const Cell& other = world_->cell(pos + sideSteps[side]);
        if (plain && (&other == &cell || other.halves == cell.halves) && other.slabs.empty()) {
            continue;
        }
        const Vec2 middle = 0.5 + sideSteps[side].point() / 2.0;
        const std::optional<Gap> here = shownGap(cell, halfAtSide(cell.diagonal, side), middle);
        const std::optional<Gap> there = shownGap(other, halfAtSide(other.diagonal, opposite(side)), 1.0 - middle);
        if (here && (!there || heightOf(*here) > heightOf(*there) + 0.01)) {
            auto& drops = here->below >= 0 ? strokes.slabs : strokes.steps;
            auto& lines = there ? drops : strokes.walls;
            lines.append({corner(side), corner(nextCorner(side))});
        }
    }
    if (cell.split()) {
        const int half = 1 - cell.openHalf();
        const std::array<int, 3> corners = halfCorners(cell.diagonal, half);
        if (cell.halves[half].solid || style_.colours != PlanColours::Light) {
            strokes.halves.emplace_back(QPolygonF{corner(corners[0]), corner(corners[1]), corner(corners[2])},
                                        colourOf(pos, half, nullptr));
        }
        (cell.halves[half].solid ? strokes.walls : strokes.steps).append({corner(corners[0]), corner(corners[2])});
    }
    if (cell.clip) {
        strokes.marks << QLineF(corner(0), corner(2)) << QLineF(corner(1), corner(3));
    }
    const std::optional<Gap> gap = plain ? std::nullopt : shownGap(cell, cell.openHalf(), Vec2(0.5));
    if (!gap) {
        return;
    }
    if (!cell.slabs.empty()) { // Hatched, whether it is shown or cut away.
        auto& lines = gap->below >= 0 ? strokes.slabs : strokes.marks;
        lines.append({at({0.3, 0.7}), at({0.7, 0.3})});
    }
    const Half& air = cell.halves[cell.openHalf()];
    const Surface& floor = gap->below >= 0 ? cell.slabs[gap->below].top : air.floor;
    const Corners heights = style_.ceilings ? air.ceiling.corners() : floor.corners();
    const Vec2 slope(heights[1] + heights[2] - heights[0] - heights[3],
                     heights[2] + heights[3] - heights[0] - heights[1]);
    if (slope != Vec2() && frame.scale >= 7) { // A chevron that points uphill.
        const Vec2 up = glm::normalize(slope) * 0.16;
        const Vec2 across(-up.y * 1.6, up.x * 1.6);
        strokes.marks << QLineF(at(0.5 + up), at(0.5 - up + across)) << QLineF(at(0.5 + up), at(0.5 - up - across));
    }
}

CellRect Plan::cellsIn(const PlanFrame& frame, const QRectF& area) const {
    return CellRect::spanning(cellHolding(frame.toGrid(area.topLeft())), cellHolding(frame.toGrid(area.bottomRight())))
        .intersected(world_->bounds());
}

void Plan::paint(QPainter& painter, const PlanFrame& frame, const QRectF& area) const {
    const CellRect cells = cellsIn(frame, area);
    const QRectF pixels = frame.toPixels(cells);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(pixels, image_, QRectF(cells.x, cells.z, cells.width, cells.depth));
    if (frame.scale < detailScale) {
        return;
    }
    Strokes strokes;
    for (const CellPos pos : cells) {
        if (!world_->cell(pos).solid()) {
            addStrokes(pos, frame, strokes);
        }
    }
    painter.setPen(Qt::NoPen);
    for (const auto& [triangle, colour] : strokes.halves) {
        painter.setBrush(QColor(colour));
        painter.drawConvexPolygon(triangle);
    }
    for (const auto& [lines, colour] : {std::pair(&strokes.marks, QColor(30, 34, 42, 190)),
                                        {&strokes.steps, QColor(24, 27, 33)},
                                        {&strokes.slabs, QColor(150, 82, 40)},
                                        {&strokes.walls, QColor(225, 229, 235)}}) {
        painter.setPen(QPen(colour, 0));
        painter.drawLines(*lines);
    }
}

void Plan::paintGrid(QPainter& painter, const PlanFrame& frame, const QRectF& area) const {
    if (frame.scale < detailScale) {
        return;
    }
    const CellRect cells = cellsIn(frame, area);
    const QRectF pixels = frame.toPixels(cells);
    painter.setCompositionMode(QPainter::CompositionMode_Difference); // Any one colour would vanish on some floor.
    const auto gridColour = [&](int line) { return line % 8 == 0 ? QColor(20, 20, 20) : QColor(9, 9, 9); };
    const int every = frame.scale >= 8 ? 1 : 8;
    for (int x = (cells.x + every - 1) / every * every; x <= cells.endX(); x += every) {
        painter.fillRect(QRect(qRound(frame.toPixel({x, 0}).x()), qRound(pixels.top()), 1, qRound(pixels.height())),
                         gridColour(x));
    }
    for (int z = (cells.z + every - 1) / every * every; z <= cells.endZ(); z += every) {
        painter.fillRect(QRect(qRound(pixels.left()), qRound(frame.toPixel({0, z}).y()), qRound(pixels.width()), 1),
                         gridColour(z));
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

} // namespace corbel

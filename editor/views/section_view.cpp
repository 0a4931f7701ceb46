#include "views/section_view.h"

#include "operations/flood.h"
#include "operations/objects.h"
#include "operations/shapes.h"
#include "operations/view/target.h"
#include "tools/building/building_aim.h"
#include "tools/highlights.h"
#include "tools/object_drag.h"
#include "views/annotations.h"
#include "world/objects/layers.h"

#include <QMouseEvent>
#include <QPainter>

namespace corbel {

namespace {

constexpr int rulerWidth = 40;
const QColor airColour(23, 25, 29);
const QColor cutRockColour(74, 78, 88);
const QColor rulerColour(170, 176, 188);

/// It takes the whole of the level surface along, as far as that joins without a step.
Gesture raisingEdge(const World& world, const Section::Edge& edge, const Vec3& point, const Pointer& press) {
    std::vector<CellPos> cells;
    std::ranges::transform(floodFaces(world, edge.face), std::back_inserter(cells), &Face::cell);
    const Region area(cells);
    const Level level{edge.face.kind == FaceKind::Ceiling, edge.face.slab};
    const auto plan = [=](double metres, const Pointer&) {
        Preview preview{{{"cells raise", level.with({{"area", area}, {"by", metres}})}}};
        preview.overlay.labels.push_back({point + Vec3(0, metres, 0), metresText(point.y + metres)});
        return preview;
    };
    return slidingGrip(point, {0, 1, 0}, Text::tr("Move Surface"), {}, plan).start(press);
}

} // namespace

SectionView::SectionView(Workspace& workspace)
    : workspace_(workspace), input_(*this, workspace, std::bind_front(&SectionView::rayAt, this)) {
    setObjectName("sectionView");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(120, 100);
    input_.ownPress = std::bind_front(&SectionView::press, this);
    addCommands();
    const Editor& editor = workspace.editor;
    const auto outdate = [this] {
        section_.reset();
        update();
    };
    const auto repaint = qOverload<>(&QWidget::update);
    connect(&editor.document, &Document::worldChanged, this, outdate);
    connect(&editor.document, &Document::replaced, this, outdate);
    connect(&editor, &Editor::viewChanged, this, repaint);
    connect(&editor.document, &Document::selectionChanged, this, repaint);
    connect(&workspace.thumbnails, &Thumbnails::loaded, this, repaint);
}

void SectionView::addCommands() {
    Registry& commands = workspace_.editor.commands;
    commands.add({.id = "view section",
                  .help = Text::tr(
                      "Shows the section along the line {X Z X Z}, which is in metres. It looks to the left of that."),
                  .parameters = {typedField("line", {}, FieldType::Numbers)},
                  .run = [this](const Arguments& arguments) -> Result<Value> {
                      const List& line = arguments["line"].list();
                      if (line.size() != 4) {
                          return fail(Text::tr("A line is four numbers: X Z X Z."));
                      }
                      return cutAlong({line[0].number(), line[1].number()}, {line[2].number(), line[3].number()});
                  }});
    commands.add({.id = "view front",
                  .title = Text::tr("Front Section"),
                  .help = Text::tr("Cuts the level from west to east through the selection, or else the camera."),
                  .menu = "view/section",
                  .run = [this](const Arguments&) { return cutThroughSelection(0); }});
    commands.add({.id = "view side",
                  .title = Text::tr("Side Section"),
                  .help = Text::tr("Cuts the level from north to south through the selection, or else the camera."),
                  .menu = "view/section",
                  .run = [this](const Arguments&) { return cutThroughSelection(1); }});
}

Result<Value> SectionView::cutAlong(const Vec2& from, const Vec2& to) {
    Editor& editor = workspace_.editor;
    const double longest = 2 * gridLimit * editor.world().cellSize();
    if (const double length = glm::distance(from, to); length < fineStep || length > longest) {
        return fail(Text::tr("A section is from %1 to %2 long.").arg(metresText(fineStep), metresText(longest)));
    }
    editor.section = {from, to};
    section_.reset();
    isFitted_ = true;
    Q_EMIT editor.viewChanged();
    // The focus stays where it is, or the drag that draws the line would end.
    for (QWidget* widget = this; widget; widget = widget->parentWidget()) {
        if (widget->inherits("QDockWidget")) {
            widget->show();
            widget->raise();
        }
    }
    return Value();
}

Result<Value> SectionView::cutThroughSelection(int axis) {
    const Editor& editor = workspace_.editor;
    const World& world = editor.world();
    const Selection& selection = editor.document.selection();
    const Box selected = boundsOf(editor, world, selection.objects, Fit::Rough);
    Vec2 from = selected.empty() ? ground(editor.camera.eye) : ground(selected.centre());
    if (!selection.cells.empty()) {
        from = selection.cells.bounds().centre() * world.cellSize();
    }
    constexpr double reach = 16; // Metres to each side of that.
    const CellRect open = world.openBounds().grown(1);
    const double half = selected.empty() ? reach : std::max(ground(selected.max - selected.min)[axis], reach / 2);
    Vec2 to = from;
    from[axis] = std::max(from[axis] - half, open.origin().point()[axis] * world.cellSize());
    to[axis] = std::min(to[axis] + half, Vec2(open.endX(), open.endZ())[axis] * world.cellSize());
    return cutAlong(from, to);
}

QPointF SectionView::project(const Vec3& point) const {
    return toPixel(SectionPlane(*workspace_.editor.section).placeOf(point));
}

QPolygonF SectionView::toPixels(const std::vector<Vec2>& places) const {
    QPolygonF pixels;
    for (const Vec2& place : places) {
        pixels.append(toPixel(place));
    }
    return pixels;
}

PickRay SectionView::rayAt(QPointF position) const {
    const SectionPlane plane(workspace_.editor.section.value_or(std::array{Vec2(-2), Vec2(-1, -2)}));
    return {{plane.pointAt(toPlace(position)), plane.ahead}, 1 / scale_, 0};
}

const Section& SectionView::section() {
    if (!section_) {
        const Editor& editor = workspace_.editor;
        const World& world = editor.document.shown();
        section_ = Section::of(world, editor.masonryOf(world), editor.hiding(), SectionPlane(*editor.section));
    }
    return *section_;
}

void SectionView::fit() {
    constexpr double margin = 1; // Metres.
    const bool isEmpty = section().low.y == infinity;
    const Vec2 low(0, (isEmpty ? 0 : section().low.y) - margin);
    const Vec2 high(SectionPlane(*workspace_.editor.section).length, (isEmpty ? 0 : section().high.y) + 2 * margin);
    const Vec2 room(width() - rulerWidth, height());
    scale_ = std::min(room.x / (high.x - low.x), room.y / (high.y - low.y));
    origin_ = Vec2(rulerWidth, 0) + room / 2.0 + (low + high) * Vec2(-scale_, scale_) / 2.0;
}

const Section::Edge* SectionView::edgeAt(const Vec2& pixel) {
    constexpr double reach = 5; // Pixels.
    const Vec2 place = toPlace({pixel.x, pixel.y});
    const auto distanceTo = [&](const Section::Edge& edge) {
        return glm::distance(closestOnSegment(place, edge.from, edge.to), place);
    };
    const std::vector<Section::Edge>& edges = section().edges;
    const auto nearest = std::ranges::min_element(edges, {}, distanceTo);
    return nearest != edges.end() && distanceTo(*nearest) * scale_ < reach ? &*nearest : nullptr;
}

std::optional<Gesture> SectionView::press(const Pointer& pointer) {
    Editor& editor = workspace_.editor;
    const World& world = editor.document.committed();
    if (!editor.section) {
        return std::nullopt;
    }
    isFitted_ = false; // Or the picture would move under the pointer.
    const SectionPlane plane(*editor.section);
    const QPointF pixel(pointer.pixel.x, pointer.pixel.y);
    const auto isHit = [&](const Section::Part& part) {
        return toPixels(part.corners).containsPoint(pixel, Qt::OddEvenFill);
    };
    const auto cut = std::ranges::find_if(section().masonry, isHit);
    if (const Section::Edge* edge = cut == section().masonry.end() ? edgeAt(pointer.pixel) : nullptr) {
        const Face face = edge->face;
        if (const Object* shape = shapeAt(world, face.cell, face.kind == FaceKind::Ceiling, face.slab >= 0)) {
            editor.document.select({.objects = {shape->id}});
            return std::nullopt;
        }
        return raisingEdge(world, *edge, plane.pointAt(closestOnSegment(toPlace(pixel), edge->from, edge->to)),
                           pointer);
    }
    const ObjectId hit = cut == section().masonry.end() ? pointer.aim.object : cut->owner;
    if (hit == 0 || isLocked(world, hit) || !isMovable(world, hit)) {
        editor.document.select({.objects = {hit}});
        return std::nullopt;
    }
    return moveGesture(world, {clickedObject(editor, hit)}, pointer.shift, [=](const Pointer& now) {
        const Vec2 way = plane.placeOf(now.pick.ray.origin) - plane.placeOf(pointer.pick.ray.origin);
        return plane.along * snapped(way.x, buildingStep(now)) + Vec3(0, snapped(way.y, buildingStep(now)), 0);
    });
}

void SectionView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), airColour);
    if (!workspace_.editor.section) {
        painter.setPen(rulerColour);
        painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         Text::tr("Choose Front or Side, or drag a line with the Section tool."));
        return;
    }
    if (isFitted_) {
        fit();
    }
    paintParts(painter);
    paintThings(painter);
    paintHeights(painter);
    if (!workspace_.scripts.running()) {
        const Overlay overlay = workspace_.toolbox.gripOverlay(rayAt({}));
        paintFlatOverlay(painter, overlay, std::bind_front(&SectionView::project, this));
        paintLabels(painter, overlay, std::bind_front(&SectionView::project, this));
    }
}

void SectionView::paintParts(QPainter& painter) {
    const Selection& selection = workspace_.editor.document.selection();
    const std::vector<ObjectId> selected = withDescendants(workspace_.editor.world(), selection.objects);
    const auto paint = [&](const Section::Part& part, const QColor& colour) {
        painter.setPen(QPen(colour, 0)); // It closes the hairs between parts.
        painter.setBrush(colour);
        painter.drawConvexPolygon(toPixels(part.corners));
    };
    const auto colourOf = [&](const Section::Part& part, double light) {
        const bool isSelected = std::ranges::count(selected, part.owner) > 0;
        const QColor own = isSelected ? toQColor(selectedColour) : workspace_.thumbnails.colour(part.material);
        return own.darker(static_cast<int>(100 / light));
    };
    constexpr double lightBeyond = 0.55;
    constexpr double lightOnCut = 1.3;
    for (const Section::Part& part : section().beyond) {
        paint(part, colourOf(part, part.light * lightBeyond));
    }
    for (const Section::Part& part : section().rock) {
        paint(part, cutRockColour);
    }
    for (const Section::Part& part : section().masonry) {
        paint(part, colourOf(part, lightOnCut));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const bool mayDrag = underMouse() && !workspace_.toolbox.inGesture();
    if (const Section::Edge* hot = mayDrag ? edgeAt({lastPosition_.x(), lastPosition_.y()}) : nullptr) {
        painter.setPen(QPen(toQColor(hoverColour), 2.5));
        for (const Section::Edge& edge : section().edges) {
            const bool isAlike =
                edge.face.kind == hot->face.kind && edge.from.y == hot->from.y && edge.to.y == hot->to.y;
            if (isAlike) {
                painter.drawLine(toPixel(edge.from), toPixel(edge.to));
            }
        }
    }
}

void SectionView::paintThings(QPainter& painter) const {
    constexpr double reach = 1; // Metres from the plane.
    const Editor& editor = workspace_.editor;
    const SectionPlane plane(*editor.section);
    for (const ObjectSurface& surface : editor.surfacesOf(editor.document.shown())) {
        const Vec3 middle = surface.bounds.centre();
        if (surface.isFixture || surface.shown == Shown::Never ||
            std::abs(glm::dot(middle - plane.origin, plane.ahead)) > reach ||
            editor.hiding().hides(surface.owner, surface.bounds)) {
            continue;
        }
        const Vec3 half = surface.bounds.max - middle;
        const Vec2 size(glm::dot(half, glm::abs(plane.along)), half.y);
        const QRectF box(toPixel(plane.placeOf(middle) - size), toPixel(plane.placeOf(middle) + size));
        const bool isSelected = editor.document.selection().has(surface.owner);
        painter.setPen(QPen(isSelected ? toQColor(selectedColour) : rulerColour, 1.2));
        painter.setBrush(surface.glows ? QBrush(QColor(255, 225, 140)) : QBrush());
        painter.drawRoundedRect(box.normalized(), 3, 3);
    }
}

void SectionView::paintHeights(QPainter& painter) {
    constexpr double leastGap = 22; // Pixels between the numbers of the ruler.
    const QFontMetrics metrics = painter.fontMetrics();
    const double step = std::exp2(std::ceil(std::log2(leastGap / scale_)));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(0, 0, rulerWidth - 4, height(), QColor(32, 35, 41));
    const auto first = static_cast<int>(std::floor(toPlace(rect().bottomLeft()).y / step));
    for (int line = first; toPixel({0, line * step}).y() > 0; ++line) {
        const double y = toPixel({0, line * step}).y();
        painter.setPen(QColor(255, 255, 255, line == 0 ? 60 : 16));
        painter.drawLine(QLineF(rulerWidth - 4, y, width(), y));
        painter.setPen(rulerColour);
        painter.drawText(QRectF(0, y - 10, rulerWidth - 8, 20), Qt::AlignRight | Qt::AlignVCenter,
                         QLocale().toString(line * step));
    }
    std::vector<QRectF> taken;
    painter.setPen(Qt::white);
    for (const Section::Mark& mark : section().marks) {
        const QString text = QString(mark.isCeiling ? "▴ " : "▾ ") + metresText(snapped(mark.place.y, 0.01));
        QRectF box(QPointF(), metrics.size(0, text));
        const QPointF at = toPixel(mark.place + Vec2(mark.width / 2, 0));
        box.moveTopLeft(at - QPointF(metrics.horizontalAdvance(text[0]) / 2.0, mark.isCeiling ? 0 : box.height()));
        if (box.left() > rulerWidth &&
            std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); })) {
            painter.fillRect(box.adjusted(-1, 1, 2, -1), QColor(23, 25, 29, 190));
            painter.drawText(taken.emplace_back(box), text);
        }
    }
}

void SectionView::mousePressEvent(QMouseEvent* event) {
    lastPosition_ = event->position();
}

void SectionView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(lastPosition_, event->position());
    if (event->buttons().testAnyFlags(Qt::MiddleButton | Qt::RightButton)) {
        isFitted_ = false;
        origin_ += Vec2(moved.x(), moved.y());
        input_.refresh();
    }
}

void SectionView::wheelEvent(QWheelEvent* event) {
    if (workspace_.toolbox.inGesture()) {
        input_.sendWheel(*event);
        return;
    }
    isFitted_ = false;
    const std::optional<Vec2> swipe = input_.swipeOf(*event);
    if (swipe && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        origin_ += *swipe;
    } else {
        const Vec2 under = toPlace(event->position());
        scale_ = std::clamp(scale_ * std::pow(1.25, notchesOf(*event)), 0.5, 400.0);
        origin_ = Vec2(event->position().x(), event->position().y()) - under * Vec2(scale_, -scale_);
    }
    input_.refresh();
    update();
}

} // namespace corbel

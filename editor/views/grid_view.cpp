#include "views/grid_view.h"

#include "assets/materials.h"
#include "tools/highlights.h"
#include "views/annotations.h"
#include "views/plan_masonry.h"
#include "world/masonry/outline.h"

#include <QMouseEvent>

namespace corbel {

namespace {

/// Whether it is downstairs from the storey that the plan shows there.
bool isUnderShownFloor(const Editor& editor, const Vec3& point) {
    const World& world = editor.document.shown();
    return std::ranges::any_of(world.cell(world.cellAt(point)).slabs, [&](const Slab& slab) {
        return toMetres(slab.bottom.base) > point.y && toMetres(slab.top.base) <= editor.cut;
    });
}

} // namespace

GridView::GridView(Workspace& workspace)
    : workspace_(workspace), input_(*this, workspace, std::bind_front(&GridView::rayAt, this)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(120, 100);
    const Editor& editor = workspace.editor;
    const auto repaint = qOverload<>(&QWidget::update);
    connect(&editor, &Editor::viewChanged, this, repaint);
    connect(&editor.document, &Document::worldChanged, this, repaint);
    connect(&editor.document, &Document::selectionChanged, this, repaint);
    connect(&workspace.thumbnails, &Thumbnails::loaded, this, repaint);
    connect(&workspace.survey, &Survey::finished, this, repaint);
    connect(&editor.document, &Document::replaced, this, [this, &editor] {
        const CellRect open = editor.world().openBounds();
        plan_.forget();
        if (open.empty()) {
            showCells(editor.world().bounds());
        } else {
            showCells(open.grown(std::max(2, 24 - std::max(open.width, open.depth) / 2)));
        }
    });
    connect(&editor, &Editor::framed, this,
            [this, &editor](const Box& box) { showCells(editor.world().cellsUnder(box).grown(8)); });
}

void GridView::setPlanStyle(const PlanStyle& style) {
    style_ = style;
    Q_EMIT workspace_.editor.viewChanged();
}

void GridView::showCells(const CellRect& cells) {
    fitted_ = cells;
    frame_ = PlanFrame::fitting(cells, size());
    update();
}

QPointF GridView::project(const Vec3& point) const {
    return frame_.toPixel(ground(point) / workspace_.editor.world().cellSize());
}

PickRay GridView::rayAt(QPointF position) const {
    const World& world = workspace_.editor.document.committed();
    constexpr double justAbove = 0.0005; // A floor that lies just at the cut is shown.
    const Vec2 spot = frame_.toGrid(position) * world.cellSize();
    Ray ray{atHeight(spot, std::min(workspace_.editor.cut + justAbove, heightLimit + 1)), {0, -1, 0}};
    if (const std::optional<Hit> floor = style_.ceilings ? castRay(world, ray) : std::nullopt) {
        ray = {floor->point, {0, 1, 0}};
    }
    return {ray, world.cellSize() / frame_.scale, 0};
}

void GridView::paintEvent(QPaintEvent* /*event*/) {
    const Editor& editor = workspace_.editor;
    const World& world = editor.document.shown();
    style_.cut = editor.cut;
    plan_.update(world, style_, std::bind_front(&Thumbnails::colour, &workspace_.thumbnails),
                 style_.colours == PlanColours::Light ? &workspace_.scene().light() : nullptr);
    QPainter painter(this);
    painter.fillRect(rect(), QColor(23, 25, 29));
    plan_.paint(painter, frame_, rect());
    if (!style_.ceilings) {
        paintMasonryFromAbove(painter, editor, frame_, rect(),
                              std::bind_front(&Thumbnails::colour, &workspace_.thumbnails));
    }
    plan_.paintGrid(painter, frame_, rect());
    for (const CellRect& hidden : world.editing().hiddenCells.rects()) { // A hint of them stays, to find one's way by.
        painter.fillRect(frame_.toPixels(hidden), QColor(36, 39, 45, 215));
    }
    if (workspace_.showsWalkability) {
        paintOverlay(painter, partBelow(workspace_.survey.walkability(), editor.cut));
    }
    paintOverlay(painter, workspace_.comparison.overlay());
    if (workspace_.drawOptions.tintClusters) {
        for (const CellPos cluster : workspace_.lastFrame.clusters) {
            paintArea(painter, cellsOf(cluster), QColor(120, 230, 140));
        }
    }
    paintArea(painter, editor.document.selection().cells, toQColor(selectedColour));
    const Overlay play = workspace_.playOverlay();
    paintOverlay(painter, play);
    paintObjects(painter);
    paintSectionLine(painter);
    paintCamera(painter);
    if (!workspace_.scripts.running()) {
        Overlay overlay = workspace_.toolbox.overlay(rayAt({}));
        paintOverlay(painter, overlay);
        overlay.labels.insert(overlay.labels.end(), play.labels.begin(), play.labels.end());
        if (underMouse()) {
            paintLabels(painter, overlay, std::bind_front(&GridView::project, this));
        }
    }
}

void GridView::paintArea(QPainter& painter, const Region& area, const QColor& colour) const {
    QColor tint = colour;
    tint.setAlpha(60);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const CellRect& part : area.rects()) {
        painter.fillRect(frame_.toPixels(part), tint);
    }
    painter.setPen(QPen(colour, 0));
    for (int side = 0; side < 4; ++side) {
        for (const CellRect& rim : area.without(area.moved(sideSteps[opposite(side)])).rects()) {
            const auto corner = [&](int index) {
                return frame_.toPixel(rim.origin().point() + cornerSteps[index].point() * Vec2(rim.width, rim.depth));
            };
            painter.drawLine(corner(side), corner(nextCorner(side)));
        }
    }
}

void GridView::paintObjects(QPainter& painter) const {
    const Editor& editor = workspace_.editor;
    const Surfaces& surfaces = editor.surfacesOf(editor.document.shown());
    const Hiding& hiding = editor.hiding();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool glowing : {false, true}) { // Lights lie on top.
        for (const ObjectSurface& surface : surfaces) {
            if (surface.glows == glowing && surface.shown != Shown::Never && !surface.isFixture &&
                !surface.form->body && !hiding.hides(surface.owner, surface.bounds)) {
                const bool isFaint = !glowing && isUnderShownFloor(editor, surface.placement.position);
                painter.setOpacity(isFaint ? 0.4 : 1);
                paintThing(painter, surface, surfaces.of(surface.owner).back().isBox());
            }
        }
    }
    painter.setOpacity(1);
}

void GridView::paintThing(QPainter& painter, const ObjectSurface& surface, bool isBox) const {
    constexpr int margin = 20;
    const QPointF at = project(surface.placement.position);
    if (!QRectF(rect()).adjusted(-margin, -margin, margin, margin).contains(at)) {
        return;
    }
    const bool isSelected = workspace_.editor.document.selection().has(surface.owner);
    QColor colour = displayColour(surface.colour);
    if (surface.form->model) {
        const Vec3 blue(0.25, 0.55, 0.9);
        colour = displayColour(isBox ? Vec3(0.8) : blue);
    }
    if (frame_.scale < 3 && !isSelected &&
        surface.form->figure != FigureKind::Person) { // Far out there may be thousands.
        painter.fillRect(QRect(at.toPoint() - QPoint(1, 1), QSize(3, 3)), colour);
        return;
    }

    if (surface.form->model && !isBox) { // Its footprint.
        QPolygonF footprint;
        const Box& box = surface.form->bounds();
        for (const CellPos corner : cornerSteps) {
            const Vec2 spot = glm::mix(ground(box.min), ground(box.max), corner.point());
            footprint.append(project(Vec3(surface.matrix * glm::dvec4(atHeight(spot, box.min.y), 1))));
        }
        painter.setPen(QPen(colour, 0));
        painter.setBrush(QColor(colour.red(), colour.green(), colour.blue(), 70));
        painter.drawPolygon(footprint);
    }
    const double radius = std::clamp(frame_.scale * 0.6, 4.0, 8.0);
    painter.setPen(isSelected ? QPen(toQColor(selectedColour), 2.5) : QPen(Qt::black, 1));
    painter.setBrush(colour);
    const bool showsHeading = !isBox && !surface.glows && (!surface.isStatic || isSelected);
    if (!showsHeading) {
        if (surface.form->model && !isBox && frame_.scale >= 8) { // A chair or a shelf has a front.
            const Vec3 nose = heading(surface.placement.yaw) * radius * 1.7;
            painter.setPen(QPen(Qt::black, 2));
            painter.drawLine(at, at + QPointF(nose.x, nose.z));
            painter.setPen(Qt::black);
        }
        painter.drawEllipse(at, radius * 0.85, radius * 0.85);
        return;
    }
    const auto towards = [&](double turn, double length) {
        const Vec3 way = heading(surface.placement.yaw + turn) * radius * length;
        return at + QPointF(way.x, way.z);
    };
    painter.drawPolygon(QPolygonF{towards(0, 1.7), towards(135, 1.4), towards(180, 0.4), towards(-135, 1.4)});
}

void GridView::paintCamera(QPainter& painter) const {
    constexpr double length = 46;
    const Camera& camera = workspace_.editor.camera;
    const QPointF eye = project(camera.eye);
    const double half =
        glm::degrees(std::atan(std::tan(glm::radians(camera.fieldOfView) / 2) * workspace_.viewportAspect));
    QRadialGradient glow(eye, length);
    glow.setStops({{0, QColor(255, 255, 255, 150)}, {1, QColor(255, 255, 255, 12)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawPie(QRectF(eye - QPointF(length, length), QSizeF(2 * length, 2 * length)),
                    qRound((camera.yaw + 90 - half) * 16), qRound(half * 32));
    painter.setPen(Qt::black);
    painter.setBrush(Qt::white);
    painter.drawEllipse(eye, 3, 3);
}

void GridView::paintSectionLine(QPainter& painter) const {
    const std::optional<std::array<Vec2, 2>>& line = workspace_.editor.section;
    if (!line) {
        return;
    }
    const auto& [from, to] = *line;
    const Vec2 ahead = leftOf(glm::normalize(to - from)) * 9.0;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(toQColor(hoverColour), 1, Qt::DashDotLine));
    painter.drawLine(project(atHeight(from, 0)), project(atHeight(to, 0)));
    painter.setPen(QPen(toQColor(hoverColour), 2));
    for (const Vec2& end : *line) { // These point the way that it looks.
        painter.drawLine(project(atHeight(end, 0)), project(atHeight(end, 0)) + QPointF(ahead.x, ahead.y));
    }
}

void GridView::paintOverlay(QPainter& painter, const Overlay& overlay) const {
    paintFlatOverlay(painter, overlay, std::bind_front(&GridView::project, this));
}

void GridView::resizeEvent(QResizeEvent* /*event*/) {
    if (fitted_) {
        showCells(*fitted_);
    } else { // An event has no old size when its dock has been moved.
        frame_.origin += Vec2(width() - lastSize_.width(), height() - lastSize_.height()) / 2.0;
    }
    lastSize_ = size();
}

void GridView::mousePressEvent(QMouseEvent* event) {
    lastPosition_ = event->position();
}

void GridView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(lastPosition_, event->position());
    if (event->buttons().testAnyFlags(Qt::MiddleButton | Qt::RightButton)) {
        pan({moved.x(), moved.y()});
    }
}

void GridView::pan(const Vec2& pixels) {
    fitted_.reset();
    frame_.origin += pixels;
    input_.refresh();
    update();
}

void GridView::zoom(const QPointF& about, double factor) {
    const Vec2 under = frame_.toGrid(about);
    frame_.scale = std::clamp(frame_.scale * factor, 0.1, 96.0);
    pan(Vec2(about.x(), about.y()) - under * frame_.scale - frame_.origin);
}

bool GridView::event(QEvent* event) {
    if (const std::optional<double> pinch = pinchOf(*event)) {
        zoom(static_cast<QNativeGestureEvent*>(event)->position(), 1 + *pinch);
        return true;
    }
    return QWidget::event(event);
}

void GridView::wheelEvent(QWheelEvent* event) {
    const bool dragging = workspace_.toolbox.inGesture() && event->buttons().testFlag(Qt::LeftButton);
    const bool edits = dragging || input_.holds("hold corner") ||
                       event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    const std::optional<Vec2> swipe = input_.swipeOf(*event);
    if (swipe && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        pan(*swipe);
    } else if (edits && !swipe) {
        input_.sendWheel(*event);
    } else {
        zoom(event->position(), std::pow(1.25, notchesOf(*event)));
    }
}

} // namespace corbel

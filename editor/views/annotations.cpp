#include "views/annotations.h"

namespace corbel {

namespace {
const QColor backing(18, 20, 24, 205);
} // namespace

Overlay partBelow(Overlay overlay, double height) {
    const double limit = height + 0.1; // Marks float a little over their floor.
    std::erase_if(overlay.fills, [&](const Overlay::Fill& fill) { return fill.corners[0].y > limit; });
    std::erase_if(overlay.lines, [&](const Overlay::Line& line) { return line.from.y > limit; });
    return overlay;
}

QColor toQColor(const Rgba& colour) {
    return QColor::fromRgbF(colour.x, colour.y, colour.z, colour.w);
}

void paintLabels(QPainter& painter, const Overlay& overlay,
                 const std::function<std::optional<QPointF>(const Vec3&)>& project) {
    std::vector<QRect> taken;
    painter.setPen(Qt::white);
    for (const Overlay::Label& label : overlay.labels) {
        const std::optional<QPointF> at = project(label.point);
        if (!at || !QRectF(painter.window()).contains(*at)) {
            continue;
        }
        QRect box(QPoint(), painter.fontMetrics().size(0, label.text) + QSize(10, 4));
        box.moveCenter(at->toPoint());
        while (std::ranges::any_of(taken, [&](const QRect& other) { return other.intersects(box); })) {
            box.translate(0, 6);
        }
        painter.fillRect(taken.emplace_back(box), backing);
        painter.drawText(box, Qt::AlignCenter, label.text);
    }
}

void paintFlatOverlay(QPainter& painter, const Overlay& overlay, const std::function<QPointF(const Vec3&)>& project) {
    painter.setRenderHint(QPainter::Antialiasing, false); // Or the seams between triangles would show.
    painter.setPen(Qt::NoPen);
    for (const Overlay::Fill& fill : overlay.fills) {
        painter.setBrush(toQColor(fill.colour));
        painter.drawConvexPolygon(
            QPolygonF{project(fill.corners[0]), project(fill.corners[1]), project(fill.corners[2])});
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Overlay::Line& line : overlay.lines) {
        painter.setPen(QPen(toQColor(line.colour), line.width * 0.7));
        painter.drawLine(project(line.from), project(line.to));
    }
    painter.setPen(Qt::black);
    for (const Overlay::Handle& handle : overlay.handles) {
        painter.setBrush(toQColor(handle.colour));
        painter.drawEllipse(project(handle.point), handle.radius * 0.8, handle.radius * 0.8);
    }
}

void paintCard(QPainter& painter, const QPoint& corner, const std::vector<std::pair<Rgba, QString>>& lines) {
    const int step = painter.fontMetrics().height() + 2;
    const auto indent = [&](const Rgba& colour) { return colour.w > 0 ? step : 0; };
    int width = 0;
    for (const auto& [colour, text] : lines) {
        width = std::max(width, indent(colour) + painter.fontMetrics().horizontalAdvance(text));
    }
    painter.fillRect(QRect(corner, QSize(width + 16, static_cast<int>(lines.size()) * step + 10)), backing);
    painter.setPen(Qt::white);
    QPoint at = corner + QPoint(8, 5);
    for (const auto& [colour, text] : lines) {
        painter.fillRect(QRect(at + QPoint(0, 3), QSize(step - 6, step - 6)),
                         toQColor(faded(colour, 1 / std::max(colour.w, 0.01F))));
        painter.drawText(QRect(at + QPoint(indent(colour), 0), QSize(width, step)), Qt::AlignVCenter, text);
        at.ry() += step;
    }
}

} // namespace corbel

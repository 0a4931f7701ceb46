// What the views paint over the level with QPainter.
#pragma once

#include "scene/overlay.h"

#include <QPainter>

namespace corbel {

QColor toQColor(const Rgba& colour);
/// Without the fills and lines that start above a height.
Overlay partBelow(Overlay overlay, double height);

/// `project` gives a point's place in the view, if it has one. Labels that would overlap are moved apart.
void paintLabels(QPainter& painter, const Overlay& overlay,
                 const std::function<std::optional<QPointF>(const Vec3&)>& project);
/// Its fills, lines and handles, for a view that is painted flat.
void paintFlatOverlay(QPainter& painter, const Overlay& overlay, const std::function<QPointF(const Vec3&)>& project);

/// Lines of text in a box whose top left is `corner`, each after a swatch unless its colour is transparent.
void paintCard(QPainter& painter, const QPoint& corner, const std::vector<std::pair<Rgba, QString>>& lines);

} // namespace corbel

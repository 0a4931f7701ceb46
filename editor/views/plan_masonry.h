#pragma once
// Masonry as the grid view shows it.

#include "document/editor.h"
#include "views/plan.h"

namespace corbel {

/// Its upper faces, and where it is cut, the cut. Roofs are faint, so that the rooms under them show.
void paintMasonryFromAbove(QPainter& painter, const Editor& editor, const PlanFrame& frame, const QRectF& area,
                           const Plan::MaterialColours& colours);

} // namespace corbel

// Turns pointer motion into looking around, for any window. It keeps the pointer away from the window's edge where
// the platform lets it be moved, and goes on working where it does not.
#pragma once

#include "core/geometry.h"

#include <QPoint>
#include <QRect>

namespace corbel {

class MouseLook {
public:
    /// Positions are global.
    void begin(const QPoint& pointer);
    /// The yaw and pitch to turn by. `window` is the area to stay in.
    Vec2 move(const QPoint& pointer, const QRect& window);

private:
    QPoint last_;
    std::optional<QPoint> warpedTo_; ///< Until the pointer is seen to have arrived.
};

} // namespace corbel

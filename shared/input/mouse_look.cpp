#include "input/mouse_look.h"

#include <QCursor>

namespace corbel {

void MouseLook::begin(const QPoint& pointer) {
    last_ = pointer;
    warpedTo_.reset();
}

Vec2 MouseLook::move(const QPoint& pointer, const QRect& window) {
    constexpr double degreesPerPixel = 0.16;
    // Events from before a warp may still be on their way; each belongs to the position that it is nearer to.
    if (warpedTo_ && (pointer - *warpedTo_).manhattanLength() < (pointer - last_).manhattanLength()) {
        begin(*warpedTo_);
    }
    const QPoint moved = pointer - std::exchange(last_, pointer);
    const QPoint fromCentre = pointer - window.center();
    if (!warpedTo_ &&
        (std::abs(fromCentre.x()) > window.width() / 3 || std::abs(fromCentre.y()) > window.height() / 3)) {
        warpedTo_ = window.center();
        QCursor::setPos(*warpedTo_);
    }
    return Vec2(moved.x(), moved.y()) * -degreesPerPixel;
}

} // namespace corbel

// The Measure tool: a drag between two points says how far apart they are. It stays in view until the next one.
#include "core/text.h"
#include "operations/view/placing.h"
#include "tools/drag_math.h"
#include "tools/highlights.h"

#include <QLocale>

namespace corbel {

namespace {

/// Nothing if the pointer is on nothing.
std::optional<Vec3> measuredPoint(const Pointer& pointer) {
    const Aim& aim = pointer.aim;
    if (!aim.cell && !aim.surface) {
        return std::nullopt;
    }
    if (pointer.control || aim.surface) { // A prop's surface would be left behind by snapping.
        return snapped(aim.seenPoint());
    }
    return snapped(snappedOnPlane(aim.point, aim.hit ? aim.hit->normal : Vec3(0, 1, 0), placingSnap));
}

Overlay rulerBetween(const Vec3& from, const Vec3& to) {
    Overlay overlay;
    const Vec3 way = to - from;
    QString text = metresText(snapped(glm::length(way)));
    if (way.y != 0 && ground(way) != Vec2()) {
        text = Text::tr("%1, slope %2°").arg(text, QLocale().toString(snapped(std::abs(pitchOf(way)), 0.1)));
    }
    overlay.labels.push_back({(from + to) / 2.0, text});
    if (std::ranges::count(std::array{way.x, way.y, way.z}, 0.0) < 2) { // Otherwise its one part is the whole.
        Vec3 corner = from;
        for (const int axis : {0, 2, 1}) {
            const Vec3 next = corner + glm::dmat3(1)[axis] * way[axis];
            if (way[axis] != 0) {
                overlay.lines.push_back({.from = corner, .to = next, .colour = axisColours[axis], .isOnTop = true});
                overlay.labels.push_back({(corner + next) / 2.0, metresText(snapped(std::abs(way[axis])))});
            }
            corner = next;
        }
    }
    overlay.lines.push_back({.from = from, .to = to, .colour = selectedColour, .width = 2.5F, .isOnTop = true});
    overlay.handles = {{from, selectedColour, 4}, {to, selectedColour, 4}};
    return overlay;
}

} // namespace

Tool measureTool() {
    const auto last = std::make_shared<Overlay>();
    const auto press = [last](Editor&, const Arguments&, const Pointer& start) -> std::optional<Gesture> {
        *last = {};
        const std::optional<Vec3> from = measuredPoint(start);
        if (!from) {
            return std::nullopt;
        }
        const auto plan = [last, from](const Pointer& now) {
            if (const std::optional<Vec3> to = measuredPoint(now); to && now.dragged) {
                *last = rulerBetween(*from, *to);
            }
            return Preview{.overlay = *last};
        };
        return Gesture{.hint = Text::tr("Ctrl: no snapping  ·  Esc: cancel"), .plan = plan};
    };
    const auto hover = [last](const Editor&, const Arguments&, const Pointer& pointer, Overlay& overlay) {
        overlay.add(*last);
        if (const std::optional<Vec3> point = measuredPoint(pointer)) {
            overlay.handles.push_back({*point, guideColour, 3});
        }
    };
    return {.id = "measure",
            .title = Text::tr("Measure"),
            .hint = Text::tr("Drag: measure  ·  Ctrl: no snapping"),
            .key = "Shift+M",
            .press = press,
            .hover = hover};
}

} // namespace corbel

#include "views/jump_guide.h"

#include "core/text.h"
#include "game/motion/walker.h"
#include "tools/building/building_aim.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

void addJumpArc(Overlay& overlay, const Editor& editor, const Vec3& start, double speed, const Rgba& colour,
                const QString& title) {
    constexpr int partsToLevel = 24;
    const WorldSettings& settings = editor.world().settings();
    const Surfaces& surfaces = editor.surfacesOf(editor.document.shown());
    const double flight = 2 * jumpSpeedOf(settings) / settings.gravity;
    const Vec3 velocity = heading(editor.camera.yaw) * speed + Vec3(0, jumpSpeedOf(settings), 0);
    const auto at = [&](int part) {
        const double time = flight * part / partsToLevel;
        return start + velocity * time + Vec3(0, 0.001 - settings.gravity * time * time / 2, 0);
    };
    Vec3 end = start;
    for (int part = 0; part < 2 * partsToLevel; ++part) {
        const Vec3 way = at(part + 1) - at(part);
        const auto hit = firstSurface(surfaces, {}, {at(part), glm::normalize(way)}, &ObjectSurface::canBeStoodOn);
        const bool lands = hit && hit->distance <= glm::length(way);
        end = lands ? hit->point : at(part + 1);
        overlay.lines.push_back({at(part), end, colour, 2.5F});
        if (lands) {
            break;
        }
    }
    overlay.handles.push_back({end, colour, 4});
    const glm::dmat3 reach(speed * flight);
    markCircle(overlay, start + Vec3(0, 0.02, 0), reach[0], reach[2], faded(colour, 0.7F));
    overlay.labels.push_back(
        {end + Vec3(0, 0.3, 0), title.arg(metresText(snapped(glm::length(ground(end - start)), 0.05)))});
}

} // namespace

Overlay jumpGuide(const Editor& editor) {
    const WorldSettings& settings = editor.world().settings();
    Overlay overlay;
    if ((!editor.aim.hit && !editor.aim.surface) || settings.playerJump == 0) {
        return overlay;
    }
    const Vec3& start = editor.aim.seenPoint();
    addJumpArc(overlay, editor, start, settings.playerSpeed, hoverColour, Text::tr("Walking: %1"));
    if (settings.playerRun > settings.playerSpeed) {
        addJumpArc(overlay, editor, start, settings.playerRun, selectedColour, Text::tr("Running: %1"));
    }
    return overlay;
}

} // namespace corbel

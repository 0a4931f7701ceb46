#include "exporting/tree_draft.h"

#include <numbers>

namespace corbel::exporting {

void describeLight(TreeDraft& draft, Node& node) {
    const auto* light = draft.world.find<Light>(node.id);
    if (!light) {
        return;
    }
    Light lit = *light;
    lit.on = true;
    node.lamp = lit.lamp();
    // One that is off is not in the lightmap, so it must shine on everything when a game switches it on.
    node.lamp->mode = light->isBaked() ? LightMode::Baked : LightMode::Dynamic;
    node.isOff = !light->on;
    node.properties["baked"] = light->isBaked();
    if (light->path != 0) {
        node.links = {light->path};
    }
}

std::optional<Node> sunOf(const TreeDraft& draft) {
    const WorldSettings& settings = draft.world.settings();
    if (draft.tree.skyFaces.empty() || settings.sunStrength <= 0) {
        return std::nullopt;
    }
    return Node{.key = "sun",
                .name = "Sun",
                .frame = Placement{.yaw = settings.sunYaw + 180, .pitch = -settings.sunPitch}.matrix(),
                .lamp = Lamp{.kind = LightKind::Directional,
                             .colour = settings.sunColour,
                             .power = settings.sunStrength * std::numbers::pi},
                .properties = {{"baked", true}}};
}

} // namespace corbel::exporting

#include "quake/brightness.h"
#include "quake/export.h"

namespace corbel::quake {

void exportLights(MapMaker& maker) {
    for (const Light& light : maker.world.all<Light>()) {
        MapEntity entity{{{"classname", "light"},
                          {"origin", textOf(maker.pointOf(light.position))},
                          {"light", textOf(lightValueOf(light.power))}}};
        if (light.hue() != Vec3(1)) {
            entity.keys["_color"] = textOf(givenColourOf(light.hue()));
        }
        if (light.kind != LightKind::Point) {
            entity.keys["mangle"] = textOf({light.yaw + 90, light.pitch, 0});
        }
        if (light.kind == LightKind::Spot) {
            entity.keys["angle"] = textOf(light.cone);
        } else if (light.kind == LightKind::Directional) {
            entity.keys["_sun"] = "1";
        }
        if (light.switchable || light.isDynamic() || !light.on) {
            entity.keys["targetname"] = maker.targetNameOf(light.id);
            entity.keys["spawnflags"] = light.on ? "0" : "1";
        } else if (light.isSwitched()) {
            entity.keys["style"] = light.pulse > 0 ? "5" : "1";
        }
        maker.sayWhereItIs(entity, light.id);
        maker.map.entities.push_back(entity);
        maker.tally.count(Text::tr("Lights that got a brightness to match their power: %1"));
    }
}

} // namespace corbel::quake

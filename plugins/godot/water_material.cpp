// Water that takes its colour from how much of it is looked through, as Corbel's does.
#include "godot/scene_writer.h"

namespace corbel::godot {
namespace {

constexpr const char* waterShader = R"(shader_type spatial;
render_mode cull_disabled;

uniform sampler2D behind : hint_screen_texture, filter_linear;
uniform sampler2D depths : hint_depth_texture;
uniform vec3 density; // The share of each colour that is lost in a metre.
uniform vec3 deep_colour;
uniform float ripples;

void fragment() {
    float depth = texture(depths, SCREEN_UV).r;
    vec3 seen = textureLod(behind, SCREEN_UV, 0.0).rgb;
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
    depth = depth * 2.0 - 1.0;
    seen = pow(seen, vec3(2.2));
#endif
    vec4 bottom = INV_PROJECTION_MATRIX * vec4(SCREEN_UV * 2.0 - 1.0, depth, 1.0);
    float metres = FRONT_FACING ? distance(bottom.xyz / bottom.w, VERTEX) : 0.0;
    EMISSION = mix(deep_colour, seen, exp(-density * metres));
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
    EMISSION = pow(EMISSION, vec3(1.0 / 2.2));
#endif
    vec2 slope = sin(UV * 5.0 + sin(UV.yx * 3.1 + TIME) + TIME * 1.7) + sin(UV.yx * 11.0 - TIME * 2.3) * 0.5;
    NORMAL_MAP = vec3(0.5 + slope * ripples * 0.06, 1.0);
    ALBEDO = vec3(0.0);
    ROUGHNESS = 0.08;
    SPECULAR = 0.35;
}
)";

} // namespace

std::optional<Variant> waterMaterialOf(SceneWriter& writer, const exporting::Node& node) {
    const auto* water = writer.scene.world().find<Water>(node.id);
    if (!water) {
        return std::nullopt;
    }
    const Vec3 light = lightFacing(writer.scene.lightAround(water->position), {0, 1, 0});
    const QString shader =
        writer.folder.add("shader", "water", "water", "gdshader", waterShader, SceneFolder::Changed::Serves);
    return writer.text.internal("ShaderMaterial", node.key,
                                {{"shader", writer.file("Shader", shader)},
                                 {"shader_parameter/density", water->density()},
                                 {"shader_parameter/deep_colour", light * water->colour * water->murk},
                                 {"shader_parameter/ripples", water->ripples}});
}

} // namespace corbel::godot

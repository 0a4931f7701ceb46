// Dynamic lights and key lights, on the model of shared/lighting/light_model.h. Each is seven vectors:
//   0  position; range           1  colour and power; the least distance
//   2  right; shadow layer       3  up; picture layer
//   4  forward; 0 for a cube, 1 for a cone, 2 for parallel rays
//   5  cosines of the cone's edge and core; projectionScale(); a shadow texel's size
//   6  the shadow layer of what moves
#include "cube_face.glsl"

const float cubeSpread = 0.0;
const float parallelSpread = 2.0;
const float fadeStart = 0.8;      // Of the range.
const float nearestCaster = 0.05; // These two are as in shadow_maps.cpp.
const float shadowMargin = 0.96;

uniform int lightCount;
uniform int shadowerCount; // Key lights that follow those, and only take baked light away.
uniform vec4 lights[7 * 16];
uniform sampler2D lightTable;
uniform sampler2DArrayShadow shadowMaps;
uniform sampler2DArray projectors;

vec4 lightData(int index, int part) {
#if LIGHTS == LIGHTS_MANY
    return entry(lightTable, index * 7 + part);
#else
    return lights[index * 7 + part];
#endif
}

// A place as a light sees it.
struct Projected {
    vec2 uv; // From -0.5 to 0.5.
    float face;
    vec3 onMap; // With its depth.
};

// `offset` is from the light's position.
Projected projected(int index, vec3 offset) {
    float range = lightData(index, 0).w;
    vec4 ahead = lightData(index, 4);
    bool parallel = FLAT_LIGHTS == 1 && ahead.w == parallelSpread;
    bool cube = CUBE_LIGHTS == 1 && (FLAT_LIGHTS == 0 || ahead.w == cubeSpread);
    vec4 seen = vec4(offset * mat3(lightData(index, 2).xyz, lightData(index, 3).xyz, ahead.xyz), 0.0);
    seen = cube ? cubeFace(seen.xyz) : seen;
    vec2 uv = seen.xy * (0.5 * lightData(index, 5).z / (parallel ? 1.0 : seen.z));

    float perspectiveDepth = range / (range - nearestCaster) * (1.0 - nearestCaster / seen.z);
    float depth = parallel ? 0.5 + 0.5 * seen.z / range : perspectiveDepth;
    vec2 corner = seen.w > 2.5 ? vec2(seen.w - 3.0, 1.0) : vec2(seen.w, 0.0); // Of the face, in two rows of three.
    vec2 tile = (uv * shadowMargin + 0.5) * (cube ? 1.0 : 2.0) + corner;
    return Projected(uv, seen.w, vec3(tile / vec2(3.0, 2.0), depth));
}

float unshadowed(vec3 onMap, float layer) {
#if SHADOWS == SHADOWS_WIDE
    vec2 texel = 1.0 / vec2(textureSize(shadowMaps, 0).xy);
    float sum = 0.0;
    for (int tap = 0; tap < 4; ++tap) {
        vec2 turned = mat2(0.92, 0.38, -0.38, 0.92) * (vec2(tap & 1, tap >> 1) - 0.5);
        sum += texture(shadowMaps, vec4(onMap.xy + turned * 1.6 * texel, layer, onMap.z));
    }
    return layer < 0.0 ? 1.0 : sum / 4.0;
#else
    return layer < 0.0 ? 1.0 : texture(shadowMaps, vec4(onMap.xy, layer, onMap.z));
#endif
}

// What a surface at `point` that faced the light would get. `normal` is its own, without bumps. For a key light that
// leaves out the shadows of what moves, and `pastMoving` is the share that gets past those.
vec3 arrivingPastLevel(int index, vec3 point, vec3 normal, out vec3 toLight, out float pastMoving) {
    vec4 place = lightData(index, 0);
    vec4 power = lightData(index, 1);
    vec4 ahead = lightData(index, 4);
    vec4 cone = lightData(index, 5);
    bool parallel = FLAT_LIGHTS == 1 && ahead.w == parallelSpread;
    vec3 offset = point - place.xyz;
    float squared = dot(offset, offset);
    float nearness = inversesqrt(squared);
    toLight = parallel ? -ahead.xyz : -offset * nearness;
    float inRange = 1.0 - smoothstep(fadeStart, 1.0, squared * nearness / place.w);
    float inCone = smoothstep(cone.x, cone.y, -dot(toLight, ahead.xyz));
    float share = parallel ? 1.0 : inRange * inCone / max(squared, power.w * power.w);
    float cosine = dot(normal, toLight);
    vec3 light = power.rgb * (share * clamp(cosine * 8.0, 0.0, 1.0)); // Bumps catch no light from behind.
    pastMoving = 1.0;

#if SHADOWS || PROJECTORS
    if (share * cosine > 0.0) {
        // Looking from half a texel off the surface keeps it out of its own shadow. A curved one needs more.
        const float texelsOff = HAS_COPIES ? 1.5 : 0.5;
        Projected seen = projected(index, offset + normal * (cone.w * (parallel ? 1.0 : squared * nearness) * texelsOff));
#if SHADOWS
        light *= unshadowed(seen.onMap, lightData(index, 2).w);
#endif
#if KEY_LIGHTS
        // The sun's map covers only the models near the eye.
        if (max(abs(seen.uv.x), abs(seen.uv.y)) < 0.51) {
            pastMoving = unshadowed(seen.onMap, lightData(index, 6).x);
        }
#endif
#if PROJECTORS
        float picture = lightData(index, 3).w;
        if (picture >= 0.0) {
            light *= decode(textureLod(projectors, vec3(0.5 + seen.uv.x, 0.5 - seen.uv.y, picture + seen.face), 0.0).rgb);
        }
#endif
    }
#endif
    return light;
}

vec3 arriving(int index, vec3 point, vec3 normal, out vec3 toLight) {
    float pastMoving;
    vec3 light = arrivingPastLevel(index, point, normal, toLight, pastMoving);
    return light * pastMoving;
}

// What moving things keep off a surface, of the light that is baked into it.
vec3 keptOff(vec3 point, vec3 normal) {
    vec3 sum = vec3(0.0);
    for (int index = lightCount; index < lightCount + shadowerCount; ++index) {
        vec3 toLight;
        float pastMoving;
        vec3 light = arrivingPastLevel(index, point, normal, toLight, pastMoving);
        sum += light * max(dot(normal, toLight), 0.0) * (1.0 - pastMoving);
    }
    return sum;
}

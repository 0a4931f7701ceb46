// Dynamic lights, on the model of shared/lighting/light_model.h. Each is six vectors:
//   0  position; range           1  colour and power; the least distance
//   2  right; shadow layer       3  up; picture layer
//   4  forward; 0 for a cube, 1 for a cone, 2 for parallel rays
//   5  cosines of the cone's edge and core; projectionScale(); a shadow texel's size

const float cubeSpread = 0.0;
const float parallelSpread = 2.0;
const float fadeStart = 0.8;      // Of the range.
const float nearestCaster = 0.05; // These two are as in shadow_maps.cpp.
const float shadowMargin = 0.96;

uniform int lightCount;
uniform vec4 lights[6 * 16];
uniform sampler2D lightTable;
uniform sampler2DArrayShadow shadowMaps;
uniform sampler2DArray projectors;

vec4 lightData(int index, int part) {
#if LIGHTS == LIGHTS_MANY
    return entry(lightTable, index * 6 + part);
#else
    return lights[index * 6 + part];
#endif
}

// Across, up and ahead on the face of a cube that a direction points at, and that face's number.
vec4 cubeFace(vec3 way) {
    vec3 size = abs(way);
    vec3 side = sign(way);
    if (size.x >= size.y && size.x >= size.z) {
        return vec4(-way.z * side.x, way.y, size.x, 0.5 - 0.5 * side.x);
    }
    if (size.y >= size.z) {
        return vec4(way.x, -way.z * side.y, size.y, 2.5 - 0.5 * side.y);
    }
    return vec4(way.x * side.z, way.y, size.z, 4.5 - 0.5 * side.z);
}

float unshadowed(vec2 uv, float layer, float depth) {
#if SHADOWS == SHADOWS_WIDE
    vec2 texel = 1.0 / vec2(textureSize(shadowMaps, 0).xy);
    float sum = 0.0;
    for (int tap = 0; tap < 4; ++tap) {
        vec2 turned = mat2(0.92, 0.38, -0.38, 0.92) * (vec2(tap & 1, tap >> 1) - 0.5);
        sum += texture(shadowMaps, vec4(uv + turned * 1.6 * texel, layer, depth));
    }
    return sum / 4.0;
#else
    return texture(shadowMaps, vec4(uv, layer, depth));
#endif
}

// What a surface at `point` that faced the light would get. `normal` is its own, without bumps.
vec3 arriving(int index, vec3 point, vec3 normal, out vec3 toLight) {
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

#if SHADOWS || PROJECTORS
    if (share * cosine > 0.0) {
        vec4 right = lightData(index, 2);
        vec4 up = lightData(index, 3);
        // Looking from half a texel off the surface keeps it out of its own shadow.
        offset += normal * (cone.w * (parallel ? 1.0 : squared * nearness) * 0.5);
        vec4 seen = vec4(offset * mat3(right.xyz, up.xyz, ahead.xyz), 0.0);
        bool cube = CUBE_LIGHTS == 1 && (FLAT_LIGHTS == 0 || ahead.w == cubeSpread);
        seen = cube ? cubeFace(seen.xyz) : seen;
        vec2 uv = seen.xy * (0.5 * cone.z / (parallel ? 1.0 : seen.z));
#if SHADOWS
        float perspectiveDepth = place.w / (place.w - nearestCaster) * (1.0 - nearestCaster / seen.z);
        float depth = parallel ? 0.5 + 0.5 * seen.z / place.w : perspectiveDepth;
        vec2 corner = seen.w > 2.5 ? vec2(seen.w - 3.0, 1.0) : vec2(seen.w, 0.0); // Of the face, in two rows of three.
        vec2 tile = (uv * shadowMargin + 0.5) * (cube ? 1.0 : 2.0) + corner;
        light *= right.w < 0.0 ? 1.0 : unshadowed(tile / vec2(3.0, 2.0), right.w, depth);
#endif
#if PROJECTORS
        if (up.w >= 0.0) {
            light *= decode(textureLod(projectors, vec3(0.5 + uv.x, 0.5 - uv.y, up.w + seen.w), 0.0).rgb);
        }
#endif
    }
#endif
    return light;
}

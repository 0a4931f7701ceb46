// Goes before every shader: conversions between linear light and what the screen shows. The sRGB curves are
// polynomials, good to two levels in 255, because pow() costs a software rasteriser more than a texture does.

// The values of settings, as shared/render/shader_variants.h has them.
#define GEOMETRY_LEVEL 0
#define GEOMETRY_MODEL 1
#define GEOMETRY_PATCH 2
#define GEOMETRY_PROP 3
#define VIEW_LIT 0
#define VIEW_FULL_BRIGHT 1
#define VIEW_TEXELS 2
#define SPECULAR_MAPPED 2
#define SPECULAR_PHYSICAL 3
#define GLOW_MAPPED 2
#define CUT_OUT_BLENDED 2
#define LIGHTS_ONE 1
#define LIGHTS_MANY 3
#define SHADOWS_WIDE 2
#define COAT_DECAL 2
#define OUTPUT_LINEAR 0
#define OUTPUT_FILMIC 2
#define OUTPUT_FALSE_COLOUR 3
#define AIR_MIST 2
#define AIR_WATER 3
#define KEY_LIGHTS_SHADOWED 2
#define SKY_PLAIN 0
#define SKY_PHYSICAL 2

// Models and props are drawn many copies at a time.
#define HAS_COPIES (GEOMETRY == GEOMETRY_MODEL || GEOMETRY == GEOMETRY_PROP)

const float pi = 3.14159265;

float brightness(vec3 light) {
    return dot(light, vec3(1.0 / 3.0));
}

vec3 decode(vec3 shown) {
    return shown * (shown * (shown * 0.3053 + 0.6822) + 0.0125);
}

// Leaves light up to the knee as it is, and eases everything brighter in below white.
vec3 toneMap(vec3 light) {
    const float knee = 0.6;
    const float room = 1.0 - knee;
    return min(light, 1.0 - room * room / (max(light, knee) - knee + room));
}

vec3 encode(vec3 light) {
    return min(12.92 * light, max(1.185 * sqrt(light) - 0.173 * light - 0.012, 0.0));
}

// A toe, middle grey where it was, and a shoulder of four stops, along which each colour fades to white as on film. The
// sRGB curve is part of it. lightShownAs() in tone_curve.cpp has the same numbers.
vec3 filmic(vec3 light) {
    return light * (1.06 * light + 0.02) / (light * (light + 0.262) + 0.0015);
}

// What the target takes for that light.
vec3 stored(vec3 light) {
#if OUTPUT == OUTPUT_LINEAR
    const float largestHalfFloat = 60000.0;
    return clamp(light, 0.0, largestHalfFloat);
#elif OUTPUT == OUTPUT_FILMIC
    return filmic(light);
#else
    return encode(toneMap(light));
#endif
}

// What multiplies the target so that the screen shows that share of what it did.
vec4 darkening(float share) {
    return vec4(OUTPUT == OUTPUT_LINEAR ? decode(vec3(share)) : vec3(share), 1.0);
}

// What a surface receives, given what those that face +X, -X, +Y, -Y, +Z and -Z do. Along each axis a parabola runs
// through the two, which is exact for light that changes smoothly with direction.
vec3 fromCube(vec3 cube[6], vec3 normal) {
    vec3 plus = 0.5 * normal * (normal + 1.0);
    vec3 minus = 0.5 * normal * (normal - 1.0);
    vec3 sum = cube[0] * plus.x + cube[1] * minus.x + cube[2] * plus.y + cube[3] * minus.y + cube[4] * plus.z +
               cube[5] * minus.z;
    // Behind a strong lamp the parabolas dip too far.
    return max(sum, 0.7 * min(min(min(cube[0], cube[1]), min(cube[2], cube[3])), min(cube[4], cube[5])));
}

// One entry of a GlTable.
vec4 entry(sampler2D table, int index) {
    return texelFetch(table, ivec2(index & 1023, index >> 10), 0);
}

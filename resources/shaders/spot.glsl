// What a pixel of any geometry knows of the spot that it shows.
#include "air.glsl"
#include "hiding.glsl"
#include "spline.glsl"

in vec4 coordinates;
in vec3 point;
in vec3 facing;
in vec4 tangent;
in vec2 more;

uniform vec3 pixelSize;
uniform sampler2D image;
uniform sampler2D normalMap;
uniform vec3 tint;
uniform float bump;

// The light around it.
#if HAS_COPIES
flat in vec3 cube[6];
#else
uniform vec3 cube[6];
#endif

struct Spot {
    vec3 normal; // Without bumps.
    vec3 right;  // How fast the image's u and v grow along each axis.
    vec3 down;
};

Spot spotHere() {
#if GEOMETRY == GEOMETRY_PATCH
    mat2x3 along = splineDerivatives(more);
    vec3 normal = normalize(cross(along[1], along[0]) * 1e4 + 1e-12);
    vec3 right = normalize(along[0] * 1e4 + 1e-12) * repeats.z;
    return Spot(gl_FrontFacing ? normal : -normal, right, cross(right, normal));
#else
    vec3 normal = normalize(facing);
    return Spot(normal, tangent.xyz, cross(tangent.xyz, normal) * tangent.w);
#endif
}

// A normal map's green points up the image.
vec3 bumped(Spot spot, vec2 uv) {
#if BUMP
    vec3 tilt = texture(normalMap, uv).xyz * 2.0 - 1.0;
    return normalize((spot.right * tilt.x - spot.down * tilt.y) * (bump * inversesqrt(dot(spot.right, spot.right))) +
                     spot.normal * tilt.z);
#else
    return spot.normal;
#endif
}

// Blinn-Phong that keeps its energy as it narrows. exp2 stands in for the dearer pow.
float highlight(vec3 normal, vec3 toLight, vec3 toViewer, float gloss) {
    return (gloss + 8.0) / 32.0 * exp2(1.4427 * gloss * (dot(normal, normalize(toLight + toViewer)) - 1.0));
}

float fresnel(float straightOn, float cosine) {
    float grazing = 1.0 - clamp(cosine, 0.0, 1.0);
    return mix(straightOn, 1.0, grazing * grazing * grazing * grazing * grazing);
}

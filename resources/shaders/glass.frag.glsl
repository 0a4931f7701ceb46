// Clear glass. The view is bent by Snell's law where it enters and where it leaves, and followed to what it meets.
#undef FLAT_LIGHTS
#undef CUBE_LIGHTS
#define FLAT_LIGHTS 1
#define CUBE_LIGHTS 1
#include "spot.glsl"
#include "lights.glsl"
#include "behind.glsl"
#include "rooms.glsl"

uniform sampler2D extra; // What glass_back.frag.glsl drew.
uniform float refraction;
uniform float specular;
uniform float gloss;

out vec4 pixel;

vec4 backAt(vec2 uv) {
    return texelFetch(extra, ivec2(clamp(uv, 0.0, 0.9999) / pixelSize.xy), 0);
}

vec2 refracted(vec3 view, vec3 normal, vec3 smoothNormal) {
    vec2 here = gl_FragCoord.xy * pixelSize.xy;
    vec3 inside = refract(view, normal, 1.0 / refraction);
    vec3 exit = point;
    vec3 backNormal = -smoothNormal;
    vec4 back = backAt(here);
    if (back.w > 0.0) { // It leaves through the plane that touches the far side.
        float through = max(back.w - distance(point, viewer), 0.0);
        exit += inside * min(through * max(dot(view, back.xyz), 0.05) / max(dot(inside, back.xyz), 0.05), 2.0 * through);
        vec4 there = backAt(onScreen(exit));
        backNormal = there.w > 0.0 ? there.xyz : back.xyz;
    }
    vec3 leaving = refract(inside, -backNormal, refraction);
    leaving = dot(leaving, leaving) > 0.0 ? leaving : view; // Past the critical angle it gets out after more bounces.

    // Only what is on screen can be seen, so a turn is followed for a few metres and no farther.
    float depthRate = depthOf(viewer + view);
    vec2 uv = here;
    for (int guess = 0; guess < 2; ++guess) {
        float run = max(solidDepthAt(uv) - depthOf(exit), 0.0) / depthRate;
        vec2 next = onScreen(exit + view * run + (leaving - view) * min(run, 2.0));
        uv = solidDepthAt(next) > depthOf(point) ? next : uv;
    }
    return uv;
}

void main() {
    Spot spot = spotHere();
    vec3 view = normalize(point - viewer);
    vec3 normal = bumped(spot, coordinates.xy);
    vec3 seen = textureLod(behind, refracted(view, normal, spot.normal), 0.0).rgb;
    vec3 colour = decode(texture(image, coordinates.xy).rgb) * tint;

    float straightOn = (refraction - 1.0) / (refraction + 1.0);
    float reflected = fresnel(straightOn * straightOn, -dot(view, normal)) * min(specular, 1.0);
    #if ROOMS
    vec3 shine = fromRoom(point, spot.normal, reflect(view, normal), 0.0, fromCube(cube, normal)) * reflected;
#else
    vec3 shine = fromCube(cube, reflect(view, normal)) * reflected;
#endif
    vec3 glint = vec3(0.0);
    for (int index = 0; index < lightCount; ++index) {
        vec3 toLight;
        vec3 light = arriving(index, point, spot.normal, toLight);
        glint += light * specular * highlight(normal, toLight, -view, gloss);
    }
    pixel = throughClear(seen, colour * (1.0 - reflected) * pastHighlight(glint), shine + glint, point);
    discardIfHidden(point, facing);
}

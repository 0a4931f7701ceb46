// The surface of water, from above or from beneath. Fresnel's equations share the view between what it mirrors and what
// Snell's law shows through it.
#undef FLAT_LIGHTS
#undef CUBE_LIGHTS
#define FLAT_LIGHTS 1
#define CUBE_LIGHTS 1
#include "spot.glsl"
#include "lights.glsl"
#include "behind.glsl"
#include "rooms.glsl"
#include "mirror.glsl"

uniform vec3 eye;
uniform float time;
uniform vec3 density; // The share of each colour that it takes in a metre.
uniform vec3 deepColour;
uniform float ripples;

out vec4 pixel;

const float waterIndex = 1.333;

// The slope of a sum of waves, from two metres long down to a hand, each at the speed that its length gives it. Those
// that are too short for a pixel to show are left out.
vec2 slopeAt(vec2 place) {
    const int waves = 10;
    const float gravity = 9.8;
    const float slowed = 0.35; // A pond is calmer than the sea.
    float pixelSpan = length(fwidth(place));
    vec2 heading = vec2(0.8, 0.6);
    float number = pi; // Radians a metre.
    vec2 slope = vec2(0.0);
    for (int wave = 0; wave < waves; ++wave) {
        float phase = dot(heading, place) * number - sqrt(gravity * number) * slowed * time;
        slope += heading * cos(phase) * (1.0 - smoothstep(1.0, 3.0, pixelSpan * number));
        place += heading.yx * sin(phase) * (0.5 / number); // Each bends the next, so that no pattern shows.
        heading = mat2(-0.737, 0.675, -0.675, -0.737) * heading;
        number *= 1.37;
    }
    return slope * ripples * 0.07;
}

// `sine` is that of the angle on the far side.
float reflectedShare(float cosine, float sine, float ratio) {
    if (sine >= 1.0) {
        return 1.0;
    }
    float beyond = sqrt(1.0 - sine * sine);
    vec2 amplitudes = vec2(ratio * cosine - beyond, cosine - ratio * beyond) / vec2(ratio * cosine + beyond, cosine + ratio * beyond);
    return dot(amplitudes, amplitudes) / 2.0;
}

// The metres that the line of sight to `place` goes on past the surface. Negative if something hides the surface there.
float runTowards(vec3 place) {
    vec3 crossing = mix(viewer, place, (point.y - viewer.y) / (place.y - viewer.y));
    vec2 uv = onScreen(place);
    float run = (solidDepthAt(uv) / depthOf(crossing) - 1.0) * distance(crossing, viewer);
    return uv == clamp(uv, 0.0, 1.0) ? run : -1.0;
}

// The metres from a place on to what is seen there. Negative if that lies before it.
float gapAt(vec3 place) {
    return solidDepthAt(onScreen(place)) - depthOf(place);
}

// Follows the bent line of sight from the surface towards `end`, until it meets what is drawn. Only what is on screen
// can be seen. Where the line goes out of sight, the picture that is left is spread out, and not smeared from its edge.
vec3 placeMet(vec3 end) {
    const float steps = 8.0;
    float reached = 0.0;
    for (float step = 1.0; step <= steps && reached == (step - 1.0) / steps; ++step) {
        vec3 place = mix(point, end, step / steps);
        reached = gapAt(place) > 0.0 && runTowards(place) >= 0.0 ? step / steps : reached;
    }
    float stride = 1.0 / steps;
    for (int halving = 0; halving < 5; ++halving) {
        stride /= 2.0;
        vec3 place = mix(point, end, reached + stride);
        reached += gapAt(place) > 0.0 && runTowards(place) >= 0.0 ? stride : 0.0;
    }
    vec3 beyond = mix(point, end, reached + stride);
    bool hasMet = runTowards(beyond) >= 0.0 && gapAt(beyond) > -0.15;
    return mix(point, end, max(hasMet ? reached : reached * min(reached * 1.25, 1.0), 1e-3));
}

vec3 mirroredLight(vec3 view, vec3 normal, vec3 level) {
    int mirror = mirrorHere(level);
    if (mirror >= 0) {
        vec3 tilt = normal - level;
        vec2 ahead = normalize(view.xz + 1e-6);
        vec2 across = vec2(dot(tilt.xz, vec2(-ahead.y, ahead.x)) * abs(view.y), dot(tilt.xz, ahead));
        return inMirror(mirror, across * 0.35 / pixelSize.y);
    }
    if (level.y < 0.0) {
        return deepColour;
    }
#if ROOMS
    return fromRoom(point, level, reflect(view, normal), 0.1, cube[2]);
#else
    return fromCube(cube, reflect(view, normal));
#endif
}

void main() {
    const float longestBend = 3.0; // Metres.
    vec3 view = normalize(point - viewer);
    bool isAbove = view.y < 0.0;
    vec3 level = vec3(0.0, isAbove ? 1.0 : -1.0, 0.0);
    vec2 slope = slopeAt(point.xz + eye.xz);
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y)) * level.y;
    float ratio = isAbove ? 1.0 / waterIndex : waterIndex;
    float cosine = max(-dot(view, normal), 0.01);
    float reflected = reflectedShare(cosine, ratio * sqrt(1.0 - cosine * cosine), ratio);

    // The bent line of sight should end at about the depth of what the straight one meets.
    vec3 onward = reflected < 1.0 ? refract(view, normal, ratio) : view;
    float rate = abs(view.y) / max(abs(onward.y), 0.05);
    float run = max(runTowards(point + view * 0.01), 0.0);
    vec3 shown = placeMet(point + onward * (min(run * rate, longestBend) * 1.25 + 0.01));
    vec3 seen = textureLod(behind, onScreen(shown), 0.0).rgb;
    vec3 towards = normalize(shown - viewer);
    float metres = max(runTowards(shown), 0.0) * abs(towards.y) / max(abs(onward.y), 0.05);
    vec3 passed = isAbove ? exp(-density * metres) : vec3(1.0);

    vec3 own = deepColour * (1.0 - passed) * (1.0 - reflected) + mirroredLight(view, normal, level) * reflected;
    for (int index = 0; index < lightCount && isAbove; ++index) {
        vec3 toLight;
        vec3 light = arriving(index, point, level, toLight);
        own += light * 4.0 * reflected * highlight(normal, toLight, -view, 900.0);
    }
    pixel = throughClear(seen, passed * (1.0 - reflected), own, point);
    discardIfHidden(point, facing);
}

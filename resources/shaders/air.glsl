// What fog, mist or water does to light on its way to the viewer.

uniform vec3 viewer;
uniform vec4 clipPlane;
// In the open: the densities of fog and mist, the metres in which the mist fades, and its level. Under water: the
// density for each colour, and the level of the surface. Levels are relative to the eye.
uniform vec4 air;
uniform vec3 airColour;

struct Air {
    vec3 through; // The share that arrives.
    vec3 added;
};

// The integral of the mist's density, as a share of its thickest, from its level up to a height.
float mistBelow(float height) {
    float above = height - air.w;
    return min(above, 0.0) + air.z * (1.0 - exp(-max(above, 0.0) / air.z));
}

float meanMist(float from, float to) {
    const float leastRise = 0.01;
    float rise = abs(to - from) < leastRise ? leastRise : to - from;
    return (mistBelow(from + rise) - mistBelow(from)) / rise;
}

Air airTo(vec3 place) {
#if AIR
    // In a mirror the way starts at its plane. The mirror itself has the air before that.
    float viewerSide = dot(clipPlane, vec4(viewer, 1.0));
    float placeSide = dot(clipPlane, vec4(place, 1.0));
    vec3 start = mix(viewer, place, viewerSide < 0.0 ? viewerSide / (viewerSide - placeSide) : 0.0);
    float metres = distance(start, place);
#if AIR == AIR_WATER
    float wetShare = place.y > air.w ? (air.w - start.y) / (place.y - start.y) : 1.0;
    vec3 through = exp(-air.rgb * (metres * wetShare));
#elif AIR == AIR_MIST
    vec3 through = vec3(exp(-(air.x + air.y * meanMist(start.y, place.y)) * metres));
#else
    vec3 through = vec3(exp(-air.x * metres));
#endif
    return Air(through, airColour * (1.0 - through));
#else
    return Air(vec3(1.0), vec3(0.0));
#endif
}

// What the target takes for light that leaves a place towards the viewer.
vec4 display(vec3 light, vec3 place) {
#if AIR
    Air between = airTo(place);
    light = light * between.through + between.added;
#endif
    return vec4(stored(light), 1.0);
}

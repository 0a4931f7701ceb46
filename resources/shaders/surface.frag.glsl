// A solid material under baked and dynamic light.
#include "spot.glsl"
#include "lights.glsl"
#include "physical.glsl"
#include "baked.glsl"
#include "rooms.glsl"
#include "mirror.glsl"

uniform sampler2D heightMap;
uniform sampler2D specularMap;
uniform sampler2D glowMap;
uniform sampler2D detailMap;
uniform vec4 glow; // And 1 if it glows in its own colour.
uniform float opacity;
uniform float cutOff;
uniform float parallax;
uniform float specular;
uniform float gloss;
uniform float detailRepeats;
uniform float reflection;

uniform vec3 background;
out vec4 pixel;

#if PAINT
in vec4 paint;
uniform float vertexColours;
uniform vec4 onSecondUv; // 1 for the colour, normal, shine and glow maps that lie by the second coordinates.
uniform float occlusionOnSecondUv;

vec2 uvOf(vec2 first, float isSecond) {
    return mix(first, coordinates.zw, isSecond);
}
#else
const vec4 onSecondUv = vec4(0.0);

vec2 uvOf(vec2 first, float isSecond) {
    return first;
}
#endif

// Follows the view down through the height map, from white, until it meets it.
vec2 parallaxed(Spot spot, vec2 uv, vec3 toViewer) {
    const int steps = 8;
    vec2 slant = -vec2(dot(toViewer, spot.right), dot(toViewer, spot.down)) * parallax / max(dot(toViewer, spot.normal), 0.25);
    float above = 1.0 - texture(heightMap, uv).r;
    float depth = 0.0;
    for (int step = 1; step <= steps; ++step) {
        float next = 1.0 - texture(heightMap, uv + slant * float(step) / float(steps)).r - float(step) / float(steps);
        depth += above > 0.0 ? min(above / max(above - next, 1e-4), 1.0) / float(steps) : 0.0;
        above = above > 0.0 ? next : 0.0;
    }
    return uv + slant * depth;
}

vec3 mirrored(vec3 own, Spot spot, vec3 normal, vec3 toViewer) {
    int mirror = mirrorHere(spot.normal);
    if (mirror < 0) {
        return own;
    }
    vec3 tilt = normal - spot.normal;
    float share = mix(reflection, fresnel(reflection, dot(spot.normal, toViewer)), min(reflection * 4.0, 1.0));
    return mix(own, inMirror(mirror, vec2(tilt.x + tilt.z, tilt.y) * 60.0), share);
}

#if SPECULAR == SPECULAR_PHYSICAL

vec3 reflected(Spot spot, vec2 uv, vec3 colour, vec3 normal, vec3 toViewer) {
    vec3 maps = texture(specularMap, uvOf(uv, onSecondUv.z)).rgb;
#if PAINT
    maps.r = texture(specularMap, uvOf(uv, occlusionOnSecondUv)).r;
#endif
    Finish finish = finishOf(colour, maps, dot(normal, toViewer));
    Baked found = bakedLight(spot, normal);
    // The middle of a rough surface's lobe lies nearer to its normal.
    vec3 way = normalize(mix(reflect(-toViewer, normal), normal, pow(finish.roughness, 3.0)));
    vec3 indirect = found.flatLight * (1.0 - found.directed);
#if ROOMS
    vec3 around = fromRoom(point, spot.normal, way, finish.roughness, indirect);
#else
    vec3 around = hasPage() ? indirect : fromCube(cube, way);
#endif
    Finish blurred = finish; // A page's direction is a mean, and too coarse for a sharp highlight.
    blurred.roughness = max(finish.roughness, 0.35);
    vec3 sum = finish.matte * found.received + around * finish.mirrored +
               found.flatLight * found.directed * microfacets(blurred, normal, found.toLight, toViewer);
    sum *= finish.openness;
#if LIGHTS
    for (int index = 0; index < (LIGHTS == LIGHTS_ONE ? 1 : lightCount); ++index) {
        vec3 toLight;
        vec3 added = arriving(index, point, spot.normal, toLight);
        sum += added * max(dot(normal, toLight), 0.0) * (finish.matte + microfacets(finish, normal, toLight, toViewer));
    }
#endif
    return sum;
}

#else

vec3 reflected(Spot spot, vec2 uv, vec3 colour, vec3 normal, vec3 toViewer) {
    Baked found = bakedLight(spot, normal);
    vec3 received = found.received;
    vec3 shine = vec3(0.0);
#if SPECULAR
    if (hasPage()) {
        shine = found.flatLight * found.directed * highlight(normal, found.toLight, toViewer, min(gloss, 120.0));
    } else {
        shine = fromCube(cube, reflect(-toViewer, normal)) * 0.25 * fresnel(0.3, dot(normal, toViewer));
    }
#endif
#if LIGHTS
    for (int index = 0; index < (LIGHTS == LIGHTS_ONE ? 1 : lightCount); ++index) {
        vec3 toLight;
        vec3 added = arriving(index, point, spot.normal, toLight);
        added *= max(dot(normal, toLight), 0.0);
        received += added;
        shine += added * highlight(normal, toLight, toViewer, gloss);
    }
#endif
#if SPECULAR
    vec3 strength = vec3(specular);
#if SPECULAR == SPECULAR_MAPPED
    strength *= texture(specularMap, uvOf(uv, onSecondUv.z)).rgb;
#endif
    // A highlight of strength 1 takes a quarter of the light, and the colour can have no more than the rest.
    strength = min(strength, 4.0);
    return min(colour, max(colour, 1.0) - 0.25 * strength) * received + shine * strength;
#else
    return colour * received;
#endif
}

#endif

vec3 emitted(vec2 uv, vec3 colour) {
#if GLOW == GLOW_MAPPED
    return glow.rgb * decode(texture(glowMap, uvOf(uv, onSecondUv.w)).rgb);
#elif GLOW
    return glow.rgb * mix(vec3(1.0), colour, glow.w);
#else
    return vec3(0.0);
#endif
}

vec3 shaded(Spot spot, vec2 uv, vec3 colour, vec3 toViewer) {
    vec3 normal = bumped(spot, uvOf(uv, onSecondUv.y));
#if DETAIL
    colour *= 2.0 * texture(detailMap, uv * detailRepeats).rgb;
#endif
    vec3 sum = reflected(spot, uv, colour, normal, toViewer) + emitted(uv, colour);
#if MIRROR
    return mirrored(sum, spot, normal, toViewer);
#else
    return sum;
#endif
}

// The lightmap's texels as a chequerboard, over a hint of their light.
vec3 chequered(Spot spot) {
    vec2 texel = onPage * vec2(textureSize(light, 0)) / vec2(1, FLICKER == 0 ? 1 : flickerCount + 1);
    vec2 wave = sin(texel * pi);
    float contrast = clamp(1.5 - 2.0 * length(fwidth(texel)), 0.0, 1.0); // Far away it would shimmer.
    vec3 square = mix(vec3(0.1, 0.2, 0.4), vec3(0.55), 0.5 + 0.5 * contrast * sign(wave.x * wave.y));
    return square * (0.5 + dot(spot.normal, vec3(0.15, 0.2, 0.07)) + min(pageAt(onPage).g, 0.6));
}

// From blue through green to red. What the bone does not move stays dim.
vec3 weighed(float weight) {
    return clamp(vec3(4.0 * weight - 2.0, min(4.0 * weight, 4.0 - 4.0 * weight), 2.0 - 4.0 * weight), 0.02, 1.0) *
           (0.3 + 0.5 * min(weight * 8.0, 1.0));
}

// Where a coat thins out, the brighter parts of its image last longest, so that stones and tufts stand out of what is
// under them.
float opacityOfCoat(vec3 painted, vec2 uv) {
    const float coarsestLevel = 16.0;
    const float raggedness = 5.0;
    float grain = dot(painted, vec3(1.0)) / max(dot(textureLod(image, uv, coarsestLevel).rgb, vec3(1.0)), 0.01) - 1.0;
    return smoothstep(0.0, 1.0, more.x + grain * raggedness * more.x * (1.0 - more.x));
}

// The back of a leaf is lit from its own side. This does not go by the winding, which artists often leave wrong.
Spot seenSideOf(Spot spot) {
#if HAS_COPIES
    vec3 plane = cross(dFdx(point), dFdy(point));
    if (dot(plane, spot.normal) * dot(plane, viewer - point) < 0.0) {
        isSeenFromBehind = true;
        return Spot(-spot.normal, -spot.right, -spot.down);
    }
#endif
    return spot;
}

void main() {
    Spot spot = seenSideOf(spotHere());
    vec3 toViewer = normalize(viewer - point);
#if PARALLAX
    vec2 uv = parallaxed(spot, coordinates.xy, toViewer);
#else
    vec2 uv = coordinates.xy;
#endif
#if COAT == COAT_DECAL
    vec2 halfTexel = 0.5 / vec2(textureSize(image, 0)); // Images repeat, and a decal must not.
    uv = clamp(uv, halfTexel, 1.0 - halfTexel);
#endif
    vec4 painted = texture(image, uvOf(uv, onSecondUv.x));
    vec3 colour = decode(painted.rgb) * tint;
    float alpha = painted.a * opacity;
#if PAINT
    colour *= mix(vec3(1.0), paint.rgb, vertexColours);
    alpha *= mix(1.0, paint.a, vertexColours);
#endif
#if VIEW == VIEW_LIT
    pixel = display(shaded(spot, uv, colour, toViewer), point);
#elif VIEW == VIEW_FULL_BRIGHT
    pixel = display(colour * (0.8 + dot(spot.normal, vec3(0.2, 0.25, 0.1))), point); // Just enough shade to read shapes by.
#elif VIEW == VIEW_TEXELS
    pixel = display(chequered(spot), point);
#else
    pixel = display(weighed(more.x) * fromCube(cube, spot.normal), point);
#endif
#if COAT == COAT_DECAL
    pixel.a = alpha * more.x;
#elif COAT
    pixel.a = opacityOfCoat(painted.rgb, uv);
#endif
#if INSIDE
    pixel.rgb = gl_FrontFacing ? pixel.rgb : background;
#endif
    discardIfHidden(point, facing);
#if CUT_OUT == CUT_OUT_BLENDED
    pixel.a = alpha;
    if (alpha >= cutOff) {
        discard;
    }
#elif CUT_OUT
    if (alpha < cutOff) {
        discard;
    }
#endif
}

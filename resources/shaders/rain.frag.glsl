// Rainy glass. Its five settings each run from 0 to 2:
//   DROPS       only mist; drops; a finer layer too
//   REFRACTION  none; each drop is a lens; that splits colours
//   BLUR        none; five taps; thirteen
//   HALOS       none; a disc for each lamp behind; with a rim and a glow
//   SHINE       none; drops have a dark rim and a glint; lamps in front glint too
#include "spot.glsl"
#include "lights.glsl"
#include "behind.glsl"

uniform vec3 eye;
uniform sampler2D water;     // See Rain::picture.
uniform sampler2D detailMap; // The material's blurriness map.

out vec4 pixel;

const float tile = 1.25;
const float widestBlur = 0.022; // Radians.
const float goldenAngle = 2.39996;

vec4 waterAt(vec2 metres) {
    vec4 found = texture(water, metres / tile);
    found.xy = found.xy * 2.0 - 1.004;
#if DROPS == 0
    found = vec4(0.0, 0.0, 0.0, 1.0);
#elif DROPS == 2
    vec4 fine = texture(water, metres / tile * 1.9 + vec2(0.37, 0.21));
    found = mix(found, vec4(fine.xy * 2.0 - 1.004, 1.0, 0.0), fine.z * (1.0 - found.z));
#endif
    return found;
}

vec3 blurred(vec3 view, mat2x3 across, float angle) {
    vec2 middle = onScreen(viewer + view);
    mat2 spread = mat2(onScreen(viewer + view + across[0] * angle) - middle, onScreen(viewer + view + across[1] * angle) - middle);
    const int taps = int[](1, 5, 13)[BLUR];
    const float tapWidth = BLUR == 1 ? 0.8 : 0.5; // Of the whole blur. Each tap reads a mip level that wide.
    float level = BLUR == 0 ? 0.0 : log2(max(length(spread[0] / pixelSize.xy) * tapWidth, 1.0));
    vec3 sum = vec3(0.0);
    for (int tap = 0; tap < taps; ++tap) {
        float turn = goldenAngle * float(tap);
        vec2 uv = middle + spread * vec2(cos(turn), sin(turn)) * sqrt(float(tap) / float(taps));
        sum += textureLod(behind, uv, level).rgb;
    }
    return sum / float(taps);
}

// Each lamp is a disc that holds the same light however far it is blurred.
vec3 halos(vec3 view, vec3 normal, float angle) {
    vec3 sum = vec3(0.0);
    for (int index = 0; index < lightCount; ++index) {
        vec3 place = lightData(index, 0).xyz;
        vec4 power = lightData(index, 1);
        vec4 cone = lightData(index, 5);
        float far = distance(place, viewer);
        vec3 way = (place - viewer) / far;
        float radius = power.w / far + angle * 2.0;
        float off = distance(way, view) / radius;
        float disc = 1.0 - smoothstep(0.85, 1.0, off);
#if HALOS == 2
        disc = disc * (0.75 + 0.4 * off * off) + 0.12 / (1.0 + off * off * off);
#endif
        bool seen = dot(place - point, normal) < 0.0 && solidDepthAt(onScreen(place)) > depthOf(place) - 0.5 - power.w;
        if (seen) {
            float inCone = smoothstep(cone.x, cone.y, -dot(way, lightData(index, 4).xyz));
            sum += power.rgb * inCone * disc * 0.02 / (far * far * radius * radius);
        }
    }
    return sum;
}

void main() {
    vec3 normal = spotHere().normal;
    vec3 view = normalize(point - viewer);
    vec3 right = normalize(cross(vec3(0.0, 1.0, 1e-4), normal));
    vec3 down = cross(right, normal);
    vec4 wet = waterAt(vec2(dot(point + eye, right), dot(point + eye, down)));
    vec3 slope = right * wet.x + down * wet.y;
    // The blurriness: mist scatters most, a wiped track less, and a drop not at all.
    float angle = 0.0;
#if BLUR
    angle = widestBlur * (0.2 + 0.8 * wet.w) * (1.0 - wet.z) * texture(detailMap, coordinates.xy).g;
#endif

    vec3 bend = REFRACTION == 0 ? vec3(0.0) : -slope * 0.16;
    // What stands before the pane is not seen in a drop.
    bend *= solidDepthAt(onScreen(viewer + view + bend)) > depthOf(point) ? 1.0 : 0.0;
    mat2x3 across = mat2x3(right, down);
    vec3 seen = blurred(view + bend, across, angle);
#if REFRACTION == 2
    seen.rb = vec2(blurred(view + bend * 0.93, across, angle).r, blurred(view + bend * 1.07, across, angle).b);
#endif
    vec3 colour = decode(texture(image, coordinates.xy).rgb) * tint;
    vec3 around = fromCube(cube, normal);
    float milkiness = 0.07 * wet.w;
    vec3 passed = colour * (1.0 - milkiness);

    vec3 shine = vec3(0.0);
#if HALOS
    shine += halos(normalize(view + bend), normal, angle) * colour;
#endif
#if SHINE
    vec3 dome = normalize(normal + slope * 1.5);
    passed *= 1.0 - 0.55 * wet.z * smoothstep(0.25, 0.8, dot(wet.xy, wet.xy));
    shine += (around + fromCube(cube, -normal)) * wet.z * 0.25 * highlight(dome, normalize(normal - down * 1.5), normal, 60.0);
#endif
#if SHINE == 2
    for (int index = 0; index < lightCount; ++index) {
        vec3 toLight;
        vec3 light = arriving(index, point, normal, toLight);
        shine += light * (0.03 + 0.4 * wet.z) * highlight(dome, toLight, -view, 150.0);
    }
#endif
    pixel = throughClear(seen, passed * pastHighlight(shine), shine + around * 0.5 * milkiness * colour, point);
    discardIfHidden(point, facing);
}

// The sky, by direction alone. Under the horizon is the land round a level that stands in the open.
#include "air.glsl"
#include "hiding.glsl"

in vec3 point;
in vec3 facing;

uniform vec3 skyColour; // That of a plain sky, or what the image of another is multiplied by.
uniform vec3 sunColour;
uniform vec3 toSun;

uniform sampler2D skyImage;
uniform float imageYaw; // Radians.
uniform float brightest;
uniform sampler2D clouds;
uniform vec4 cloud; // Their mean colour, and the share of the sky that they cover.
uniform float stars;
uniform float time;

uniform bool hasLand;
uniform sampler2D image;
uniform vec3 landColour;
uniform vec4 land; // The place in the image that is under the eye, the metres that the image spans, and the height.

out vec4 pixel;

const float hazeDistance = 500.0; // Metres through which the air hides all but 1/e of the land.
const float fogHeight = 40.0;     // The sky is seen through a layer of fog this many metres deep.

// Deep overhead and hazy at the horizon, with the sun and its glow.
vec3 plainSky(vec3 direction) {
    float low = 1.0 - clamp(direction.y, 0.0, 1.0);
    float strongest = max(max(skyColour.r, skyColour.g), max(skyColour.b, 1e-4));
    vec3 overhead = skyColour * skyColour * skyColour / (strongest * strongest);
    vec3 haze = mix(skyColour, vec3(strongest), 0.5) * 1.2;
    float fromSun = 1.0 - dot(direction, toSun);
    float sun = 0.002 / (fromSun + 0.004) + 6.0 * (1.0 - smoothstep(0.0003, 0.0005, fromSun));
    return mix(overhead, haze, low * low) + sunColour * sun;
}

// As SkyImage lays it out.
vec3 imageSky(vec3 direction) {
    vec2 uv = 0.5 - vec2((atan(-direction.x, -direction.z) - imageYaw) / 2.0, asin(clamp(direction.y, -1.0, 1.0))) / pi;
    return min(textureLod(skyImage, uv, 0.0).rgb, brightest) * skyColour;
}

// One star or none in each small cube around the sphere.
float starAlong(vec3 direction) {
    const float cubesToARadian = 70.0;
    vec3 place = direction * cubesToARadian;
    uvec3 cube = uvec3(ivec3(floor(place)) + 128);
    uint hash = (cube.x + (cube.y << 8u) + (cube.z << 16u)) * 2654435761u;
    hash = (hash ^ (hash >> 15u)) * 2246822519u;
    vec4 chances = vec4(uvec4(hash, hash >> 8u, hash >> 16u, hash >> 24u) & 255u) / 255.0;
    float off = distance(fract(place), 0.25 + 0.5 * chances.xyz);
    return pow(chances.w, 14.0) * (1.0 - smoothstep(0.03, 0.2, off));
}

// A layer of clouds, as colour and opacity. Over the whole sky their means are those in `cloud`.
vec4 cloudsAlong(vec3 direction) {
    const vec2 wind = vec2(1.0, 2.0) / 1200.0; // Whole turns of the map in an hour.
    const float softness = 0.16;
    vec2 place = direction.xz / (direction.y + 0.12) * 0.16 + wind * time;
    float frayed = (texture(clouds, place * 5.3 - wind * time * 2.3).r - 0.5) * 0.14;
    float thickness = texture(clouds, place).r + frayed;
    float edge = (1.0 - cloud.w) * (1.0 + 2.0 * softness) - softness;
    float opacity = smoothstep(edge - softness, edge + softness, thickness);

    // The side towards the sun is bright, and thick parts are dark from below.
    float towardsSun = texture(clouds, place + normalize(toSun.xz + 1e-5) * 0.012).r + frayed;
    float shade = 1.0 + (thickness - towardsSun) * 1.3 * (1.05 - cloud.w) - (thickness - 1.0 + cloud.w / 2.0) * mix(1.5, 0.3, sqrt(cloud.w));
    float glare = mix(0.92 + 0.8 * pow(max(dot(direction, toSun), 0.0), 8.0), 1.0, cloud.w * cloud.w);
    float haziness = 1.0 - smoothstep(0.0, 0.14, direction.y);
    return mix(vec4(cloud.rgb * max(shade, 0.3) * glare, opacity), cloud, haziness);
}

vec3 physicalSky(vec3 direction) {
    // The true disc is half a degree wide and thousands of times as bright, which bloom would spread everywhere.
    const float discOverSunlight = 60.0;
    vec4 layer = cloudsAlong(vec3(direction.x, max(direction.y, 0.0), direction.z));
    float disc = 1.0 - smoothstep(0.00007, 0.00012, 1.0 - dot(direction, toSun));
    vec3 beyond = imageSky(direction) + sunColour * disc * discOverSunlight;
    if (stars > 0.0) {
        beyond += stars * starAlong(direction) * smoothstep(0.0, 0.3, direction.y);
    }
    return mix(beyond, layer.rgb, layer.a);
}

vec3 skyAlong(vec3 direction) {
#if SKY == SKY_PLAIN
    return plainSky(direction);
#elif SKY == SKY_PHYSICAL
    return physicalSky(direction);
#else
    return imageSky(direction);
#endif
}

void main() {
    vec3 direction = normalize(point - viewer);
    bool showsLand = hasLand && direction.y < 0.0;
    vec3 colour = skyAlong(showsLand ? normalize(vec3(direction.x, 1e-3, direction.z)) : direction);
    float away = fogHeight / max(direction.y, 0.01);
    if (hasLand) {
        float toLand = min(land.w - viewer.y, 0.0) / min(direction.y, -1e-5);
        vec3 ground = decode(texture(image, land.xy + (viewer.xz + direction.xz * toLand) / land.z).rgb) * landColour;
        float beyondEdge = max(toLand - distance(point, viewer), 0.0);
        colour = showsLand ? mix(colour, ground, exp(-beyondEdge / hazeDistance)) : colour;
        away = showsLand ? toLand : away;
    }
    pixel = display(colour, viewer + direction * away);
    discardIfHidden(point, facing);
}

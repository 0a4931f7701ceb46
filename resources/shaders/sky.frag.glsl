// The sky, by direction alone: deep overhead, hazy at the horizon, with the sun and its glow. Under the
// horizon is the land round a level that stands in the open.
#include "hiding.glsl"

in vec3 point;
in vec3 facing;

uniform vec3 viewer;
uniform vec3 skyColour;
uniform vec3 sunColour;
uniform vec3 toSun;

uniform bool hasLand;
uniform sampler2D image;
uniform vec3 landColour;
uniform vec4 land; // The place in the image that is under the eye, the metres that the image spans, and the height.

out vec4 pixel;

const float hazeDistance = 500.0; // Metres through which the air hides all but 1/e of the land.

vec3 withLand(vec3 sky, vec3 haze, vec3 direction) {
    float away = min(land.w - viewer.y, 0.0) / min(direction.y, -1e-5);
    vec2 uv = land.xy + (viewer.xz + direction.xz * away) / land.z;
    vec3 ground = decode(texture(image, uv).rgb) * landColour;
    float beyondEdge = max(away - distance(point, viewer), 0.0);
    return direction.y < 0.0 ? mix(haze, ground, exp(-beyondEdge / hazeDistance)) : sky;
}

void main() {
    vec3 direction = normalize(point - viewer);
    float low = 1.0 - clamp(direction.y, 0.0, 1.0);
    float brightest = max(max(skyColour.r, skyColour.g), max(skyColour.b, 1e-4));
    vec3 overhead = skyColour * skyColour * skyColour / (brightest * brightest);
    vec3 haze = mix(skyColour, vec3(brightest), 0.5) * 1.2;
    float fromSun = 1.0 - dot(direction, toSun);
    float sun = 0.002 / (fromSun + 0.004) + 6.0 * (1.0 - smoothstep(0.0003, 0.0005, fromSun));
    vec3 colour = mix(overhead, haze, low * low) + sunColour * sun;
    if (hasLand) {
        colour = withLand(colour, haze, direction);
    }
    pixel = display(colour);
    discardIfHidden(point, facing);
}

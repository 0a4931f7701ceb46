// The sky, by direction alone: deep overhead, hazy at the horizon, with the sun and its glow.
#include "hiding.glsl"

in vec3 point;
in vec3 facing;

uniform vec3 viewer;
uniform vec3 skyColour;
uniform vec3 sunColour;
uniform vec3 toSun;

out vec4 pixel;

void main() {
    vec3 direction = normalize(point - viewer);
    float low = 1.0 - clamp(direction.y, 0.0, 1.0);
    float brightest = max(max(skyColour.r, skyColour.g), max(skyColour.b, 1e-4));
    vec3 overhead = skyColour * skyColour * skyColour / (brightest * brightest);
    vec3 haze = mix(skyColour, vec3(brightest), 0.5) * 1.2;
    float fromSun = 1.0 - dot(direction, toSun);
    float sun = 0.002 / (fromSun + 0.004) + 6.0 * (1.0 - smoothstep(0.0003, 0.0005, fromSun));
    pixel = display(mix(overhead, haze, low * low) + sunColour * sun);
    discardIfHidden(point, facing);
}

// A model's material under the light around it, or a bone's weights from blue through green to red.
in vec2 coordinates;
in vec3 facing;
in float weight;

uniform sampler2D image;
uniform vec3 tint;
uniform float glow;
uniform vec3 cube[6];
uniform bool showsWeights;

out vec4 pixel;

void main() {
    vec3 ramp = clamp(vec3(4.0 * weight - 2.0, min(4.0 * weight, 4.0 - 4.0 * weight), 2.0 - 4.0 * weight), 0.02, 1.0);
    ramp *= 0.3 + 0.5 * min(weight * 8.0, 1.0); // What the bone does not move stays dim.
    vec3 colour = showsWeights ? ramp : decode(texture(image, coordinates).rgb) * tint;
    pixel = display(colour * (fromCube(cube, normalize(facing)) + glow));
}

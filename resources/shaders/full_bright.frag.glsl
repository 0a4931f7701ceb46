// A material with no lights, shaded just enough by its direction that shapes can be read.
in vec4 coordinates;
in vec3 facing;

uniform sampler2D image;
uniform vec3 tint;

out vec4 pixel;

void main() {
    float shade = 0.8 + dot(normalize(facing), vec3(0.2, 0.25, 0.1));
    pixel = display(decode(texture(image, coordinates.xy).rgb) * tint * shade);
}

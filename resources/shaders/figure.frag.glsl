// Tinted by the light where it stands, which has no direction, and shaded from above to show its form.
in vec3 facing;

uniform vec3 tint;

out vec4 pixel;

void main() {
    pixel = display(tint * (0.8 + dot(normalize(facing), vec3(0.25, 0.4, 0.15))));
}

// What a shot leaves of a surface's colour: a hole in a ragged scorch.
in vec2 offset;

out vec4 pixel;

void main() {
    float angle = atan(offset.y, offset.x + 1e-6);
    float rim = 0.75 + 0.15 * sin(7.0 * angle) + 0.1 * sin(12.0 * angle + 1.0);
    float scorch = mix(0.35, 1.0, smoothstep(0.2, 1.0, length(offset) / rim));
    pixel = darkening(scorch * mix(0.2, 1.0, smoothstep(0.18, 0.3, length(offset))));
}

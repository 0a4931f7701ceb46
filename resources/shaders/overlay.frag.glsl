// Fades out over the last pixel of a line or a dot.
in vec4 colour;
noperspective in vec3 edge;

uniform float opacity;

out vec4 pixel;

void main() {
    pixel = vec4(colour.rgb, colour.a * opacity * clamp(edge.z + 0.5 - length(edge.xy), 0.0, 1.0));
}

// A material under its lightmap.
in vec4 coordinates;

uniform sampler2D image;
uniform sampler2D light;
uniform vec3 tint; // The material's colour times the exposure.
uniform vec3 glow; // Light that the page leaves out.

out vec4 pixel;

void main() {
    vec3 received = texture(light, coordinates.zw).rgb + glow;
    pixel = display(decode(texture(image, coordinates.xy).rgb) * tint * received);
}

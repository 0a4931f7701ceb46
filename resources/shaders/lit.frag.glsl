// A material under its lightmap.
in vec4 coordinates;

uniform sampler2D image;
uniform sampler2D light;
uniform vec3 tint; // The material's colour times the exposure.

out vec4 pixel;

void main() {
    pixel = display(decode(texture(image, coordinates.xy).rgb) * tint * texture(light, coordinates.zw).rgb);
}

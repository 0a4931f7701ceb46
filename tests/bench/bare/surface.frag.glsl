// The baseline that a frame is measured against: a texture times a lightmap, and nothing else.
in vec4 coordinates;
centroid in vec2 onPage;

uniform sampler2D image;
uniform sampler2D light;

out vec4 pixel;

void main() {
    pixel = texture(image, coordinates.xy) * texture(light, onPage);
}

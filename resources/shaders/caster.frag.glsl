// Only depth, for a shadow map.

in vec4 coordinates;

uniform sampler2D image;

void main() {
#if CUT_OUT
    if (texture(image, coordinates.xy).a < 0.5) {
        discard;
    }
#endif
}

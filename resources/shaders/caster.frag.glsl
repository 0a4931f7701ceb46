// Only depth, for a shadow map.

in vec4 coordinates;

uniform sampler2D image;
uniform float opacity;
uniform float cutOff;

void main() {
#if CUT_OUT
    if (texture(image, coordinates.xy).a * opacity < cutOff) {
        discard;
    }
#endif
}

// One step of the bloom, down or up. See Finishing::drawBloom().
in vec2 uv;

uniform sampler2D behind;
uniform sampler2D bloom;
uniform bool isFirst;   // It takes the mean of four by four pixels of the picture.
uniform vec3 pixelSize; // Of the picture.
uniform vec3 texel;     // Of `bloom`.

out vec4 pixel;

void main() {
    const float brightest = 200.0; // A glint of one pixel would otherwise flash.
    vec3 sum = vec3(0.0);
    for (int tap = 0; tap < 4; ++tap) {
        vec2 corner = vec2(tap & 1, tap >> 1) * 2.0 - 1.0;
        if (isFirst) {
            sum += min(textureLod(behind, uv + corner * pixelSize.xy, 0.0).rgb, brightest);
        } else {
            sum += textureLod(bloom, uv + corner * texel.xy * 0.75, 0.0).rgb;
        }
    }
    pixel = vec4(sum / 4.0, 1.0);
}

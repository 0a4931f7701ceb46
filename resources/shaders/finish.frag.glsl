// From the picture's linear light to the screen.
in vec2 uv;

uniform sampler2D behind;
uniform sampler2D behindDepth;
uniform sampler2D bloom;
uniform sampler2D shafts;
uniform vec3 pixelSize;
uniform float bloomShare;
uniform vec3 bands[7];
uniform float stopsToABand;

out vec4 pixel;

vec3 lightAt(vec2 pixels) {
    return textureLod(behind, uv + pixels * pixelSize.xy, 0.0).rgb;
}

// About as the eye will judge it.
float shadeOf(vec3 light) {
    float green = light.g + 0.5 * light.r;
    return green / (green + 0.25);
}

// Finds the way that an edge runs from the four corners of the pixel, and blurs along that. The flatter the edge, the
// longer its steps, and the farther the blur reaches.
vec3 smoothed(vec3 own) {
    const float leastContrast = 0.06;
    const float longestReach = 3.0; // Pixels.
    vec4 corners = vec4(shadeOf(lightAt(vec2(-0.5, -0.5))), shadeOf(lightAt(vec2(0.5, -0.5))),
                        shadeOf(lightAt(vec2(-0.5, 0.5))), shadeOf(lightAt(vec2(0.5, 0.5))));
    vec2 slope = vec2(dot(corners, vec4(-1.0, 1.0, -1.0, 1.0)), dot(corners, vec4(-1.0, -1.0, 1.0, 1.0)));
    float contrast = length(slope);
    vec2 along = vec2(-slope.y, slope.x) / max(contrast, leastContrast);
    along *= min(0.5 / (min(abs(along.x), abs(along.y)) + 1e-3), longestReach);
    vec4 sum = vec4(0.0, 0.0, 0.0, 1e-9);
    int taps = contrast < leastContrast ? 0 : 4; // A software rasteriser takes both sides of an if, but leaves a loop.
    for (int tap = 0; tap < taps; ++tap) {
        vec3 light = lightAt(along * (float(tap) - 1.5) / 1.5);
        sum += vec4(light, 1.0) / (1.0 + light.g); // Or a bright side would swallow the dark one.
    }
    return mix(own, sum.rgb / sum.w, smoothstep(leastContrast, 3.0 * leastContrast, contrast));
}

vec3 meanOfShafts() {
    vec3 sum = vec3(0.0);
    for (int tap = 0; tap < 4; ++tap) {
        sum += textureLod(shafts, uv + (vec2(tap & 1, tap >> 1) * 4.0 - 2.0) * pixelSize.xy, 0.0).rgb;
    }
    return sum / 4.0;
}

vec3 falseColour(vec3 light) {
    const float middleGrey = 0.18;
    float band = log2(dot(light, vec3(0.2126, 0.7152, 0.0722)) / middleGrey + 1e-6) / stopsToABand + 3.5;
    return bands[int(clamp(band, 0.0, 6.0))] * (0.8 + 0.2 * fract(clamp(band, 0.0, 6.99))); // The shade keeps shapes readable.
}

void main() {
    vec3 light = texelFetch(behind, ivec2(gl_FragCoord.xy), 0).rgb;
#if EDGES
    light = smoothed(light);
#endif
#if BLOOM
    light = mix(light, textureLod(bloom, uv, 0.0).rgb, bloomShare);
#endif
#if SHAFTS
    light += meanOfShafts();
#endif
#if OUTPUT == OUTPUT_FALSE_COLOUR
    pixel = vec4(falseColour(light), 1.0);
#else
    pixel = vec4(stored(light), 1.0);
#endif
#if DEPTH
    // It may be that of a sample off the pixel's middle. The farthest one nearby never hides a mark on its own face.
    float depth = 0.0;
    for (int tap = 0; tap < 3; ++tap) {
        depth = max(depth, textureLod(behindDepth, uv + float(tap - 1) * vec2(0.0, pixelSize.y), 0.0).r);
    }
    gl_FragDepth = depth;
#endif
}

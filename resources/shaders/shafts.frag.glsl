// The sunlight that dust scatters towards the eye, wherever the sun's shadow map lets it through.
#undef FLAT_LIGHTS
#define FLAT_LIGHTS 1
#include "lights.glsl"

in vec2 uv;

uniform sampler2D behindDepth;
uniform mat4 fromScreen;
uniform float dust; // The share that it scatters in a metre.
uniform float reach;

out vec4 pixel;

// The Henyey-Greenstein phase function. Dust scatters most light onwards.
float phase(float cosine) {
    const float forwardness = 0.4;
    return (1.0 - forwardness * forwardness) / (4.0 * pi * pow(1.0 + forwardness * (forwardness - 2.0 * cosine), 1.5));
}

void main() {
    const int steps = 28;
    vec4 end = fromScreen * vec4(vec3(uv, textureLod(behindDepth, uv, 0.0).r) * 2.0 - 1.0, 1.0);
    vec3 view = normalize(end.xyz);
    float metres = min(length(end.xyz) / max(end.w, 1e-6), reach);
    vec3 from = projected(0, -lightData(0, 0).xyz).onMap;
    vec3 to = projected(0, view * metres - lightData(0, 0).xyz).onMap;

    // Each of four by four pixels starts elsewhere within a step, and the finishing pass takes their mean.
    ivec2 place = ivec2(gl_FragCoord.xy) & 3;
    float start = (float((place.x * 7 + place.y * 10) & 15) + 0.5) / 16.0;
    float lit = 0.0;
    for (int step = 0; step < steps; ++step) {
        float along = (float(step) + start) / float(steps);
        vec3 onMap = mix(from, to, along);
        lit += unshadowed(onMap, lightData(0, 2).w) * unshadowed(onMap, lightData(0, 6).x) * exp(-dust * metres * along);
    }
    vec3 irradiance = lightData(0, 1).rgb * pi;
    pixel = vec4(irradiance * (phase(-dot(view, lightData(0, 4).xyz)) * dust * metres * lit / float(steps)), 1.0);
}

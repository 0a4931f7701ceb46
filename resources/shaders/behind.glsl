// Looking into the picture that was drawn before a piece of glass.

uniform mat4 viewProjection;
uniform sampler2D behind;
uniform sampler2D behindDepth; // Of the solid things alone.

// The exact curves: the errors of the quick ones would add up from pane to pane.
vec3 exactDecode(vec3 shown) {
    return mix(shown / 12.92, pow((shown + 0.055) / 1.055, vec3(2.4)), step(0.04045, shown));
}

vec3 exactEncode(vec3 light) {
    return mix(light * 12.92, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

vec2 onScreen(vec3 place) {
    vec4 clip = viewProjection * vec4(place, 1.0);
    return clip.xy / max(clip.w, 1e-3) * 0.5 + 0.5;
}

// Along the line of sight. Camera::viewProjection has its near plane at 0.05 m.
float depthOf(vec3 place) {
    return (viewProjection * vec4(place, 1.0)).w;
}

float solidDepthAt(vec2 uv) {
    return 0.05 / max(1.0 - textureLod(behindDepth, uv, 0.0).r, 1e-4);
}

// A highlight takes the place of what lies behind it, as far as it is bright.
vec4 underHighlight(vec3 seen, vec3 shine) {
    vec3 shown = toneMap(shine);
    return vec4(exactEncode(seen * (1.0 - max(shown.r, max(shown.g, shown.b))) + shown), 1.0);
}

// Looking into the picture that was drawn before a piece of glass or water.

uniform mat4 viewProjection;
uniform sampler2D behind;
uniform sampler2D behindDepth; // Of the solid things alone.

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

// For a clear surface at `place` that lets `passed` of `seen` through, and adds light of its own. The air between it and
// the viewer is in `seen` already, and is not tinted.
vec4 throughClear(vec3 seen, vec3 passed, vec3 own, vec3 place) {
    Air between = airTo(place);
    return vec4(stored((seen - between.added) * passed + own * between.through + between.added), 1.0);
}

// The share of what lies behind a highlight that shows. It takes the place of that as far as it is bright.
float pastHighlight(vec3 glint) {
    return 1.0 - toneMap(vec3(max(glint.r, max(glint.g, glint.b)))).r;
}

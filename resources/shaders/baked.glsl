// The baked light on a pixel: from its page, or else from the cube of the probes around it.

centroid in vec2 onPage;

uniform sampler2D light;
uniform sampler2D directions;
uniform bool baked;
uniform vec3 ambient; // What the page leaves out.
uniform float exposure;
uniform vec3 crossed[3]; // See FillLight in lightmap.h.
uniform int flickerCount;
uniform vec4 flickers[8]; // What each page under the first is multiplied by.

#if GEOMETRY == GEOMETRY_PROP
flat in vec3 flicker;
#endif

const float storedZero = 0.502; // The byte 128.

bool isSeenFromBehind = false; // Only the front of a prop's triangle has a page.

struct Baked {
    vec3 flatLight; // What the surface would receive without its bumps.
    vec3 received;
    float directed; // The share of it that comes from one side.
    vec3 toLight;
};

bool hasPage() {
    return GEOMETRY == GEOMETRY_LEVEL || (GEOMETRY == GEOMETRY_PATCH && baked) ||
           (GEOMETRY == GEOMETRY_PROP && !isSeenFromBehind);
}

vec3 pageAt(vec2 place) {
#if FLICKER
    vec2 scale = vec2(1.0, 1.0 / float(flickerCount + 1));
    place.y = clamp(place.y, 0.0, 1.0);
    vec3 sum = textureLod(light, place * scale, 0.0).rgb;
    for (int page = 0; page < flickerCount; ++page) {
        sum += textureLod(light, (place + vec2(0, page + 1)) * scale, 0.0).rgb * flickers[page].rgb;
    }
    return max(sum, 0.0);
#elif GEOMETRY == GEOMETRY_PROP
    return texture(light, place).rgb * flicker;
#else
    return texture(light, place).rgb;
#endif
}

// A page knows where its light comes from, which gives bumps their relief and a highlight its place.
Baked bakedLight(Spot spot, vec3 normal) {
    if (!hasPage()) {
        vec3 around = fromCube(cube, normal);
#if KEY_LIGHTS && GEOMETRY == GEOMETRY_MODEL
        around = max(around + mat3(crossed[0], crossed[1], crossed[2]) * (normal * normal.yzx), 0.5 * around);
#endif
        return Baked(around, around, 0.0, normal);
    }
    bool backOfPatch = GEOMETRY == GEOMETRY_PATCH && !gl_FrontFacing; // It has the lower half of the page.
    vec2 place = onPage + vec2(0.0, backOfPatch ? 0.5 : 0.0);
    vec3 received = (pageAt(place) + ambient) * exposure;
#if BUMP || SPECULAR || KEY_LIGHTS == KEY_LIGHTS_SHADOWED
    vec4 kept = texture(directions, place);
    vec3 gradient = (kept.xyz - storedZero) * 6.0; // See packDirection() in light_page.h.
    float directed = kept.w;
    vec3 toLight = normalize(gradient + spot.normal * 0.05);
#if KEY_LIGHTS == KEY_LIGHTS_SHADOWED
    // A baked shadow has a softer edge than a shadow map's. No more can be taken than came straight from a light.
    vec3 taken = keptOff(point, spot.normal);
    float whole = max(brightness(received), 1e-6);
    taken *= min(whole * min(directed * 1.15, 0.97) / max(brightness(taken), 1e-6), 1.0);
    received = max(received - taken, received * 0.02);
    float left = max(directed * whole - brightness(taken), 0.0) / max(brightness(received), 1e-6);
    gradient *= left / max(directed, 1e-3);
    directed = left;
#endif
    gradient += (1.0 - directed) * (spot.normal * 0.6 + vec3(0.2, 0.55, 0.12)); // Light from all round comes more from above.
    return Baked(received, received * max(1.0 + dot(normal - spot.normal, gradient), 0.1), directed, toLight);
#else
    return Baked(received, received, 0.0, normal);
#endif
}

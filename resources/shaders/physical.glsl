// Highlights from roughness and metal, as glTF defines them.
//
// Light here is counted as what a white matte surface would show, which is the irradiance over pi. So that factor is
// missing from the usual formulas.

uniform vec3 physical; // The material's occlusion, roughness and metallic, which multiply its maps.

struct Finish {
    vec3 matte;     // The colour that it scatters evenly.
    vec3 straightOn; // What it mirrors when it is seen straight on.
    vec3 mirrored;  // The share of even light that it mirrors towards this viewer.
    float roughness;
    float openness; // The share of the light from all round that reaches it.
};

// What the integral of microfacets() over all directions multiplies `straightOn` by, and what it adds. This is a fit.
vec2 mirroredTerms(float roughness, float cosine) {
    float smoothness = 1.0 - roughness;
    float glancing = smoothness * min(smoothness * smoothness, exp2(-9.3 * cosine));
    float whole = 1.0 - 0.55 * roughness * roughness; // The rest is lost between the microfacets.
    return vec2(whole - glancing, glancing);
}

// `cosine` is that of the angle from which it is seen.
Finish finishOf(vec3 colour, vec3 maps, float cosine) {
    const float dielectric = 0.04;
    const float smoothest = 0.07; // A point of light has no highlight to see on anything smoother.
    float metal = physical.z * maps.b;
    float roughness = max(physical.y * maps.g, smoothest);
    vec3 straightOn = mix(vec3(dielectric), min(colour, 1.0), metal);
    vec2 terms = mirroredTerms(roughness, clamp(cosine, 0.0, 1.0));
    // What the coat of a dielectric mirrors never gets to its colour.
    vec3 matte = colour * (1.0 - metal) * (1.0 - dielectric * terms.x - terms.y);
    return Finish(matte, straightOn, straightOn * terms.x + terms.y, roughness, mix(1.0, maps.r, physical.x));
}

// The GGX distribution, with Hammon's fit to Smith's masking and Schlick's to Fresnel's term.
vec3 microfacets(Finish finish, vec3 normal, vec3 toLight, vec3 toViewer) {
    vec3 halfway = normalize(toLight + toViewer);
    float lit = max(dot(normal, toLight), 0.0);
    float seen = max(dot(normal, toViewer), 0.01);
    float aligned = max(dot(normal, halfway), 0.0);
    float width = finish.roughness * finish.roughness;
    float spread = width / (aligned * aligned * (width * width - 1.0) + 1.0);
    float unmasked = 0.5 / mix(2.0 * lit * seen, lit + seen + 0.01, width);
    return spread * spread * unmasked * mix(finish.straightOn, vec3(1.0), fresnel(0.0, dot(halfway, toViewer)));
}

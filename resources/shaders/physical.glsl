// Highlights from roughness and metal, as glTF defines them.
//
// Light here is counted as what a white matte surface would show, which is the irradiance over pi. So that factor is
// missing from the usual formulas.

uniform vec3 physical; // The material's occlusion, roughness and metallic, which multiply its maps.

struct Finish {
    vec3 matte;     // The colour that it scatters evenly.
    vec3 straightOn; // What it mirrors when it is seen straight on.
    float roughness;
    float openness; // The share of the light from all round that reaches it.
};

Finish finishOf(vec3 colour, vec3 maps) {
    const float dielectric = 0.04;
    const float smoothest = 0.07; // A point of light has no highlight to see on anything smoother.
    float metal = physical.z * maps.b;
    return Finish(colour * (1.0 - metal), mix(vec3(dielectric), colour, metal), max(physical.y * maps.g, smoothest),
                  mix(1.0, maps.r, physical.x));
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

// The share of even light that it mirrors. A rough surface brightens less at a glancing angle.
vec3 mirroredShare(Finish finish, float cosine) {
    vec3 glancing = max(vec3(1.0 - finish.roughness), finish.straightOn);
    return mix(finish.straightOn, glancing, fresnel(0.0, cosine));
}

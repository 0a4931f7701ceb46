// The lightmap's texels as a chequerboard, over a hint of their light.
in vec4 coordinates;
in vec3 facing;

uniform sampler2D light;

out vec4 pixel;

void main() {
    vec2 texel = coordinates.zw * vec2(textureSize(light, 0));
    vec2 wave = sin(texel * 3.14159265);
    float contrast = clamp(1.5 - 2.0 * length(fwidth(texel)), 0.0, 1.0); // Far away it would shimmer.
    vec3 square = mix(vec3(0.1, 0.2, 0.4), vec3(0.55), 0.5 + 0.5 * contrast * sign(wave.x * wave.y));
    float shade = 0.5 + dot(normalize(facing), vec3(0.15, 0.2, 0.07));
    pixel = display(square * (shade + min(texture(light, coordinates.zw).g, 0.6)));
}

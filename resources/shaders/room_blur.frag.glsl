// One level of a room's picture, from its six faces: what a surface of that roughness mirrors when it is seen straight on.
#include "cube_face.glsl"
#include "room_picture.glsl"

uniform sampler2DArray extra;
uniform int level;

out vec4 pixel;

vec3 seenAlong(vec3 way, float blur) {
    vec4 face = cubeFace(way);
    return textureLod(extra, vec3(vec2(-face.x, face.y) / face.z * 0.5 + 0.5, face.w), blur).rgb;
}

void main() {
    const float goldenAngle = 2.39996;
    float side = roomPictureSide * exp2(-float(level));
    vec3 normal = wayAt((gl_FragCoord.xy - 0.5) / (side - 1.0) * 2.0 - 1.0);
    vec3 right = normalize(cross(normal, vec3(0.4213, 0.7321, 0.5353)) + 1e-6);
    mat3 axes = mat3(right, cross(normal, right), normal);
    float width = pow(float(level) / roughestLevel, 2.0);
    int taps = level == 0 ? 1 : 16 << level;
    float faceSide = float(textureSize(extra, 0).x);

    // Half vectors are spread as GGX has them. Each tap reads a mip level as wide as the share that it stands for.
    vec4 sum = vec4(0.0);
    for (int tap = 0; tap < taps; ++tap) {
        float share = (float(tap) + 0.5) / float(taps);
        float squared = (1.0 - share) / (1.0 + (width * width - 1.0) * share); // Of the half vector's cosine.
        float turn = goldenAngle * float(tap);
        vec3 halfway = axes * vec3(vec2(cos(turn), sin(turn)) * sqrt(max(1.0 - squared, 0.0)), sqrt(squared));
        vec3 way = reflect(-normal, halfway);
        float spread = (squared * (width * width - 1.0) + 1.0) / max(width, 1e-4);
        float solidAngle = 4.0 * pi * spread * spread / float(taps);
        float blur = level == 0 ? 0.0 : 0.5 * log2(solidAngle * faceSide * faceSide / 2.0);
        sum += vec4(seenAlong(way, blur), 1.0) * max(dot(way, normal), 0.0);
    }
    pixel = sum / sum.w;
}

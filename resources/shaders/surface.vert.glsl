// Whatever has a material: the grid's faces, a skinned model, a prop with a lightmap or a patch.
#include "spline.glsl"

uniform mat4 viewProjection;
uniform vec3 eye;
uniform vec4 clipPlane;
uniform sampler2D light;
uniform bool baked;

uniform int flickerCount; // The pages that lie under the first in `light`.

out vec4 coordinates; // In the image, and then a model's second ones.
// From 0 to 1. A sample off the triangle's middle must not read another chart.
centroid out vec2 onPage;
out vec3 point;       // Relative to the eye.
out vec3 facing;
out vec4 tangent; // How fast the image's u grows along each axis; and -1 where the image is mirrored.
out vec2 more;    // A patch's parameters, a coat's cover, or the weight of a model's weighed bone.

vec2 pageSize() {
    return vec2(textureSize(light, 0)) / vec2(1, FLICKER == 0 ? 1 : flickerCount + 1);
}

#if HAS_COPIES

// What differs between the copies of a model. dataOfCopy() in render_frame.cpp packs it.
#if GEOMETRY == GEOMETRY_MODEL
layout(location = 8) in vec4 modelRows[3];
layout(location = 11) in vec4 packedLight[5];
#else
layout(location = 6) in vec4 modelRows[3];
layout(location = 9) in vec4 packedLight[5];
#endif

flat out vec3 cube[6];

#if PAINT
out vec4 paint;
#endif

// `skin` takes the vertex into the model's own space.
void placeCopy(mat4x3 skin, vec3 ownPlace, vec3 ownNormal, vec4 ownTangent) {
    mat4 model = transpose(mat4(modelRows[0], modelRows[1], modelRows[2], vec4(0.0, 0.0, 0.0, 1.0)));
    for (int face = 0; face < 5; ++face) {
        cube[face] = packedLight[face].xyz;
    }
    cube[5] = vec3(packedLight[0].w, packedLight[1].w, packedLight[2].w);

    mat3 axes = mat3(model) * mat3(skin);
    // The cofactors turn a normal rightly under any scale, and need no division.
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    float handedness = sign(dot(axes[0], cofactors[0]));
    point = (model * vec4(skin * vec4(ownPlace, 1.0), 1.0)).xyz;
    facing = normalize(cofactors * ownNormal * handedness);
    tangent = vec4(normalize(axes * ownTangent.xyz) * 0.5, ownTangent.w * handedness);
}

#endif

#if GEOMETRY == GEOMETRY_LEVEL

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 imagePoint;
layout(location = 3) in vec4 lightPoints; // Texels of the draft page, then of the baked one.
layout(location = 4) in vec4 vertexTangent;
layout(location = 5) in float cover;

void place() {
    coordinates = vec4(imagePoint, 0.0, 0.0);
    onPage = (baked ? lightPoints.zw : lightPoints.xy) / pageSize();
    point = position - eye;
    facing = normal;
    tangent = vertexTangent;
    more = vec2(COAT == 0 ? 0.0 : cover, 0.0);
}

#elif GEOMETRY == GEOMETRY_PROP

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 imagePoints;
layout(location = 3) in vec4 vertexTangent;
layout(location = 4) in vec4 vertexColour;
layout(location = 5) in vec2 lightPoint;
layout(location = 14) in vec4 pageRect; // On the sheet.
layout(location = 15) in vec4 copyFlicker;

flat out vec3 flicker;

void place() {
    placeCopy(mat4x3(1.0), position, normal, vertexTangent);
    coordinates = imagePoints;
    onPage = pageRect.xy + lightPoint * pageRect.zw;
    flicker = copyFlicker.rgb;
    more = vec2(0.0);
#if PAINT
    paint = vertexColour;
#endif
}

#elif GEOMETRY == GEOMETRY_MODEL

layout(location = 0) in vec4 position; // And the share of dual quaternions in its skinning.
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 imagePoint; // And its first pair of morph entries in `extras`, and their number.
layout(location = 3) in vec4 vertexTangent;
layout(location = 4) in vec4 joints[2];
layout(location = 6) in vec4 weights[2];

uniform sampler2D extras; // See GpuModel.

// addSkin() in model_draws.cpp lays out the table. These do what assets/models/deforming.cpp does.
int jointEntry(int slot) {
    return int(packedLight[3].w) + int(joints[slot / 4][slot % 4]) * 4;
}

// The rows of the matrix, and the weight of the weighed bone.
mat4 linearBlend() {
    mat4 sum = mat4(0.0);
    for (int slot = 0; slot < 8 && weights[slot / 4][slot % 4] > 0.0; ++slot) {
        int at = jointEntry(slot);
        sum += weights[slot / 4][slot % 4] *
               mat4(entry(table, at), entry(table, at + 1), entry(table, at + 2), entry(table, at + 3));
    }
    return sum;
}

vec3 turned(vec4 turn, vec3 way) {
    return way + 2.0 * cross(turn.xyz, cross(turn.xyz, way) + turn.w * way);
}

mat4x3 dualBlend() {
    vec4 heaviest = entry(table, int(entry(table, jointEntry(0) + 3).y));
    vec4 real = vec4(0.0);
    vec4 dual = vec4(0.0);
    vec3 scale = vec3(0.0);
    for (int slot = 0; slot < 8 && weights[slot / 4][slot % 4] > 0.0; ++slot) {
        int at = int(entry(table, jointEntry(slot) + 3).y);
        float weight = weights[slot / 4][slot % 4];
        float signedWeight = dot(entry(table, at), heaviest) < 0.0 ? -weight : weight;
        real += signedWeight * entry(table, at);
        dual += signedWeight * entry(table, at + 1);
        scale += weight * entry(table, at + 2).xyz;
    }
    dual /= length(real);
    real = normalize(real);
    return mat4x3(turned(real, vec3(scale.x, 0.0, 0.0)), turned(real, vec3(0.0, scale.y, 0.0)),
                  turned(real, vec3(0.0, 0.0, scale.z)),
                  2.0 * (real.w * dual.xyz - dual.w * real.xyz + cross(real.xyz, dual.xyz)));
}

void morph(inout vec3 place, inout vec3 way) {
    for (int pair = int(imagePoint.z); pair < int(imagePoint.z + imagePoint.w); ++pair) {
        vec4 move = entry(extras, 2 * pair);
        float share = entry(table, int(entry(table, jointEntry(0) + 3).z + move.w)).x;
        place += share * move.xyz;
        way += share * entry(extras, 2 * pair + 1).xyz;
    }
}

void place() {
    vec3 ownPlace = position.xyz;
    vec3 ownNormal = normal;
    morph(ownPlace, ownNormal);
    mat4 sum = linearBlend();
    mat4x3 skin = transpose(mat3x4(sum));
    if (position.w > 0.0) {
        skin += position.w * (dualBlend() - skin);
    }
    placeCopy(skin, ownPlace, ownNormal, vertexTangent);
    coordinates = vec4(imagePoint.xy, 0.0, 0.0);
    onPage = vec2(0.0);
#if PAINT
    paint = entry(extras, 2 * gl_VertexID);
    coordinates.zw = entry(extras, 2 * gl_VertexID + 1).xy;
#endif
    more = vec2(sum[3].x);
}

#else

layout(location = 0) in vec2 parameters;

void place() {
    vec2 share = vec2(shareAlong(0, parameters.x), shareAlong(1, parameters.y));
    vec2 size = pageSize() * vec2(1.0, 0.5);
    coordinates = vec4(share * repeats.xy, 0.0, 0.0);
    onPage = (share * (size - 1.0) + 0.5) / size * vec2(1.0, 0.5);
    point = splinePosition(parameters) - eye;
    facing = vec3(0.0);
    tangent = vec4(0.0);
    more = parameters;
}

#endif

void main() {
    place();
    gl_ClipDistance[0] = dot(clipPlane, vec4(point, 1.0));
    gl_Position = viewProjection * vec4(point, 1.0);
}

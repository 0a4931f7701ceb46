// Linear skinning with up to eight joints.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 imagePoint;
layout(location = 3) in vec4 joints[2];
layout(location = 5) in vec4 weights[2];

uniform mat4 viewProjection;
uniform mat4 model; // Relative to the eye.
uniform sampler2D table;
uniform int firstJoint;

out vec2 coordinates;
out vec3 facing;
out float weight; // Of the weighed bone.

void main() {
    mat4 sum = mat4(0.0);
    for (int slot = 0; slot < 8 && weights[slot / 4][slot % 4] > 0.0; ++slot) {
        int at = (firstJoint + int(joints[slot / 4][slot % 4])) * 4;
        sum += weights[slot / 4][slot % 4] *
               mat4(entry(table, at), entry(table, at + 1), entry(table, at + 2), entry(table, at + 3));
    }
    mat3 axes = mat3(model) * transpose(mat3(sum));
    // The cofactors turn a normal rightly under any scale, and need no division.
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    facing = normalize(cofactors * normal * sign(dot(axes[0], cofactors[0])));
    coordinates = imagePoint;
    weight = sum[3].x;
    gl_Position = viewProjection * (model * vec4((vec4(position, 1.0) * sum).xyz, 1.0));
}

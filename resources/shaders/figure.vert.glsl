// An entity's or a light's stand-in mesh.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;

uniform mat4 viewProjection;
uniform mat4 model; // Relative to the eye.

out vec3 point;
out vec3 facing;

void main() {
    facing = transpose(inverse(mat3(model))) * normal;
    point = (model * vec4(position, 1.0)).xyz;
    gl_Position = viewProjection * vec4(point, 1.0);
}

// The quads of particles; see particle_pass.cpp.
layout(location = 0) in vec3 position; // Relative to the eye.
layout(location = 1) in vec4 vertexCorner;
layout(location = 2) in vec4 vertexColour;
layout(location = 3) in float vertexSize;

uniform mat4 viewProjection;
uniform vec4 clipPlane;

out vec3 point;
out vec4 corner;
out vec4 colour;
out float size;

void main() {
    point = position;
    corner = vertexCorner;
    colour = vertexColour;
    size = vertexSize;
    gl_ClipDistance[0] = dot(clipPlane, vec4(point, 1.0));
    gl_Position = viewProjection * vec4(point, 1.0);
}

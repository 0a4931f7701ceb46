// Lines, highlights and handles; see overlay_mesh.h.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 vertexColour;
layout(location = 2) in vec3 vertexEdge;

uniform mat4 viewProjection;
uniform vec3 eye;

out vec4 colour;
noperspective out vec3 edge;

void main() {
    colour = vertexColour;
    edge = vertexEdge;
    gl_Position = viewProjection * vec4(position - eye, 1.0);
}

// The mark of a shot.
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 vertexOffset;

uniform mat4 viewProjection;
uniform vec3 eye;

out vec2 offset;

void main() {
    offset = vertexOffset;
    gl_Position = viewProjection * vec4(position - eye, 1.0);
}

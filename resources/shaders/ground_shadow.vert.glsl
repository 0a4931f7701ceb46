// A piece of floor under entities; see ground_shadows.h.
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 vertexSpots;

uniform mat4 viewProjection;
uniform vec3 eye;

out vec3 point;
flat out ivec2 spots;

void main() {
    point = position;
    spots = ivec2(vertexSpots);
    gl_Position = viewProjection * vec4(position - eye, 1.0);
}

// A plain colour under the light around it.
#include "air.glsl"

in vec3 point;
in vec3 facing;

uniform vec3 tint;
uniform vec3 cube[6];

out vec4 pixel;

void main() {
    pixel = display(tint * fromCube(cube, normalize(facing)), point);
}

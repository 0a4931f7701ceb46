// The far side of a piece of glass: its outward normal, and its distance from the viewer.
#include "spot.glsl"

out vec4 pixel;

void main() {
    pixel = vec4(spotHere().normal, distance(point, viewer));
}

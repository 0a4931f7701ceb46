// What the darkest of a floor's shadows leaves of its colour.
in vec3 point;
flat in ivec2 spots;

uniform sampler2D table;

out vec4 pixel;

void main() {
    float darkest = 0.0;
    for (int index = spots.x; index < spots.x + spots.y; ++index) {
        vec4 spot = entry(table, index);
        float across = 1.0 - smoothstep(0.25, 1.0, distance(point.xz, spot.xz) / spot.w);
        float below = 1.0 - smoothstep(0.3, 3.0, spot.y - point.y);
        float above = 1.0 - smoothstep(0.6, 1.0, (point.y - spot.y) / spot.w);
        darkest = max(darkest, across * below * above);
    }
    pixel = darkening(1.0 - 0.45 * darkest);
}

// A room's picture is an octahedron, unfolded into a square with its top in the middle. The outermost texels lie on the
// square's edges, so no seam shows. reflections.cpp has the same two numbers.
const float roomPictureSide = 256.0;
const float roughestLevel = 4.0; // Roughness grows evenly from the first level to this one.

vec2 folded(vec2 square) {
    return (1.0 - abs(square.yx)) * mix(vec2(-1.0), vec2(1.0), step(0.0, square));
}

// From -1 to 1 each way.
vec2 onSquare(vec3 way) {
    vec2 square = way.xz / dot(abs(way), vec3(1.0));
    return way.y < 0.0 ? folded(square) : square;
}

vec3 wayAt(vec2 square) {
    float height = 1.0 - abs(square.x) - abs(square.y);
    vec2 level = height < 0.0 ? folded(square) : square;
    return normalize(vec3(level.x, height, level.y));
}

// Across, up and ahead on the face of a cube that a direction points at, and that face's number.
vec4 cubeFace(vec3 way) {
    vec3 size = abs(way);
    vec3 side = sign(way);
    if (size.x >= size.y && size.x >= size.z) {
        return vec4(-way.z * side.x, way.y, size.x, 0.5 - 0.5 * side.x);
    }
    if (size.y >= size.z) {
        return vec4(way.x, -way.z * side.y, size.y, 2.5 - 0.5 * side.y);
    }
    return vec4(way.x * side.z, way.y, size.z, 4.5 - 0.5 * side.z);
}

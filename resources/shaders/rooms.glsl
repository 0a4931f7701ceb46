// What a surface reflects of the room that it is in. See shared/render/reflections.h.
#include "room_picture.glsl"

uniform sampler2DArray rooms;
uniform int roomCount;
uniform vec4 roomData[3 * 3]; // For each, its two corners, and its eye with its layer. All are relative to the camera's eye.

// Where the vectors of the nearest room start.
int roomAt(vec3 place) {
    int nearest = 0;
    float least = 1e9;
    for (int room = 0; room < roomCount; ++room) {
        const float leeway = 0.05; // The first room has the most of the surface, and keeps what others only tie for.
        float outside = distance(place, clamp(place, roomData[3 * room].xyz, roomData[3 * room + 1].xyz));
        if (outside < least - leeway) {
            least = outside;
            nearest = 3 * room;
        }
    }
    return nearest;
}

vec3 roomLevel(int room, vec2 square, float level) {
    float side = roomPictureSide * exp2(-level);
    return textureLod(rooms, vec3(square * (0.5 - 0.5 / side) + 0.5, roomData[room + 2].w), level).rgb;
}

// What is seen along `way` from a place. `indirect` is the light there that does not come straight from a lamp, for a
// surface with that normal.
vec3 fromRoom(vec3 place, vec3 normal, vec3 way, float roughness, vec3 indirect) {
    int room = roomAt(place + normal * 0.25);
    // The picture was taken from one point. What the ray meets is taken to lie on the room's box.
    vec3 safeWay = way + 1e-7;
    vec3 exits = max((roomData[room].xyz - place) / safeWay, (roomData[room + 1].xyz - place) / safeWay);
    vec3 met = place + way * max(min(exits.x, min(exits.y, exits.z)), 0.0);
    vec2 square = onSquare(mix(normalize(met - roomData[room + 2].xyz), way, roughness * roughness));
    float level = roughness * roughestLevel;
    vec3 seen = mix(roomLevel(room, square, floor(level)), roomLevel(room, square, ceil(level)), fract(level));

    // A dark corner does not see the bright room that its middle sees.
    const float leeway = 2.0;
    float inMiddle = brightness(roomLevel(room, onSquare(normal), roughestLevel));
    return seen * min(leeway * brightness(indirect) / max(inMiddle, 1e-5), 1.0);
}

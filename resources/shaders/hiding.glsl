// Leaves out what the editor hides: all above the cut, and the faces of hidden cells.

#if HIDING

uniform sampler2D hiddenCells;
uniform vec3 eyeInCells; // Its X and Z, and then the cells to a metre.
uniform float cut;       // Relative to the eye.

void discardIfHidden(vec3 place, vec3 normal) {
    bool isHidden = place.y > cut;
#if GEOMETRY == GEOMETRY_LEVEL
    const float intoTheAir = 0.004; // A wall belongs to the cell that it faces.
    vec2 cell = (place.xz + normal.xz * intoTheAir) * eyeInCells.z + eyeInCells.xy;
    ivec2 texel = clamp(ivec2(cell), ivec2(0), textureSize(hiddenCells, 0) - 1);
    isHidden = isHidden || texelFetch(hiddenCells, texel, 0).r > 0.5;
#endif
    if (isHidden) {
        discard;
    }
}

#else

void discardIfHidden(vec3 place, vec3 normal) {}

#endif

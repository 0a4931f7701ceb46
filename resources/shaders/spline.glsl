// A patch from its control points, as shared/geometry/spline_math.cpp has it. Parameters count pieces.

uniform sampler2D table; // The points row by row, then the ruler along U, then that along V.
uniform vec4 net;        // Points in a row, rows, pieces along U, pieces along V.
uniform int stride;      // 3 for Bezier pieces, 1 for a B-spline.
uniform vec4 repeats;    // Of the image along U and V, and along U in a metre.

// Each is the mirror image of another, so two pieces get the same bits where they meet.
vec4 weightsAt(float t) {
    float s = 1.0 - t;
    if (stride == 3) {
        return vec4(s * s * s, 3.0 * s * s * t, 3.0 * t * t * s, t * t * t);
    }
    return vec4(s * s * s, 4.0 + t * t * (3.0 * t - 6.0), 4.0 + s * s * (3.0 * s - 6.0), t * t * t) / 6.0;
}

vec4 slopesAt(float t) {
    float s = 1.0 - t;
    if (stride == 3) {
        return 3.0 * vec4(-s * s, s * (s - 2.0 * t), t * (2.0 * s - t), t * t);
    }
    return vec4(-s * s, t * (3.0 * t - 4.0), s * (4.0 - 3.0 * s), t * t) / 2.0;
}

vec2 pieceAt(vec2 parameters) {
    return clamp(floor(parameters), vec2(0.0), net.zw - 1.0);
}

mat4x3 rowOf(vec2 piece, int row) {
    int first = (int(piece.y) * stride + row) * int(net.x) + int(piece.x) * stride;
    return mat4x3(entry(table, first).xyz, entry(table, first + 1).xyz, entry(table, first + 2).xyz,
                  entry(table, first + 3).xyz);
}

vec3 splinePosition(vec2 parameters) {
    vec2 piece = pieceAt(parameters);
    vec4 across = weightsAt(parameters.x - piece.x);
    return mat4x3(rowOf(piece, 0) * across, rowOf(piece, 1) * across, rowOf(piece, 2) * across, rowOf(piece, 3) * across) *
           weightsAt(parameters.y - piece.y);
}

// Along U and along V. It keeps off a piece's edges, where a pole would have none.
mat2x3 splineDerivatives(vec2 parameters) {
    vec2 piece = pieceAt(parameters);
    vec2 t = clamp(parameters - piece, 0.002, 0.998);
    vec4 across = weightsAt(t.x);
    vec4 slopes = slopesAt(t.x);
    vec3 first = rowOf(piece, 0)[0];
    mat4x3 positions;
    mat4x3 alongU;
    for (int row = 0; row < 4; ++row) {
        mat4x3 points = rowOf(piece, row) - mat4x3(first, first, first, first); // Small differences stay exact.
        positions[row] = points * across;
        alongU[row] = points * slopes;
    }
    return mat2x3(alongU * weightsAt(t.y), positions * slopesAt(t.y));
}

// The share of the patch's length that lies before a parameter. A ruler has eight marks to a piece.
float shareAlong(int axis, float parameter) {
    int first = int(net.x * net.y) + axis * (int(net.z) * 8 + 1);
    float mark = min(floor(parameter * 8.0), net[2 + axis] * 8.0 - 1.0);
    return mix(entry(table, first + int(mark)).x, entry(table, first + int(mark) + 1).x, parameter * 8.0 - mark);
}

// The pictures of the few planes that mirror the scene. See shared/render/mirrors.h.

uniform sampler2DArray extra; // A picture for each.
uniform int mirrorCount;
uniform vec4 mirrorPlanes[4];

// That which this pixel lies in, or -1.
int mirrorHere(vec3 normal) {
    for (int index = 0; index < mirrorCount; ++index) {
        if (abs(dot(mirrorPlanes[index], vec4(point, 1.0))) < 0.004 && dot(mirrorPlanes[index].xyz, normal) > 0.9) {
            return index;
        }
    }
    return -1;
}

// A mirror's picture reaches only a little past the mirror.
vec3 inMirror(int mirror, vec2 pixelsOff) {
    const float farthestOff = 14.0;
    vec2 uv = (gl_FragCoord.xy + clamp(pixelsOff, -farthestOff, farthestOff)) * pixelSize.xy;
    return textureLod(extra, vec3(uv, mirror), 0.0).rgb;
}

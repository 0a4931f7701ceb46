// One particle. Its colour is multiplied by its alpha, so what glows can add light and hide little.
#include "air.glsl"
#include "behind.glsl"

in vec3 point;
in vec4 corner; // Its place on the quad from -1 to 1, and the particle's age and chance.
in vec4 colour;
in float size;

uniform vec3 pixelSize;
uniform int kind; // A ParticleKind.
uniform bool glows;

out vec4 pixel;

const int fire = 0;
const int smoke = 1;
const int sparks = 2;

// From -1 to 1: waves that bend each other.
float billows(vec2 place) {
    place += 0.7 * sin(place.yx * 1.3 + 1.7);
    place += 0.35 * sin(place.yx * 2.9 + 0.4);
    return sin(place.x) * sin(place.y);
}

float shapeAt(vec2 place, float age) {
    vec2 own = vec2(97.0, 59.0) * corner.w;
    if (kind == fire) { // A tongue, which narrows upwards and frays as it burns out.
        place.x = (place.x + 0.22 * (place.y + 1.0) * sin(place.y * 2.5 + own.x - age * 7.0) * 0.5) * (1.45 + 0.6 * place.y);
        float body = 1.0 - dot(place, place);
        return smoothstep(0.0, 0.7, body * (1.0 + 0.6 * billows(place * 2.5 + own - vec2(0.0, age * 5.0))) - 0.25 * age);
    }
    float body = max(1.0 - dot(place, place), 0.0);
    if (kind == smoke) {
        return body * body * (1.0 + 0.6 * billows(place * 2.4 + own + age * 1.5));
    }
    return body;
}

void main() {
    float age = corner.z;
    float alpha = colour.a * shapeAt(corner.xy, age) * smoothstep(0.0, 0.12, age) * (1.0 - smoothstep(kind <= smoke ? 0.3 : 0.8, 1.0, age));
    // It fades where it comes near to something solid, or to the eye, and so shows no edge there.
    float clearance = min(solidDepthAt(gl_FragCoord.xy * pixelSize.xy) - depthOf(point), depthOf(point) - 0.15);
    alpha = min(alpha, 1.0) * clamp(clearance / (0.35 * size), 0.0, 1.0);

    vec3 light = colour.rgb;
    if (glows && (kind == fire || kind == sparks)) { // It cools, and its weaker colours go first.
        float strongest = max(light.r, max(light.g, max(light.b, 1e-6)));
        light = strongest * pow(light / strongest + 1e-6, vec3(0.75 + age));
    }
    Air between = airTo(point);
    float hidden = glows ? 0.3 * alpha : alpha;
    pixel = vec4(light * between.through * alpha + between.added * hidden, hidden);
}

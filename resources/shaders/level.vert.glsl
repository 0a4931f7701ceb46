// The grid's faces, for every shader that draws them.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 imagePoint;
layout(location = 3) in vec4 lightPoints; // Texels of the draft page, then of the baked one.

uniform mat4 viewProjection;
uniform vec3 eye;
uniform sampler2D light;
uniform bool baked;

out vec4 coordinates; // In the image, then in the light page.
out vec3 facing;
out vec3 fromEye;

void main() {
    coordinates = vec4(imagePoint, (baked ? lightPoints.zw : lightPoints.xy) / vec2(textureSize(light, 0)));
    facing = normal;
    fromEye = position - eye;
    gl_Position = viewProjection * vec4(fromEye, 1.0);
}

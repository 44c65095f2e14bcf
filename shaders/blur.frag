// Softens the shadows on the ground along one axis: a little where things touch it (red), widely
// where they loom (green). The first pass also looks up the key light's shadow (blue).
uniform sampler2D source;
uniform int isVertical;
in vec2 uv;
out vec4 blurred;

void main() {
  vec2 stride = vec2(1 - isVertical, isVertical) / vec2(textureSize(source, 0));
  vec4 sum = vec4(0);
  for (float tap = -3.; tap <= 3.; ++tap) {
    vec3 near = textureLod(source, uv + stride * tap * .42, 0.).rgb;
    float far = textureLod(source, uv + stride * tap * 2.4, 0.).g;
    sum += vec4(near.r, far, near.b, 1) * (13. - tap * tap);
  }
  blurred = sum / sum.a;
  if (isVertical == 0) {
    vec2 point = (uv * 2. - 1. - contactFromWorld[3].xy) / contactFromWorld[0].x;
    blurred.b = 1. - sunlit(vec3(point.x, 0, point.y), stride.x * 3. / contactFromWorld[0].x, dither(gl_FragCoord.xy));
  }
}

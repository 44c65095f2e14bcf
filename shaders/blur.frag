// Softens the contact shadow along one axis: a little where things touch, widely where they loom.
uniform sampler2D source;
uniform int isVertical;
in vec2 uv;
out vec4 blurred;

void main() {
  vec2 stride = vec2(1 - isVertical, isVertical) / vec2(textureSize(source, 0));
  vec3 sum = vec3(0);
  for (float tap = -4.; tap <= 4.; ++tap) {
    sum += vec3(textureLod(source, uv + stride * tap * .6, 0.).r,
                textureLod(source, uv + stride * tap * 2., 0.).g, 1) * exp(-.13 * tap * tap);
  }
  blurred = vec4(sum.rg / sum.b, 0, 0);
}

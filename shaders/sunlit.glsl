uniform sampler2DShadow shadowMap;

// The share of the key light that reaches a point, with edges blurred by `softness` metres. Each of
// the four filtered taps covers 2x2 texels, and `spin` turns them.
float sunlit(vec3 point, float softness, float spin) {
  vec3 at = (shadowFromWorld * vec4(point, 1)).xyz;
  float inside = ease(1., .94, max(abs(at.x), abs(at.y)));
  if (inside == 0.) return 1.;
  at = min(at * .5 + .5, .9999);
  float angle = spin * 3.1416;
  vec3 a = vec3(cos(angle), sin(angle), 0) * softness / shadowTexelMetres * shadowTexel;
  vec3 b = vec3(-a.y, a.x, 0) * .5;
  float sum = textureLod(shadowMap, at + a, 0.) + textureLod(shadowMap, at - a, 0.) +
              textureLod(shadowMap, at + b, 0.) + textureLod(shadowMap, at - b, 0.);
  return mix(1., sum * .25, inside);
}

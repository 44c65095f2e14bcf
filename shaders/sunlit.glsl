uniform sampler2DShadow shadowMap;

// The share of the key light that reaches a point. Four filtered taps cover 3x3 texels when
// `softness` is a half.
float sunlit(vec3 point, vec2 softness) {
  vec3 at = (shadowFromWorld * vec4(point, 1)).xyz;
  float inside = ease(1., .94, max(abs(at.x), abs(at.y)));
  at = min(at * .5 + .5, .9999);
  vec3 a = vec3(softness * shadowTexel, 0), b = vec3(-a.y, a.x, 0);
  float sum = texture(shadowMap, at + a) + texture(shadowMap, at - a) +
              texture(shadowMap, at + b) + texture(shadowMap, at - b);
  return mix(1., sum * .25, inside);
}

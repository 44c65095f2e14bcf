// Averages the samples of each pixel, and lays the figures and their shadows over the background.
uniform sampler2D figures;
uniform sampler2D backdrop;  // alpha is how clearly the ground shows
uniform sampler2D contact;
uniform int hasBackdrop;
in vec2 uv;
out vec4 pixel;

float groundShade(vec2 place) {
  vec3 ray = rayThrough(place);
  vec3 point = eye + ray * eye.y / max(-ray.y, 1e-4);
  vec2 at = (contactFromWorld * vec4(point, 1)).xy;
  vec2 nearness = textureLod(contact, at * .5 + .5, 0.).rg * ease(1., .9, max(abs(at.x), abs(at.y)));
  float sun = sunlit(point, reach * .016, firstPixel);
  float light = (1. - .62 * sqrt(nearness.r)) * (1. - .42 * nearness.g) * mix(1., sun, hasBackdrop == 1 ? .3 : 0.);
  return ray.y < 0. && eye.y > 0. ? 1. - light : 0.;
}

void main() {
  vec2 place = tile.xy + uv * tile.zw;
  vec2 at = (place - region.xy) / region.zw;
  vec2 stride = vec2(dFdx(at.x), dFdy(at.y)) / taps;
  vec4 sum = vec4(0);
  for (float y = .5; y < taps; ++y) {
    for (float x = .5; x < taps; ++x) {
      vec4 tap = textureLod(figures, at + (vec2(x, y) - taps * .5) * stride, 0.);
      sum += vec4(tap.rgb * tap.rgb, tap.a);
    }
  }
  float coverage = sum.a / (taps * taps);
  vec4 figure = vec4(encodeSrgb(sum.rgb / max(sum.a, 1e-4)), 1) * coverage;

  vec4 behind = plainBackground;
  float shade = groundShadow > 0. ? groundShade(place) : 0.;
  if (hasBackdrop == 1) {
    behind = textureLod(backdrop, uv, 0.);
    shade *= behind.a;
    behind.a = 1.;
  }
  behind = mix(behind, vec4(.03, .02, .05, 1), shade);
  pixel = figure + behind * (1. - coverage);
}

// Averages the samples of each pixel, and lays the figures and their shadows over the background.
uniform sampler2D figures;
uniform sampler2D backdrop;  // alpha is how clearly the ground shows
uniform sampler2D contact;
uniform int hasBackdrop;
in vec2 uv;
out vec4 pixel;

float groundShade(vec2 place) {
  vec3 ray = rayThrough(place);
  if (ray.y > -1e-3) return 0.;
  vec2 at = (contactFromWorld * vec4(eye - ray * eye.y / ray.y, 1)).xy;
  float inside = ease(1., .9, max(abs(at.x), abs(at.y)));
  if (inside == 0.) return 0.;
  vec3 shade = textureLod(contact, at * .5 + .5, 0.).rgb * inside;
  // Without a scene, a long shadow would only run into the edge of the picture.
  return 1. - (1. - .6 * sqrt(saturate(shade.r * 1.7))) * (1. - .38 * shade.g) * (1. - .34 * shade.b * float(hasBackdrop));
}

vec4 sampleAt(vec2 at) {
  vec4 tap = textureLod(figures, at, 0.);
  return vec4(tap.rgb * tap.rgb, tap.a);
}

// A screen too slow for several samples a pixel gets its edges blurred along their length instead,
// after Lottes's FXAA.
vec4 smoothed(vec2 at, vec4 own) {
  vec2 corner = .5 / vec2(textureSize(figures, 0)), other = vec2(corner.x, -corner.y);
  const vec4 weights = vec4(1, 1, 1, -1);
  float rise = dot(textureLod(figures, at + corner, 0.) - textureLod(figures, at - corner, 0.), weights);
  float fall = dot(textureLod(figures, at + other, 0.) - textureLod(figures, at - other, 0.), weights);
  vec2 along = vec2(fall - rise, rise + fall);
  float strength = length(along);
  if (strength < .25) return own;
  along *= corner * 1.9 / strength;
  return mix(own, (sampleAt(at + along) + sampleAt(at - along)) * .5, .8 * ease(.25, .7, strength));
}

void main() {
  vec2 place = tile.xy + uv * tile.zw;
  vec2 at = (place - region.xy) / region.zw;
  vec2 stride = vec2(dFdx(at.x), dFdy(at.y)) / taps;
  vec4 mean = vec4(0);
  for (float y = .5; y < taps; ++y) {
    for (float x = .5; x < taps; ++x) mean += sampleAt(at + (vec2(x, y) - taps * .5) * stride);
  }
  mean /= taps * taps;
  if (mean.a + fwidth(mean.a) > 0. && taps == 1.) mean = smoothed(at, mean);

  pixel = vec4(0);
  if (mean.a > 0.) pixel = vec4(encodeSrgb(mean.rgb / mean.a), 1) * mean.a;
  if (mean.a < 1.) {
    vec4 behind = plainBackground;
    float shade = groundShadow;
    if (hasBackdrop == 1) {
      behind = textureLod(backdrop, uv, 0.);
      shade *= behind.a;
      behind.a = 1.;
    }
    if (shade > 0.) shade *= groundShade(place);
    pixel += mix(behind, vec4(.03, .02, .05, 1), shade) * (1. - mean.a);
  }
}

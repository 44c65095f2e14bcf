// Each silhouette is a heap, 1 at its heart and 0 at its rim. A coat covers what is high enough.
uniform sampler2D depths;
uniform int coat;
in vec2 at;
in vec3 clip;
flat in vec4 form;
flat in vec4 paint;
flat in vec3 ageing;
flat in float radius;
out vec4 pixel;

// Folds the plane into tongues and curls that writhe with age.
vec2 curled(vec2 point, float age) {
  vec2 phase = form.w * vec2(1.7, 2.9) + age * vec2(7, -5);
  point += .26 * sin(point.yx * 2.1 + phase);
  point += .15 * sin(point.yx * 4.3 - phase.yx * 1.3);
  return point + .06 * sin(point.yx * 9.1 + phase * 2.);
}

float fromAxis(vec2 point) { return length(vec2(max(abs(point.x) - form.x, 0.), point.y)); }

void main() {
  float age = form.y, level = float(coat - 1), fading = ease(1., .7, age), heap;
  float depth = textureLod(depths, (clip.xy / clip.z - region.xy) / region.zw, 0.).r;
  float behind = 1. / mix(1. / nearPlane, 1. / farPlane, depth) - clip.z;
  float cover = paint.a * (depth < 1. ? ease(-.6, .2, behind / (form.z == 4. ? radius * .05 : radius)) : 1.);
  vec3 colour = paint.rgb;

  if (coat == 0) {
    float glow = square(square(ease(form.z == 3. ? 7.5 : 3.6, -1., fromAxis(at)))) * cover * (1. - age) * .3;
    pixel = vec4(colour, .3) * glow;
    return;
  }
  if (form.z == 0.) {
    heap = 1. - fromAxis(curled(at, age)) - level * (.16 + age * .42) - age * age * age * .75;
    colour = mix(colour, ageing, ease(.4, .95, age + (fract(form.w * .37) - .5) * .3));
    colour = mix(mix(colour, ageing, .25), colour, ease(0., .35, heap));
    cover *= mix(.4, .95, fading);
    // Dust has no edge, and thins instead of burning away.
    if (paint.a < 1.) cover *= ease(0., .9, heap) * (1. - age) * ease(0., .12, age);
  } else if (form.z == 1.) {
    heap = fading - abs(at.y) - abs(at.x) / (form.x + 1.) - level * .22;
  } else if (form.z == 2.) {
    // The brighter coats slip aside, as the light on a bead does.
    heap = fading * (1. - level * (.06 + level * .15)) - fromAxis(at * vec2(1, 1. + .45 * saturate(at.x / (form.x + 1.))) + level * level * vec2(.1, .09));
  } else if (form.z == 3.) {
    heap = 1. - fromAxis(at) - level * .26 - age * age * .8;
  } else {
    heap = (.12 - level * .035) * (1. - age) - abs(length(at) - .88);
  }
  float edge = fwidth(heap) + (form.z == 0. ? .02 + level * .07 : 0.);
  pixel = vec4(colour, 1) * cover * ease(0., edge, heap);
}

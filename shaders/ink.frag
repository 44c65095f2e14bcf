// Draws a dark line round each form, and darkens what lies just behind it.
uniform sampler2D colours;
uniform sampler2D depths;
out vec4 inked;  // the square root of the colour, and coverage

ivec2 here;
ivec2 last;

// One over the distance, which changes evenly across any flat surface.
float closeness(ivec2 offset) {
  float depth = texelFetch(depths, clamp(here + offset, ivec2(0), last), 0).r;
  return mix(1. / nearPlane, 1. / farPlane, depth);
}

float own;        // the closeness of this sample
float nearest;    // and of its nearest neighbour so far,
ivec2 towards;    // which lies this way

// How far two opposite neighbours stand in front of any plane through this sample, in sample widths.
float relief(float first, float second) { return (first + second - 2. * own) / (own * sampleSpread); }

float edgeAlong(ivec2 arm) {
  float a = closeness(arm), b = closeness(-arm);
  if (max(a, b) > nearest) {
    nearest = max(a, b);
    towards = a > b ? arm : -arm;
  }
  return ease(1.2, 6., relief(a, b) / max(inkSamples, 1.));
}

// The samples of a pixel look different ways, so the more there are, the less each has to do.
float crease() {
  float spin = spinOf(firstSample + gl_FragCoord.xy), arms = 4. - taps, sum = 0.;
  for (float arm = 0.; arm < arms; ++arm) {
    float angle = (spin + arm / arms) * 3.1416;
    float radius = creaseSamples * (arm + fract(spin * 7.)) / arms + inkSamples + 1.;
    ivec2 offset = ivec2(vec2(cos(angle), sin(angle)) * radius);
    float slope = relief(closeness(offset), closeness(-offset)) / radius;
    sum += ease(.2, 2., slope) * mix(1., .45, ease(6., 30., slope));
  }
  // With one sample a pixel, nothing evens out the grain.
  return sum / arms * (taps == 1. ? .65 : 1.);
}

void main() {
  here = ivec2(gl_FragCoord.xy);
  last = textureSize(depths, 0) - 1;
  float depth = texelFetch(depths, here, 0).r;
  own = nearest = mix(1. / nearPlane, 1. / farPlane, depth);
  towards = ivec2(0);

  int straight = max(int(inkSamples + .5), 1), slanted = max(int(inkSamples * .707 + .5), 1);
  float edge = max(edgeAlong(ivec2(straight, 0)), edgeAlong(ivec2(0, straight)));
  inked = vec4(0);
  if (depth == 1. && nearest == own) return;

  // Where a line is one sample wide, the diagonal neighbours only soften its steps.
  edge = max(edge, max(edgeAlong(ivec2(slanted)), edgeAlong(ivec2(slanted, -slanted))) *
                       (straight == 1 ? .45 : 1.)) * min(inkSamples, 1.);
  vec3 front = texelFetch(colours, clamp(here + towards, ivec2(0), last), 0).rgb;
  vec3 ink = front * (front * .2 + .1) + vec3(.035, .02, .045);
  inked = vec4(ink * sqrt(edge), edge);

  if (depth < 1.) {
    vec4 colour = texelFetch(colours, here, 0);
    // Shade deepens the colour as well as darkening it.
    vec3 shade = colour.rgb * mix(vec3(1), vec3(.3, .28, .36) + .32 * colour.rgb, crease() * (1. - colour.a));
    inked = vec4(mix(shade, min(ink, shade), edge * (.9 - .5 * colour.a)), 1);
  }
}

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

void main() {
  here = ivec2(gl_FragCoord.xy);
  last = textureSize(depths, 0) - 1;
  float depth = texelFetch(depths, here, 0).r;
  float own = mix(1. / nearPlane, 1. / farPlane, depth);
  bool isCovered = depth < 1.;

  // Whatever stands in front of the plane through this sample and two opposite neighbours is an
  // edge. Heights are in sample widths.
  float heightScale = 1. / (own * sampleSpread);
  int straight = max(int(inkSamples + .5), 1), slanted = max(int(inkSamples * .707 + .5), 1);
  ivec2 arms[4] = ivec2[](ivec2(straight, 0), ivec2(0, straight), ivec2(slanted), ivec2(slanted, -slanted));
  float edge = 0., nearest = own;
  ivec2 towards = ivec2(0);
  for (int arm = 0; arm < 4; ++arm) {
    float a = closeness(arms[arm]), b = closeness(-arms[arm]);
    float line = ease(1.5, 7., (a + b - 2. * own) * heightScale / float(straight));
    // Where the line is thinner than a sample, only corners reach the diagonal neighbours.
    edge = max(edge, arm > 1 && straight == 1 ? line * .45 : line);
    if (max(a, b) > nearest) {
      nearest = max(a, b);
      towards = a > b ? arms[arm] : -arms[arm];
    }
  }
  edge *= min(inkSamples, 1.);

  float crease = 0.;
  float spin = dither(gl_FragCoord.xy);
  vec2 way = vec2(cos(spin * 3.1416), sin(spin * 3.1416));
  for (float arm = 0.; arm < 3.; ++arm) {
    float radius = creaseSamples * (arm + .4 + fract(spin * 7.)) / 3.4 + 1.;
    ivec2 offset = ivec2(way * radius);
    float height = (closeness(offset) + closeness(-offset) - 2. * own) * heightScale / radius;
    crease += ease(.2, 2., height) * mix(1., .45, ease(6., 30., height)) / 3.;
    way = mat2(.5, .866, -.866, .5) * way;
  }

  vec4 colour = texelFetch(colours, here, 0);
  vec3 front = texelFetch(colours, clamp(here + towards, ivec2(0), last), 0).rgb;
  vec3 ink = front * (front * .2 + .1) + vec3(.035, .02, .045);
  // Shade deepens the colour as well as darkening it.
  vec3 shade = colour.rgb * mix(vec3(1), .3 + .35 * colour.rgb, crease * (1. - colour.a));
  inked = isCovered ? vec4(mix(shade, min(ink, shade), edge * (.9 - .5 * colour.a)), 1)
                    : vec4(ink * sqrt(edge), edge);
}

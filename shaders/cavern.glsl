// Dripstone: spikes from the roof and the floor, which meet as waisted columns away from the head.
vec3 withDripstone(vec3 colour, float nearness, float size) {
  vec2 spot = spotOn(nearness);
  float flutes = billows(spot * vec2(9, 1.3) / size), rings = noise(spot * vec2(3, 22) / size);
  float x = spot.x / size + rings * .008;
  float spikes = square(1. - 2. * length(vec2(noise(vec2(x * 10., 1)), .05))) * (noise(vec2(x * 5., 2)) + .5);
  float mass = ease(-.1, .5, noise(vec2(x * 2.3, 3)));
  float clearing = exp(-1.6 * square(canvas.x - halo.x));
  float growth = mass * mass * ceiling * (.62 - .45 * clearing) - nearness * .2 + flutes * .06;
  float roof = spot.y - ceiling + .26 + growth + spikes * size * .42 - clearing * .15;
  float floor_ = .14 + growth * .8 + square(spikes) * size * .3 * (1. - mass) - spot.y;
  float depth = max(roof, floor_);
  vec3 rock = lighter(landAt(nearness, spot.y), (flutes * .07 + rings * .015) * nearness);
  return mix(colour, mix(rock, paintLight, ease(.22, 0., depth) * ease(-.2, .2, flutes) * .22), inside(depth * .18));
}

// Clusters of glowing prisms along the far edge of the floor.
vec3 withCrystals(vec3 colour) {
  vec2 spot = spotOn(.8) / mix(1.3, .7, grandeur);
  float cell = floor(spot.x / 1.3), own = random(vec2(cell, 12)), size = .16 + .2 * fract(own * 31.);
  vec2 from = vec2(spot.x - (cell + .38 + .24 * own) * 1.3, spot.y + .1) / size;
  colour = mix(colour, paintAccent, exp(-dot(from, from) * 1.6) * .25);
  for (float prism = 0.; prism < 4.; ++prism) {
    float luck = random(vec2(cell, prism)), lean = (fract(prism * .38 + own) - .5) * 1.9;
    vec2 at = mat2(cos(lean), sin(lean), -sin(lean), cos(lean)) * from;
    float tall = (1.15 - .2 * prism) * (.7 + .3 * luck), wide = tall * (.11 + .05 * at.y);
    float depth = min(wide - abs(at.x), (tall - at.y) * .8 - abs(at.x));
    float facet = .22 * inside(at.x * size - wide * size * .3) + .4 * at.y / tall;
    colour = mix(colour, mix(paintLand, paintAccent, .2 + facet), inside(depth * size) * ease(0., .25, from.y));
  }
  return colour;
}

vec3 distant() {
  vec3 colour = mix(air, paintLand, ease(-.2, .4, billows(spotOn(0.) * vec2(2.6, .9))) * .16);
  for (float layer = 0.; layer < 3.; ++layer) {
    colour = withDripstone(colour, .22 + .29 * layer, mix(1.15, .7, grandeur) * (.7 + .35 * layer));
  }
  vec2 spot = spotOn(.85);
  float glimmer = motes(spot * 9., .3, .11) * ease(0., .3, noise(spot * 1.7));
  return mix(withCrystals(colour), paintAccent, shafts() * .13 + glimmer * .7);
}

vec3 ground(vec2 at, float sharpness) {
  float pool = ease(.2, .26, billows(at * .4 + 5.));
  vec3 rock = mix(stone(at, sharpness).xyz, mix(paintMist, paintLight, .4), pool * .45);
  return mix(rock, paintAccent, motes(at * 3., .06, .12) * sharpness * .6);
}

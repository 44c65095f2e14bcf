// Dripstone: spikes from the roof and the floor, which meet as waisted columns away from the head.
vec3 withDripstone(vec3 colour, float nearness, float size) {
  vec2 spot = spotOn(nearness);
  float flutes = billows(spot * vec2(9, 1.3) / size), rings = noise(spot * vec2(3, 22) / size);
  float x = spot.x / size + rings * .008;
  float spikes = square(1. - 2. * abs(noise(vec2(x * 13., 1)))) * (noise(vec2(x * 5., 2)) + .5);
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
  vec2 spot = spotOn(.8) / mix(1.3, .5, grandeur);
  float cell = floor(spot.x / .9), own = random(vec2(cell, 12));
  vec2 from = vec2(spot.x - (cell + .35 + .3 * own) * .9, spot.y + .06) / (.12 + .2 * fract(own * 31.));
  float angle = atan(from.x, from.y) * 2.6 + own, prism = floor(angle), across = (fract(angle) - .5) * length(from);
  float tip = (1. - .2 * abs(prism + .5)) * (.55 + .45 * random(vec2(cell, prism))) - length(from) - abs(across) * .7;
  float cover = inside(min(tip, (.17 - abs(across)) * .4) * .2) * step(0., from.y);
  colour = mix(colour, paintAccent, exp(-dot(from, from) * 1.3) * .22);
  return mix(colour, mix(paintLand, paintAccent, .3 + .25 * step(0., across) + .3 * length(from)), cover);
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

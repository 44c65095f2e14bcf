vec3 distant() {
  vec2 wall = spotOn(0.);
  vec3 colour = mix(air, paintLand, ease(-.2, .4, billows(wall * vec2(2.6, .9))) * .22);
  float size = mix(1.15, .7, grandeur);
  for (float layer = 0.; layer < 3.; ++layer) {
    float nearness = .24 + .27 * layer, spacing = size * (.26 + .13 * layer);
    vec2 spot = spotOn(nearness);
    // The roof and the floor draw apart round the head, and meet away from it.
    float closing = .35 * (1. - exp(-square(canvas.x - halo.x))) - .17 * layer;
    vec3 rising = cones(spot - vec2(0, closing * .5 - .05), spacing, .62 * size, 3.4, .9);
    vec3 hanging = cones(vec2(spot.x + 11., ceiling - spot.y - closing - .05), spacing * .7, .8 * size, 5., .8);
    colour = withRocks(colour, rising, nearness, spot.y);
    colour = withRocks(colour, vec3(hanging.x, hanging.y * .6, hanging.z), nearness, spot.y);
  }
  vec2 spot = spotOn(.85);
  float vein = ease(0., .3, noise(spot * 1.7));
  return mix(colour, paintAccent, shafts() * .13 + motes(spot * 9., .3, .11) * vein * .7);
}

vec3 ground(vec2 at, float sharpness) {
  float pool = ease(.2, .24, billows(at * .4 + 5.));
  vec3 rock = mix(stone(at, sharpness).xyz, mix(paintMist, paintLight, .4), pool * .55);
  return mix(rock, paintAccent, motes(at * 3., .06, .12) * sharpness * .6);
}

vec3 withKelp(vec3 colour, float nearness, float height) {
  vec2 spot = spotOn(nearness);
  float spacing = height * .16;
  spot.x += noise(spot * vec2(1.4, 2.2) / height) * spacing * 1.6;
  float cell = floor(spot.x / spacing), own = random(vec2(cell, 5));
  float left = height * (own + noise(vec2(cell * .2, 1)) * 1.8) - spot.y;
  float leaf = abs(sin(spot.y / spacing * 2.2 + own * 40. + step(.5, fract(spot.x / spacing)) * 1.6));
  float girth = min(left * .25, spacing * (.08 + .3 * leaf));
  return mix(colour, landAt(nearness, spot.y), inside(girth - abs(spot.x - (cell + .5) * spacing)));
}

vec3 distant() {
  vec2 water = spotOn(0.);
  float ripple = billows(water * vec2(3, 13) + billows(water * 3.));
  vec3 colour = mix(air, paintAccent, ease(ceiling - .55, ceiling + .1, water.y) * ease(-.1, .4, ripple) * .4);
  for (float layer = 0.; layer < 2.; ++layer) {
    float nearness = .25 + .25 * layer;
    vec2 spot = spotOn(nearness);
    vec3 reef = cones(spot, .8, 1.1 - .55 * layer, 2.6 - 1.3 * layer, 1.3);
    colour = withRocks(colour, vec3(min(reef.x, reef.z - .14 + reef.x), reef.y * .5, reef.z), nearness, spot.y);
  }

  vec2 shoal = spotOn(.4);
  shoal = (shoal + vec2(0, sin(shoal.x * 2.) * .1)) * mix(4., 15., grandeur) * vec2(1, 1.7);
  vec2 fish = scattered(shoal, .7, .25);
  float body = max(.55 - .55 * square(fish.x * 1.3 - .3), min(-fish.x - .45, (fish.x + 1.) * 9.));
  float school = step(.16, noise(floor(shoal) * mix(.5, .13, grandeur)));
  colour = mix(colour, paintLand, ease(-.1, .15, body - abs(fish.y)) * school * .45);

  colour = withKelp(colour, .78, mix(1.3, .35, grandeur));
  return mix(colour, paintAccent, shafts() * .24 + motes(spotOn(.9) * 6., .2, .09) * .3);
}

vec3 ground(vec2 at, float sharpness) {
  float swell = billows(at * .7);
  float ripples = sin(at.x * 9. + at.y * 5. + swell * 16.) * sharpness;
  float caustic = ease(.22, 0., slabs(at * 1.1 + billows(at * 1.7) * .8).x) * sharpness;
  vec3 sand = lighter(mix(paintLand, paintMist, .5 + swell * .3), ripples * .008);
  return mix(sand, paintAccent, caustic * caustic * ease(-.3, .3, swell) * .2);
}

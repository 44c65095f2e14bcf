vec3 withLightning(vec3 colour) {
  vec2 spot = spotOn(0.);
  // The first bolt strikes well to one side of the head.
  float x = spot.x + faceSide * (.62 + .25 * random(vec2(1))), cell = floor(x / 5. + .5);
  float across = x - cell * 5. + billows(vec2(spot.y * 2.5, cell)) * .3 + abs(noise(vec2(spot.y * 19., cell))) * .04;
  float fork = max(ceiling * .55 - spot.y, 0.);
  float away = min(abs(across), abs(across + fork * (.45 + noise(vec2(spot.y * 11., 4)) * .25)) + fork * .02);
  float strength = ease(0., .3, spot.y) * ease(ceiling, ceiling * .6, spot.y);
  return mix(colour, paintAccent, (exp(-away * 9.) * .25 + ease(blur * 2., 0., away) * .55) * strength);
}

vec3 distant() {
  vec3 colour = withLightning(air);
  // Banks of cloud, each with a bright edge where it thins.
  for (float layer = 0.; layer < 3.; ++layer) {
    float nearness = .22 + .22 * layer;
    vec2 spot = spotOn(nearness * .3) + vec2(layer * 9., 0);
    float puffs = billows(spot * vec2(1.3, 2.3)) * .7 + abs(billows(spot * 5.)) * .22;
    float depth = spot.y - ceiling * (.36 + .24 * layer) + puffs - aura * .25;
    float thin = ease(.3, -.02, depth + billows(spot * vec2(3, 5) + 4.) * .3);
    vec3 cloud = mix(mix(air, paintLand, nearness), paintAccent, thin * thin * (.22 + .15 * aura));
    colour = mix(colour, cloud, ease(-.015, .03, depth));
  }
  for (float layer = 0.; layer < 2.; ++layer) {
    vec2 spot = spotOn(.35 + .3 * layer);
    colour = withRocks(colour, cones(spot, .7, mix(.55, .3, grandeur) - .15 * layer, .8, 1.2), .35 + .3 * layer, spot.y);
  }
  colour = withPines(colour, .8, -.06, mix(.4, .06, sqrt(grandeur)));
  vec2 slant = vec2(canvas.x + canvas.y * .3 * faceSide - orbit, canvas.y);
  return mix(colour, paintLight, ease(.25, .5, noise(slant * vec2(70, 3))) * .075);
}

vec3 ground(vec2 at, float sharpness) {
  float puddle = ease(.14, .24, billows(at * .4 + 2.));
  return mix(stone(at, sharpness).xyz, mix(paintMist, paintLight, .3), puddle * .45);
}

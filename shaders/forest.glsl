vec3 withTrees(vec3 colour, float nearness, float spacing) {
  vec2 spot = spotOn(nearness);
  float x = spot.x + noise(spot * vec2(1, .9) / spacing * .6) * spacing * .22;
  float cell = floor(x / spacing), own = random(vec2(cell, 3. + 9. * nearness));
  float across = x - (cell + .3 + .4 * own) * spacing;
  float girth = spacing * (.035 + .075 * fract(own * 37.)) * (1. + 1.3 * exp(-max(spot.y, 0.) * 9.));
  // A bough leaves each trunk, curving up and thinning.
  float out_ = across * sign(own - .5) / spacing;
  float bough = girth * (.6 - 1.7 * out_) - abs(spot.y - ceiling * (.35 + .4 * fract(own * 71.)) - out_ * spacing * (.7 + 2.5 * out_)) * .55;
  float wood = max(inside(girth - abs(across)), inside(bough) * step(0., out_));
  float sunward = ease(.2, 1., across / girth * sign(halo.x - canvas.x + across)) * step(abs(across), girth * 1.2);
  vec3 bark = lighter(landAt(nearness, spot.y), noise(vec2(x * 60., spot.y * 4.)) * .035 * nearness);
  colour = mix(colour, mix(bark, paintLight, sunward * .2), wood);

  float leaves = billows(spot * vec2(2, 3) / spacing * .7) * .6 + billows(spot * 19.) * .17;
  float crown = spot.y - ceiling + .5 - .42 * nearness - aura * .3, bush = .1 - .16 * nearness - spot.y;
  return mix(colour, lighter(landAt(nearness, spot.y), leaves * .08), inside((max(crown, bush * 1.6) + leaves) * .4));
}

vec3 distant() {
  vec3 colour = air;
  // A giant stands above the wood, and anything smaller inside it.
  if (grandeur > .72) {
    colour = mix(air, paintAccent, ease(0., .4, billows(spotOn(0.) * vec2(.8, 3))) * .4);
    for (float layer = 0.; layer < 4.; ++layer) {
      colour = withPines(colour, .2 + .19 * layer, .5 - .18 * layer, .08 + .05 * layer);
    }
    colour = withBirds(colour);
  } else {
    for (float layer = 0.; layer < 3.; ++layer) {
      colour = withTrees(colour, .2 + .25 * layer, mix(1.5, .7, grandeur) * (.33 + .3 * layer));
    }
  }
  return mix(colour, paintAccent, shafts() * .26 + motes(spotOn(.9) * 5., .2 - .2 * grandeur, .1) * .6);
}

vec3 ground(vec2 at, float sharpness) {
  float moss = billows(at * .8), litter = slabs(at * 6. + moss).y * sharpness;
  vec3 turf = lighter(mix(paintLand, paintMist, .3 + moss * .25), litter * .03 + billows(at * 9.) * .04 * sharpness);
  return mix(turf, paintAccent, ease(.1, .35, billows(at * 1.4 + 7.)) * .16);
}

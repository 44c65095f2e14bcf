vec3 distant() {
  vec2 sky = spotOn(0.);
  float smoke = billows(sky * vec2(1.2, 1.7) + billows(sky * 2.4) * .7);
  vec3 colour = mix(air, paintLand, ease(-.15, .3, smoke) * ease(.1, ceiling, sky.y) * .55);
  colour = mix(colour, paintAccent, ease(.7, -.1, sky.y + smoke * .5) * .38);

  // A volcano stands behind the creature's shoulder, and its plume leans away.
  float x = sky.x + faceSide * (.5 + .3 * random(vec2(2)));
  float across = x - floor(x / 4.5 + .5) * 4.5, summit = mix(.85, .55, grandeur), above = sky.y - summit;
  float plume = ease(0., .12, .07 + above * .45 - abs(across + above * above * faceSide * .5) + smoke * .3 * saturate(above * 4.));
  colour = mix(colour, mix(paintAccent, paintLand, .35 + .5 * ease(0., .45, above - smoke * .3)), plume * ease(-.05, 0., above) * .7);
  float gully = billows(vec2(across / (.25 - min(above, 0.)) * 4., sky.y * 3.));
  float cone = inside(min(.08 - above * (.8 - above * .7) - abs(across), -above) + gully * .04);
  float flow = ease(.05, 0., abs(gully)) * ease(-.55, 0., above);
  colour = mix(colour, mix(lighter(landAt(.5, sky.y), gully * .04), paintAccent, flow * .65), cone);

  for (float layer = 0.; layer < 2.; ++layer) {
    float nearness = .6 + .28 * layer;
    vec2 spot = spotOn(nearness);
    colour = withRocks(colour, cones(spot, .36 + .1 * layer, mix(.55, .25, grandeur) - .1 * layer, 1.7, 1.2), nearness, spot.y);
  }
  vec2 drift = spotOn(.9);
  drift.x += drift.y * .3 + noise(drift * 2.) * .15;
  return mix(colour, lighter(paintAccent, .12), motes(drift * vec2(10, 5), .2, .1) * ease(ceiling * 1.2, 0., drift.y) * .85);
}

vec3 ground(vec2 at, float sharpness) {
  vec4 basalt = stone(at, sharpness);
  return mix(lighter(basalt.xyz, -.02), paintAccent, basalt.w * basalt.w * .6);
}

vec3 distant() {
  vec2 sky = spotOn(0.);
  float cloud = billows(sky * vec2(.9, 2.6) + billows(sky * 2.) * .4);
  vec3 colour = mix(air, paintAccent, ease(0., .35, cloud) * ease(.1, .7, sky.y) * .5);

  // A giant looks the summits in the eye.
  float tallness = mix(1.15, .7, grandeur);
  for (float layer = 0.; layer < 3.; ++layer) {
    float nearness = .2 + .2 * layer, size = tallness * (1. - .27 * layer);
    vec2 spot = spotOn(nearness);
    vec3 peak = cones(spot, size * .95, size, 1.05 - .15 * layer, .8);
    if (peak.x < -blur) continue;
    float snow = inside((spot.y - .42 * tallness) * .2 + billows(spot * vec2(11, 5)) * .07);
    colour = withRocks(colour, peak, nearness, spot.y);
    colour = mix(colour, mix(air, paintAccent, saturate(peak.y)), snow * inside(peak.x) * (.45 + .2 * peak.y));
  }
  return withBirds(withPines(colour, .74, -.02, mix(.6, .07, sqrt(grandeur))));
}

vec3 ground(vec2 at, float sharpness) {
  float drift = ease(.08, .2, billows(at * .5 + 3.) + billows(at * 5.) * .15 * sharpness);
  return mix(stone(at, sharpness).xyz, paintMist, drift * .45);
}

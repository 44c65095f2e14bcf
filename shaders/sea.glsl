// Swaying stems, each with pointed blades that rise from either side in turn.
vec3 withKelp(vec3 colour, float nearness, float height) {
  vec2 spot = spotOn(nearness);
  float spacing = height * .2;
  if (spot.y > height * 2.1) return colour;
  spot.x += (noise(spot * vec2(1.1, 1.7) / height) * 1.7 + square(spot.y / height) * .6) * spacing;
  float cell = floor(spot.x / spacing), own = random(vec2(cell, 5));
  float across = spot.x - (cell + .5) * spacing, out_ = abs(across) / spacing;
  float root = spot.y - out_ * spacing * (1.2 + 3. * out_);
  float left = height * (own * .8 + .02 + noise(vec2(cell * .25, 1)) * 2.) - root;
  float row = root / spacing * (1. + own * .5) + step(0., across) * .5;
  float span = (.25 + .24 * random(vec2(cell, floor(row)))) * ease(-.1, height * .4, left);
  float blade = out_ / max(span, .01), girth = blade * (1. - blade) * 1.3;
  float cover = max(inside((girth - abs(fract(row) - .5)) * spacing * .4), inside(spacing * .018 - abs(across)));
  return mix(colour, lighter(landAt(nearness, spot.y), (fract(row) - .5) * .05), cover * inside(left));
}

// Stacks of rounded, undercut rock.
vec3 withReef(vec3 colour, float nearness, float height) {
  vec2 spot = spotOn(nearness);
  float lumps = billows(spot * vec2(4, 7)), ledges = billows(spot * vec2(1.2, 4.5));
  float depth = ease(-.15, .45, noise(vec2(spot.x * 1.5 + ledges * .6, 8))) * height + lumps * .16 + .08 - spot.y;
  float lit = ease(.14, 0., depth) * .2 + ease(.05, .3, lumps + ledges * .5) * .07;
  return mix(colour, mix(landAt(nearness, spot.y), paintLight, lit), inside(depth * .4));
}

vec3 withShoal(vec3 colour) {
  vec2 at = spotOn(.4);
  at = (at + vec2(0, sin(at.x * 2.) * .1)) * mix(4., 14., grandeur) * vec2(1, 1.7);
  vec2 fish = scattered(at, .7, .25);
  float body = max(.55 - .55 * square(fish.x * 1.3 - .3), min(-fish.x - .45, (fish.x + 1.) * 9.));
  float school = step(.16, noise(floor(at) * mix(.5, .13, grandeur)));
  return mix(colour, paintLand, ease(-.1, .15, body - abs(fish.y)) * school * .22);
}

vec3 distant() {
  vec2 water = spotOn(0.);
  float ripple = abs(billows(water * vec2(2.5, 11) + billows(water * 3.)));
  float surface = ease(ceiling - .6, ceiling + .1, water.y);
  vec3 colour = mix(air, paintAccent, surface * (.12 + ease(.16, 0., ripple) * .22));
  colour = withReef(colour, .22, 1.);
  colour = withKelp(colour, .38, mix(.8, .3, grandeur));
  colour = withShoal(withReef(colour, .55, .42));
  colour = withKelp(colour, .8, mix(1.3, .36, grandeur));
  return mix(colour, paintAccent, shafts() * .26 + motes(spotOn(.9) * 6., .25, .09) * .4);
}

vec3 ground(vec2 at, float sharpness) {
  float swell = billows(at * .7);
  float ripples = sin(at.x * 9. + at.y * 5. + swell * 16.) * sharpness;
  float caustic = ease(.25, 0., slabs(at * 1.1 + billows(at * 1.7) * .8).x) * sharpness;
  vec3 sand = lighter(mix(paintLand, paintMist, .55 + swell * .35), ripples * .008);
  return mix(sand, paintAccent, caustic * caustic * ease(-.3, .3, swell) * .24);
}

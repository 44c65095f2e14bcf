// What every habitat is painted with. Colours are Oklab. A `spot` is a place on the painted cloth
// behind the creature: y is 0 at its horizon, and a square picture is two units across.
in vec2 uv;
out vec4 pixel;

vec2 canvas;   // this pixel, from the middle of the picture, in the cloth's units
float blur;    // the width of an edge on the cloth
float aura;    // 1 behind the creature, fading to 0
float ceiling; // the top of the picture, as a spot's y
vec3 air;      // the colour of the empty distance here
uint luck;     // what makes this scene unlike others

const uvec2 strides = uvec2(0x8da6b343u, 0xd8163841u);

uint codeOf(vec2 cell) {
  uvec2 bits = uvec2(ivec2(cell)) * strides;
  return bits.x + bits.y + luck;
}

vec4 scrambled(uvec4 codes) { return vec4(ivec4((codes ^ codes >> 15) * 0x2c1b3c6du >> 8)) / 16777216.; }

// From 0 to 1.
float random(vec2 cell) { return scrambled(uvec4(codeOf(cell))).x; }

// Smooth, from -.5 to .5.
float noise(vec2 at) {
  vec2 cell = floor(at), share = at - cell;
  share *= share * (3. - 2. * share);
  vec4 corners = scrambled(codeOf(cell) + uvec4(0, strides, strides.x + strides.y));
  vec2 rows = mix(corners.xz, corners.yw, share.x);
  return mix(rows.x, rows.y, share.y) - .5;
}

// Within about -.6 to .6.
float billows(vec2 at) {
  const mat2 finer = mat2(1.7, 1.2, -1.2, 1.7);
  vec2 second = finer * at, third = finer * second;
  return noise(at) * .75 + noise(second) * .38 + noise(third) * .2 + noise(finer * third) * .1;
}

// The distance to the nearest crack between slabs, and a number that belongs to the slab.
vec2 slabs(vec2 at) {
  vec3 best = vec3(9);
  for (float index = 0.; index < 9.; ++index) {
    // A GPU may round mod(3., 3.) to 3.
    float row = floor((index + .5) / 3.);
    vec2 cell = floor(at) + vec2(index - 3. * row, row) - 1.;
    float own = random(cell), away = distance(at, cell + .1 + .8 * vec2(own, fract(own * 61.)));
    best = away < best.x ? vec3(away, best.x, own) : vec3(best.x, min(best.y, away), best.z);
  }
  return vec2(best.y - best.x, best.z - .5);
}

float inside(float depth) { return ease(-blur, blur, depth); }
vec3 lighter(vec3 colour, float change) { return colour + vec3(change, 0, 0); }

// This pixel on a layer. Far ones (`nearness` 0) pass fastest as the camera goes round.
vec2 spotOn(float nearness) {
  return vec2(canvas.x - orbit * (2.4 - 1.2 * nearness) + nearness * 37., canvas.y - horizon);
}

// Land seen through the air, with mist about its feet.
vec3 landAt(float nearness, float height) {
  return mix(mix(air, paintLand, nearness), paintMist, ease(.3, -.12, height) * (.8 - .6 * nearness));
}

// A row of rough cones. Gives how far inside one the spot is, which flank it is on (-1 to 1, with 1
// towards the halo) and how far below its tip.
vec3 cones(vec2 spot, float spacing, float height, float slope, float roughness) {
  vec3 best = vec3(-9);
  if (spot.y > height * 1.3) return best;
  float crag = billows(spot * vec2(3.2, 3.2 / max(slope, 1.)) / spacing) * roughness * spacing;
  for (float step = -1.; step <= 1.; ++step) {
    float cell = floor(spot.x / spacing) + step, own = random(vec2(cell, 99. * spacing));
    float across = spot.x - (cell + .15 + .7 * own) * spacing;
    float below = height * (.3 + .7 * fract(own * 43.)) - spot.y;
    float depth = below / slope - abs(across) + crag * .22;
    float flank = across + crag * min(below / slope / spacing * 2.5, 1.);
    if (depth > best.x) best = vec3(depth, flank, below);
  }
  return vec3(best.x, (inside(best.y * .5) * 2. - 1.) * sign(halo.x - canvas.x + best.y), best.z);
}

vec3 withRocks(vec3 colour, vec3 rock, float nearness, float height) {
  vec3 land = landAt(nearness, height);
  float sunlit = saturate(rock.y) * ease(-.05, .35, height) * ease(.9, 0., rock.z);
  return mix(colour, mix(land, paintLight, sunlit * .26), inside(rock.x));
}

// A belt of conifers on rolling ground: everyone knows how big those are.
vec3 withPines(vec3 colour, float nearness, float base, float height) {
  vec2 spot = spotOn(nearness);
  float spacing = height * .3, depth = base + noise(vec2(spot.x * 1.3, 0)) * .22 - spot.y;
  float cover = inside(depth);
  if (depth < -height) return colour;
  for (float step = -1.; step <= 1. && cover < 1.; ++step) {
    float cell = floor(spot.x / spacing) + step, own = random(vec2(cell, 7));
    float below = depth + height * (.3 + .7 * own) * ease(-.35, .1, noise(vec2(cell * .13, 3)));
    float girth = below * (.17 + .13 * fract(below / height * 7. + own));
    cover = max(cover, inside(girth - abs(spot.x - (cell + fract(own * 29.)) * spacing)) * inside(below));
  }
  return mix(colour, landAt(nearness, spot.y - base + .1), cover);
}

// Shafts that fan down from above the halo.
float shafts() {
  vec2 from = canvas - vec2(halo.x + faceSide * 1.1, ceiling + horizon + 1.4);
  float angle = from.x / from.y * 6. + orbit * 2.;
  return ease(-.1, .5, noise(vec2(angle, 0)) + .5 * noise(vec2(angle * 3.3, 5))) *
         ease(-.4, ceiling, canvas.y - horizon);
}

// One scattered mark in some cells of a grid. Gives the offset from it, in its own radius.
vec2 scattered(vec2 at, float share, float radius) {
  float own = random(floor(at));
  vec2 offset = fract(at) - .25 - .5 * fract(own * vec2(317, 911));
  return own < share ? offset / (radius * (.4 + .6 * fract(own * 97.))) : vec2(9);
}

float motes(vec2 at, float share, float radius) {
  vec2 offset = scattered(at, share, radius);
  return exp(-2.5 * dot(offset, offset));
}

// Far flocks tell a giant's size.
vec3 withBirds(vec3 colour) {
  if (grandeur < .45) return colour;
  vec2 spot = spotOn(.3), bird = scattered(spot * 7., .5, .2);
  float flock = ease(.18, .24, noise(floor(spot * 7.) * .23)) * step(.35, spot.y) * ease(.45, .6, grandeur);
  float wing = abs(bird.x), line = ease(.3, .1, abs(bird.y - wing * (1.1 - .8 * wing)) + wing * .15);
  return mix(colour, paintLand, line * ease(1., .8, wing) * flock * .7);
}

// Worn stone, in slabs that crack apart here and there. Gives the colour, and the crack in w.
vec4 stone(vec2 at, float sharpness) {
  float mottle = billows(at * .9);
  vec2 slab = slabs(at * 1.3 + mottle * .7);
  float crack = ease(.09, 0., slab.x) * ease(-.15, .2, billows(at * .45 + 9.)) * sharpness;
  float grit = billows(at * 7.) * sharpness;
  return vec4(lighter(mix(paintLand, paintMist, .36 + mottle * .25), slab.y * .03 * sharpness + grit * .03 - crack * .07), crack);
}

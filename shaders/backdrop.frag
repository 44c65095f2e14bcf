// Follows a habitat, which gives `distant()` and `ground(at, sharpness)`.

vec3 linearFromOklab(vec3 colour) {
  vec3 roots = mat3(1, 1, 1, .39633778, -.10556135, -.08948418, .21580376, -.06385417, -1.29148555) * colour;
  return mat3(4.07674166, -1.268438, -.00419609, -3.30771159, 2.6097574, -.70341861, .23096993,
              -.3413194, 1.7076147) * (roots * roots * roots);
}

void main() {
  luck = uint(variation) * 0xcb1ab31fu;
  vec2 place = tile.xy + uv * tile.zw;
  vec2 extent = sqrt(spread / spread.yx);
  canvas = place * extent;
  // The closer the view, the further the backdrop falls out of focus.
  float closeness = reach / (distance(eye, centre) * spread.y / extent.y);
  blur = max(fwidth(canvas.x) * 1.15, .0022 * clamp(closeness * closeness * .5, 1., 5.));
  ceiling = max(extent.y - horizon, .8);

  // Broad slanting strokes break up edges and gradients, as a loaded brush would.
  vec2 along = mat2(.9, -.44, .44, .9) * spotOn(0.);
  along.y += noise(along * 1.5) * .25;
  float stroke = noise(along * vec2(6, 26)) + .5 * noise(along * vec2(15, 85));
  canvas += stroke * vec2(.007, .003);

  // The light is strongest behind the head, and spreads behind the rest of the body.
  vec2 fromHalo = canvas - halo, fromBody = (canvas - haloOfBody.xy) / haloOfBody.zw;
  aura = 1. - (1. - exp(-dot(fromHalo, fromHalo) * mix(1.6, .75, ease(1.5, 3., closeness)))) *
                  (1. - .68 * exp(-.7 * square(dot(fromBody, fromBody))));
  float height = canvas.y - horizon;
  air = mix(mix(paintMist, paintSky, ease(-.1, ceiling, height)), paintLight, aura * .95);

  vec3 ray = rayThrough(place);
  vec2 offset = eye.xz + ray.xz * max(eye.y, 0.) / max(-ray.y, 1e-3) - centre.xz;
  vec2 at = (offset + centre.xz) / groundScale;
  float away = dot(offset, normalize(vec2(cameraRight.z, -cameraRight.x))) / groundDepth;
  float sharpness = ease(.3, .04, length(fwidth(at)));
  float clarity = ease(.02, -.06, height);
  if (clarity > 0.) clarity *= ease(1., .2, away + noise(at * .4) * .35);

  vec3 colour = air;
  // Nothing may compete with the creature.
  if (clarity < 1.) colour = mix(distant(), air, aura * aura * aura * .4);
  if (clarity > 0.) {
    // A pool of light keeps the eye on it.
    float pool = exp(-.4 * dot(offset, offset) / square(reach));
    vec3 floorColour = mix(ground(at, sharpness), paintLight, pool * .4 + aura * .1);
    colour = mix(colour, lighter(floorColour, pool * .08 - .025), clarity);
  }

  colour.yz += vec2(noise(along * vec2(1.3, 3) + 20.), noise(along * vec2(1.7, 4) + 40.)) * .016;
  colour.x *= 1. - .12 * dot(place, place) * (1. - aura) + stroke * .026;
  pixel = vec4(encodeSrgb(linearFromOklab(colour)) + (dither(firstPixel + gl_FragCoord.xy) - .5) / 255., clarity);
}

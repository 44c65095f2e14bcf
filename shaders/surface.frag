uniform sampler2D colourMap;
uniform sampler2D reliefMap;
uniform vec4 material;  // wrap, wetness, 1 for a sheet, 1 for an eye

in vec3 position;
in vec3 meshNormal;
in vec2 uv;
in float openness;
out vec4 shaded;  // the square root of the colour; alpha is how much of it is light of its own

vec3 unit(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-30)); }

// Tilts a normal along the surface gradients of u and v, which suits mirrored and skewed charts.
vec3 tilted(vec3 normal, vec2 tilt) {
  vec3 alongX = dFdx(position), alongY = dFdy(position);
  vec3 acrossY = cross(alongY, normal), acrossX = cross(normal, alongX);
  vec2 uvX = dFdx(uv), uvY = dFdy(uv);
  tilt *= sign(dot(alongX, acrossY));
  return unit(normal * sqrt(max(1. - dot(tilt, tilt), .02)) +
              unit(acrossY * uvX.x + acrossX * uvY.x) * tilt.x +
              unit(acrossY * uvX.y + acrossX * uvY.y) * tilt.y);
}

// GGX with Kelemen's visibility, for a light of strength pi and a reflectance of 1.
float gloss(vec3 normal, vec3 toEye, vec3 toLight, float alphaSquared) {
  vec3 halfway = unit(toEye + toLight);
  float lobe = alphaSquared / square(square(saturate(dot(normal, halfway))) * (alphaSquared - 1.) + 1.);
  return lobe * saturate(dot(normal, toLight)) * .25 / max(square(dot(toLight, halfway)), .3);
}

// Khronos PBR Neutral.
vec3 toneMapped(vec3 colour) {
  float least = min(colour.r, min(colour.g, colour.b));
  colour -= least < .08 ? least - 6.25 * least * least : .04;
  float peak = max(colour.r, max(colour.g, colour.b));
  if (peak < .76) return colour;
  float newPeak = 1. - .0576 / (peak - .52);
  return mix(vec3(newPeak), colour * newPeak / peak, 1. / (.15 * (peak - newPeak) + 1.));
}

void main() {
  vec4 paint = texture(colourMap, uv);
  vec4 relief = texture(reliefMap, uv);
  float wrap = material.x, wetness = material.y, isEye = material.w;
  vec3 albedo = paint.rgb;
  // The colour that light takes on after several bounces, or after passing through.
  vec3 deep = albedo * albedo / max(max(albedo.r, max(albedo.g, albedo.b)), .01);

  vec3 toEye = normalize(eye - position);
  vec3 form = unit(gl_FrontFacing ? meshNormal : -meshNormal);
  vec3 normal = tilted(form, (relief.xy * 255. - 128.) / 127.);
  float grazing = 1. - saturate(dot(normal, toEye));

  // Kaplanyan and Tokuyoshi: normals that vary within a pixel widen the highlight.
  vec3 turnX = dFdx(normal), turnY = dFdy(normal);
  float blur = min(.35 * (dot(turnX, turnX) + dot(turnY, turnY)), .18);
  float alphaSquared = min(square(square(max(relief.z, .1))) + blur, 1.);

  float formToKey = dot(form, keyDirection);
  float side = formToKey < 0. && material.z > 0. ? -1. : 1.;
  // A grainy penumbra needs several samples a pixel to hide it.
  float softness = max(reach * .004 * (taps + .5), shadowTexelMetres);
  float sun = sunlit(position + (form * side * .8 + keyDirection * .5) * (softness + shadowTexelMetres),
                     softness, spinOf(firstSample + gl_FragCoord.xy));
  // The key is brightest on the face, as a painter would have it. Against the dark, the rest of the
  // body needs more of it.
  vec3 key = keyColour * mix(1.05, paintLight.x > .6 ? .55 : .72, ease(.2, 1.25, distance(position, face) / reach));

  float lit = saturate((dot(normal, keyDirection) + wrap) / (1. + wrap)) *
              ease(-wrap - .15, .2, formToKey) * sun * mix(.5, 1., openness);
  // Forms are modelled round: they darken as they turn away, even on the lit side.
  float turning = 1. - saturate(dot(form, toEye));
  float roundness = 1. - .5 * turning * turning * (1. - material.z);
  // Light gathers in planes: it comes on quickly past the terminator, and then levels off.
  lit = mix(lit * lit, ease(.12, .75, lit), .6) * .92 * roundness * (1. - .4 * relief.w);
  float open = openness * openness;
  vec3 ambient = mix(groundLight, skyLight, normal.y * .5 + .5) * (1. - .55 * grazing) *
                 mix(.12, 1., open);  // even the far teeth get some light
  // Half-lit skin is the most saturated; flesh, which scatters more, the more so. Full light
  // bleaches it towards the colour of the sun, and shade leans to violet.
  vec3 colour = mix(albedo, deep, ease(.6, 0., lit) * (.1 + 1.1 * wrap)) * key * lit +
                sqrt(albedo) * vec3(.13, .11, .05) * key * lit * lit * lit +
                (albedo + luminance(albedo) * vec3(.02, 0, .16)) * ambient;

  float rim = ease(.1, .6, dot(normal, rimDirection)) * ease(-.1, .35, dot(form, rimDirection)) *
              ease(.2, .6, turning) * open * (1. - .7 * material.z);
  colour += rimColour * rim * (albedo * .85 + .35 * square(1. - relief.z) + .02);

  float through = saturate(-formToKey) * sun * .6 + .04 + .6 * square(saturate(-dot(normal, rimDirection)));
  colour += mix(albedo, deep, .7) * vec3(1.25, .95, .7) * through * relief.w * mix(.15, 1., open);

  // Highlights borrow some of the skin's colour; white ones look like plastic.
  vec3 sheen = .018 + .03 * wetness + .07 * sqrt(albedo) * (1. - wetness);
  vec3 shine = sheen * gloss(normal, toEye, keyDirection, alphaSquared) +
               wetness * .75 * ease(2., 9., gloss(normal, toEye, keyDirection, .004 + blur * .2));
  colour += shine * key * sun * openness * ease(-.1, .15, formToKey);
  // Wet skin also mirrors a patch of sky on its shaded side.
  float toPatch = dot(normal, unit(toEye + cameraUp * .7 - cameraRight * faceSide));
  colour += skyLight * wetness * open * .55 * ease(.975 - blur * .3, .995, toPatch);
  float skyward = reflect(-toEye, normal).y;
  colour += mix(groundLight * .4, skyLight * 1.8, ease(-.1, .7, skyward)) * open *
            (.035 + (square(1. - relief.z) + wetness * .5) * (.05 + .35 * grazing * grazing * grazing));

  vec3 toGlint = normalize(toEye + normalize(keyDirection + toEye * .5));
  float glint = isEye * ease(.978, .986, dot(form, toGlint));
  colour += albedo * (paint.a * 1.7 + isEye * .22) + glint * 2.5;

  float behind = dot(face - position, cameraBack) / reach;
  colour = mix(toneMapped(colour), hazeColour, haze * ease(.15, 1.9, behind));
  shaded = vec4(sqrt(max(colour, 0.)), max(paint.a, isEye * .7));
}

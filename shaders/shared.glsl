// Comes before every shader. Phones honour mediump, which cannot hold a world position or a depth.
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DShadow;

// Laid out, and explained, in src/render/uniforms.h.
layout(std140) uniform Shared {
  mat4 clipFromWorld;
  mat4 shadowFromWorld;
  mat4 contactFromWorld;
  vec3 eye;            float nearPlane;
  vec3 cameraRight;    float farPlane;
  vec3 cameraUp;       float shadowTexel;
  vec3 cameraBack;     float shadowTexelMetres;
  vec3 keyDirection;   float faceSide;
  vec3 keyColour;      float reach;
  vec3 rimDirection;   float haze;
  vec3 rimColour;      float grandeur;
  vec3 skyLight;       float orbit;
  vec3 groundLight;    float variation;
  vec3 hazeColour;     float horizon;
  vec3 face;           float groundDepth;
  vec3 centre;         float groundScale;
  vec3 paintLight;     float inkSamples;
  vec3 paintSky;       float creaseSamples;
  vec3 paintMist;      float sampleSpread;
  vec3 paintLand;      float groundShadow;
  vec3 paintAccent;    float taps;
  vec4 tile;
  vec4 region;
  vec4 plainBackground;
  vec4 haloOfBody;
  vec2 spread;         vec2 halo;
  vec2 firstSample;    vec2 firstPixel;
};

float saturate(float x) { return clamp(x, 0., 1.); }
float square(float x) { return x * x; }
float luminance(vec3 colour) { return dot(colour, vec3(.2126, .7152, .0722)); }

// A smooth step that may run downhill, which the built-in one may not.
float ease(float from, float to, float x) {
  float t = saturate((x - from) / (to - from));
  return t * t * (3. - 2. * t);
}

vec3 encodeSrgb(vec3 colour) {
  colour = clamp(colour, 0., 1.);
  return mix(colour * 12.92, 1.055 * pow(colour, vec3(1. / 2.4)) - .055, step(.0031308, colour));
}

// Jimenez's interleaved gradient noise: any 3x3 block of pixels covers 0-1 about evenly.
float dither(vec2 pixel) { return fract(52.9829189 * fract(dot(pixel, vec2(.06711056, .00583715)))); }

// From 0 to 1, and evenly spread among the samples of a pixel, so that their mean has no grain.
float spinOf(vec2 sample_) {
  if (taps == 1.) return dither(sample_);
  vec2 within = floor(mod(sample_, taps));
  return (within.x * taps + within.y + .5) / (taps * taps);
}

// The way out through a place in the picture (-1 to 1), one metre deep.
vec3 rayThrough(vec2 place) {
  return cameraRight * place.x * spread.x + cameraUp * place.y * spread.y - cameraBack;
}

#pragma once
#include "frame/frame.h"
#include "render/target.h"

namespace hatchery {

inline constexpr int kContactSize = 160;  // texels along each side of the shadows on the ground

// How a target is sampled.
struct Sampling {
  Region tile;    // the pixels to draw
  Region region;  // those and their neighbours, as far as lines and creases look
  int width = 0;  // of the region, in samples
  int height = 0;
  int shadowSize = 0;  // texels a side
};

// No texture will be more than `largestTexture` a side.
[[nodiscard]] Sampling samplingOf(const Target& target, int largestTexture);

// The block that shaders/shared.glsl declares, in std140 layout. Colours are linear, and a place
// runs from -1 to 1 across the whole picture.
struct Uniforms {
  using vec3 = PackedVec3;

  glm::mat4 clipFromWorld;
  glm::mat4 shadowFromWorld;
  glm::mat4 contactFromWorld;
  vec3 eye;
  float nearPlane;
  vec3 cameraRight;
  float farPlane;
  vec3 cameraUp;
  float shadowTexel;  // as a share of the map
  vec3 cameraBack;
  float shadowTexelMetres;
  vec3 keyDirection;  // towards the light
  float faceSide;
  vec3 keyColour;
  float reach;
  vec3 rimDirection;
  float haze;  // the share of it in the farthest parts
  vec3 rimColour;
  float grandeur;
  vec3 skyLight;
  float orbit;
  vec3 groundLight;
  float variation;
  vec3 hazeColour;
  float horizon;  // height on the backdrop
  vec3 face;
  float groundDepth;  // metres behind the centre at which the ground is lost in mist
  vec3 centre;
  float groundScale;  // metres across a slab
  vec3 paintLight;    // this and the other paints are Oklab
  float inkSamples;   // a line's width
  vec3 paintSky;
  float creaseSamples;  // how far a form darkens what is behind it
  vec3 paintMist;
  float sampleSpread;  // a sample's width at a depth of one metre
  vec3 paintLand;
  float groundShadow;  // 1 to draw it
  vec3 paintAccent;
  float taps;            // along each side of a pixel
  vec4 tile;             // the place of the bottom left corner, then the size
  vec4 region;           // likewise
  vec4 plainBackground;  // sRGB, premultiplied
  vec4 haloOfBody;       // the middle and the radii of the wider light on the backdrop
  vec2 spread;           // see Camera
  vec2 halo;             // where the backdrop is brightest
  vec2 firstSample;      // of the region, so that grain is the same however the picture is tiled
  vec2 firstPixel;       // of the tile
};

[[nodiscard]] Uniforms uniformsOf(const Frame& frame, const Target& target,
                                  const Sampling& sampling);

}  // namespace hatchery

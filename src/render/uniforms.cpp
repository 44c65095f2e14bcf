#include "render/uniforms.h"

#include <algorithm>

#include "render/atmosphere.h"

namespace hatchery {
namespace {

constexpr float kCardPixels = 160;

float sideOf(const Target& target) {
  return std::sqrt(static_cast<float>(target.width) * static_cast<float>(target.height));
}

// Lines thicken more slowly than the picture grows, as they would with a finer pen.
float inkPixels(const Target& target) {
  constexpr float kOnACard = 0.7f;
  return kOnACard * portable::pow(sideOf(target) / kCardPixels, 0.5f);
}

float creasePixels(const Target& target) {
  constexpr float kOnACard = 4;
  return kOnACard * portable::pow(sideOf(target) / kCardPixels, 0.8f);
}

vec4 placeOf(const Region& region, const Target& target) {
  const vec2 size{target.width, target.height};
  return {vec2(region.x, region.y) * 2.0f / size - 1.0f,
          vec2(region.width, region.height) * 2.0f / size};
}

// The matrix whose rows give x, y, z and w.
glm::mat4 fromRows(vec4 x, vec4 y, vec4 z, vec4 w) { return glm::transpose(glm::mat4(x, y, z, w)); }

// The row that measures along `axis` from `origin`.
vec4 measuring(vec3 axis, vec3 origin) { return {axis, -dot(axis, origin)}; }

// Half of a box's extent along a unit vector.
float halfExtent(const Box& box, vec3 axis) { return dot(box.size(), glm::abs(axis)) / 2; }

// Rounds up to one of a few sizes, so that a map's texels stay put while the figures breathe.
float steadied(float size) {
  constexpr float kStepsPerE = 7;
  return portable::exp(std::ceil(portable::log(size) * kStepsPerE) / kStepsPerE);
}

float snapped(float value, float step) { return std::floor(value / step) * step; }

void setCamera(Uniforms& u, const Frame& frame, float aspect) {
  const Camera& camera = frame.camera;
  u.eye = camera.position;
  u.cameraRight = camera.turn * vec3(1, 0, 0);
  u.cameraUp = camera.turn * vec3(0, 1, 0);
  u.cameraBack = camera.turn * vec3(0, 0, 1);
  u.spread = camera.spread(aspect);

  const float middle = -camera.local(frame.bounds.centre()).z;
  const float half = halfExtent(frame.bounds, u.cameraBack);
  u.nearPlane = max((middle - half) / 2, frame.focus.reach * 0.02f);
  u.farPlane = max(middle + half, u.nearPlane) * 2;

  const vec4 depth = measuring(-u.cameraBack, u.eye);
  const vec2 regionHalf = vec2(u.region.z, u.region.w) / 2.0f;
  const vec2 regionMiddle = vec2(u.region.x, u.region.y) + regionHalf;
  const float range = u.farPlane - u.nearPlane;
  u.clipFromWorld = fromRows(
      (measuring(u.cameraRight, u.eye) / u.spread.x - depth * regionMiddle.x) / regionHalf.x,
      (measuring(u.cameraUp, u.eye) / u.spread.y - depth * regionMiddle.y) / regionHalf.y,
      depth * ((u.farPlane + u.nearPlane) / range) -
          vec4(0, 0, 0, 2 * u.farPlane * u.nearPlane / range),
      depth);
}

// The lights ride with the camera, so every side of a creature is its lit side.
void setLights(Uniforms& u, const Frame& frame) {
  const auto fromCamera = [&](float azimuthDegrees, float elevationDegrees) {
    const float azimuth = radians(azimuthDegrees) * frame.focus.faceSide;
    return frame.camera.turn * (yawPitchRoll(azimuth, radians(elevationDegrees)) * kForward);
  };
  u.keyDirection = fromCamera(36, 44);
  u.rimDirection = fromCamera(-122, 22);
}

// Covers the figures, or as much of them as is near the picture.
void setShadow(Uniforms& u, const Frame& frame, int mapSize) {
  constexpr float kBeyondThePicture = 1.35f;
  const float depth = -frame.camera.local(frame.focus.centre).z;
  const vec3 seen = u.eye - u.cameraBack * depth;
  const float seenRadius = length(u.spread) * depth * kBeyondThePicture;
  const vec3 across = perpendicular(u.keyDirection);
  const vec3 up = cross(u.keyDirection, across);
  const auto spanAlong = [&](vec3 axis) {
    const float middle = dot(frame.bounds.centre(), axis);
    const float half = halfExtent(frame.bounds, axis);
    return vec2(max(middle - half, dot(seen, axis) - seenRadius),
                min(middle + half, dot(seen, axis) + seenRadius));
  };
  const vec2 x = spanAlong(across);
  const vec2 y = spanAlong(up);
  const float half = steadied(max(max(x.y - x.x, y.y - y.x) / 2, frame.focus.reach * 0.01f));
  u.shadowTexel = 1 / static_cast<float>(mapSize);
  u.shadowTexelMetres = 2 * half * u.shadowTexel;
  const auto row = [&](vec3 axis, vec2 span) {
    return vec4(axis, -snapped((span.x + span.y) / 2, u.shadowTexelMetres)) / half;
  };
  u.shadowFromWorld = fromRows(
      row(across, x), row(up, y),
      measuring(-u.keyDirection, frame.bounds.centre()) / halfExtent(frame.bounds, u.keyDirection),
      {0, 0, 0, 1});
}

// Covers the ground under the figures, and where their shadow falls.
void setContact(Uniforms& u, const Frame& frame) {
  constexpr float kRoomToBlur = 1.15f;
  const float height = min(frame.bounds.high.y, frame.bounds.size().y);
  const vec3 fall = u.keyDirection * (-0.8f * height / max(u.keyDirection.y, 0.5f));
  Box ground = frame.bounds;
  ground.include(frame.bounds.low + fall);
  ground.include(frame.bounds.high + fall);
  const float half = steadied(max(ground.size().x, ground.size().z) / 2 * kRoomToBlur);
  const float texel = 2 * half / kContactSize;
  const vec3 middle{snapped(ground.centre().x, texel), 0, snapped(ground.centre().z, texel)};
  u.contactFromWorld = fromRows(measuring(kLeft, middle) / half, measuring(kForward, middle) / half,
                                vec4(0), {0, 0, 0, 1});
}

// Lays the backdrop out in the picture: its horizon where the ground fades, its halo behind the
// head.
void setStaging(Uniforms& u, const Frame& frame) {
  const Focus& focus = frame.focus;
  u.face = focus.face;
  u.centre = focus.centre;
  u.faceSide = focus.faceSide;
  u.reach = focus.reach;
  u.orbit = focus.orbit;
  u.grandeur = frame.scenery.grandeur();
  u.variation = static_cast<float>(frame.scenery.variation % (1U << 24));
  u.groundDepth = focus.reach * 1.9f;
  u.groundScale = frame.scenery.subjectSize * mix(0.3f, 0.07f, u.grandeur);

  const vec2 extent = glm::sqrt(u.spread / vec2(u.spread.y, u.spread.x));
  const auto onBackdrop = [&](vec3 point) {
    const vec3 local = frame.camera.local(point);
    return vec2(local) / max(-local.z, u.nearPlane) / u.spread * extent;
  };
  const vec3 ahead = normalizeOr(cross(kUp, u.cameraRight), kForward);
  const vec3 groundEnd = vec3(focus.centre.x, 0, focus.centre.z) + ahead * u.groundDepth;
  constexpr float kLowestHorizon = -0.8f;  // where the ground is out of the picture
  u.horizon = max(onBackdrop(groundEnd).y, kLowestHorizon * extent.y);
  u.halo = glm::clamp(onBackdrop(focus.face), -extent, extent);
  const vec2 middle = onBackdrop(focus.centre);
  const float radius = length(onBackdrop(focus.centre + u.cameraRight * focus.reach) - middle);
  u.haloOfBody = vec4(middle, glm::min(vec2(0.85f, 0.7f) * radius, extent));
}

void setAtmosphere(Uniforms& u, const Scenery& scenery, bool hasBackdrop) {
  const Atmosphere atmosphere = atmosphereOf(scenery);
  u.paintLight = atmosphere.light;
  u.paintSky = atmosphere.sky;
  u.paintMist = atmosphere.mist;
  u.paintLand = atmosphere.land;
  u.paintAccent = atmosphere.accent;
  u.keyColour = atmosphere.key;
  u.rimColour = atmosphere.rim;
  u.skyLight = atmosphere.skyLight;
  u.groundLight = atmosphere.groundLight;
  u.hazeColour = linearFromOklab(mix(atmosphere.mist, atmosphere.land, 0.3f));
  u.haze = hasBackdrop ? mix(0.1f, 0.3f, u.grandeur) : 0;
}

}  // namespace

Sampling samplingOf(const Target& target, int largestTexture) {
  const Region whole{0, 0, target.width, target.height};
  const Region tile = target.tile.width > 0 ? target.tile : whole;
  const int apron = static_cast<int>(creasePixels(target)) + 2;
  const int left = std::max(tile.x - apron, 0);
  const int bottom = std::max(tile.y - apron, 0);
  const Region region{left, bottom, std::min(tile.x + tile.width + apron, target.width) - left,
                      std::min(tile.y + tile.height + apron, target.height) - bottom};
  const float samples =
      min(target.samples, static_cast<float>(largestTexture) /
                              static_cast<float>(std::max(region.width, region.height)));
  const auto sampled = [&](int pixels) {
    return std::max(static_cast<int>(static_cast<float>(pixels) * samples), 1);
  };
  constexpr float kSamplesForAFineShadow = 1000;
  return {tile, region, sampled(region.width), sampled(region.height),
          sideOf(target) * samples > kSamplesForAFineShadow ? 2048 : 1024};
}

Uniforms uniformsOf(const Frame& frame, const Target& target, const Sampling& sampling) {
  Uniforms u{};
  u.tile = placeOf(sampling.tile, target);
  u.region = placeOf(sampling.region, target);
  setCamera(u, frame, static_cast<float>(target.width) / static_cast<float>(target.height));
  setLights(u, frame);
  setShadow(u, frame, sampling.shadowSize);
  setContact(u, frame);
  setStaging(u, frame);

  const Rgba8* colour = std::get_if<Rgba8>(&target.background);
  setAtmosphere(u, frame.scenery, colour == nullptr);
  if (colour != nullptr) {
    u.plainBackground =
        vec4(colour->r, colour->g, colour->b, 255) * (static_cast<float>(colour->a) / (255 * 255));
  }
  // The lowest ray must meet the ground before the mist does.
  const vec3 lowest = -u.cameraBack - u.cameraUp * u.spread.y;
  const float groundEnd = length(frame.focus.centre - u.eye) + u.groundDepth;
  const bool seesGround = u.eye.y > 0 && u.eye.y + lowest.y * groundEnd < 0;
  u.groundShadow = seesGround && (colour == nullptr || !target.isStill) ? 1 : 0;

  const float samples =
      static_cast<float>(sampling.height) / static_cast<float>(sampling.region.height);
  u.taps = std::ceil(samples);
  u.firstSample = vec2(sampling.region.x, sampling.region.y) * samples;
  u.firstPixel = {sampling.tile.x, sampling.tile.y};
  // Without samples to spare, a bold line would clog.
  u.inkSamples = u.taps > 1 ? inkPixels(target) * samples : min(inkPixels(target), 1);
  u.creaseSamples = creasePixels(target) * samples;
  u.sampleSpread = 2 * u.spread.y / (static_cast<float>(target.height) * samples);
  return u;
}

}  // namespace hatchery

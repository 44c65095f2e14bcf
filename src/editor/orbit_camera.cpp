#include "editor/orbit_camera.h"

#include <utility>

namespace hatchery {
namespace {

constexpr float kLensDegrees = 26;   // across a square of the picture's area
constexpr float kRoom = 1.18f;       // to drag things into
constexpr float kLowestPitch = -30;  // degrees
constexpr float kHighestPitch = 85;
constexpr float kFarthestZoom = 0.3f;
constexpr float kClosestZoom = 4;
constexpr float kEasingRate = 9;  // a second

}  // namespace

void OrbitCamera::setWindow(vec2 pixels, const Margins& margins) {
  constexpr float kLeastFree = 0.3f;
  size_ = glm::max(pixels, 1.0f);
  free_ = Window{}.inset(margins);
  free_.high = glm::max(free_.high, free_.low + kLeastFree);
}

vec2 OrbitCamera::middle() const {
  return (1.0f + (free_.low + free_.high) * vec2(0.5f, -0.5f)) * size_ / 2.0f;
}

Lens OrbitCamera::lensOf(const Stance& stance) const {
  const float aspect = size_.x / size_.y;
  const float slope = portable::tan(radians(kLensDegrees) / 2);
  Camera camera{.fieldOfView = 2 * degrees(portable::atan2(slope, std::sqrt(aspect)))};
  const vec2 spread = camera.spread(aspect);
  const vec2 needed = stance.extent / (spread * (free_.high - free_.low) / 2.0f);
  const vec2 toMiddle = (free_.low + free_.high) / 2.0f * spread;
  const vec3 offset = vec3(-toMiddle, 1) * (max(needed.x, needed.y) / stance.zoom);
  camera.turn = turnFrom({stance.angles.x, stance.angles.y});
  camera.position = stance.pivot + camera.turn * offset;
  return {camera, size_};
}

void OrbitCamera::frame(std::span<const vec3> points, const Viewpoint& viewpoint) {
  const quat turn = turnFrom({viewpoint.yaw, viewpoint.pitch});
  Box box;
  for (const vec3 point : points) box.include(glm::conjugate(turn) * point);
  const float wholeTurns = 360 * std::floor((now_.angles.x - viewpoint.yaw) / 360 + 0.5f);
  // The zoom goes at once, into an extent that shows the same.
  now_.extent /= std::exchange(now_.zoom, 1);
  goal_ = {
      turn * box.centre(), {viewpoint.yaw + wholeTurns, viewpoint.pitch}, vec2(box.size()) / 2.0f};
  // What is near looks larger.
  constexpr int kMostTries = 20;
  for (int tries = 0; tries < kMostTries && !seesAll(points); ++tries) goal_.extent *= 1.04f;
  goal_.extent *= kRoom;
  isPanned_ = false;
}

bool OrbitCamera::seesAll(std::span<const vec3> points, float slack) const {
  return hatchery::seesAll(lensOf(goal_).camera, size_.x / size_.y,
                           free_.inset({-slack, -slack, -slack, -slack}), points);
}

void OrbitCamera::orbit(vec2 degreesOfYawAndPitch) {
  stop();
  goal_.angles += degreesOfYawAndPitch;
  goal_.angles.y = clamp(goal_.angles.y, kLowestPitch, kHighestPitch);
  settle();
}

void OrbitCamera::pan(vec2 pixels) {
  stop();
  goal_.pivot = lens().pointAt(middle() - pixels, now_.pivot);
  isPanned_ = true;
  settle();
}

void OrbitCamera::zoom(float factor, vec2 about) {
  stop();
  goal_.zoom = clamp(now_.zoom * factor, kFarthestZoom, kClosestZoom);
  goal_.pivot = mix(lens().pointAt(about, now_.pivot), now_.pivot, now_.zoom / goal_.zoom);
  settle();
}

void OrbitCamera::advance(float seconds) {
  const float share = 1 - portable::exp(-kEasingRate * seconds);
  now_ = {mix(now_.pivot, goal_.pivot, share), mix(now_.angles, goal_.angles, share),
          mix(now_.extent, goal_.extent, share), goal_.zoom};
  // Arrives in the end, so that a resting camera is exactly at rest.
  constexpr float kNearEnough = 0.002f;
  const Camera camera = lens().camera;
  if (length(lensOf(goal_).camera.position - camera.position) <
      kNearEnough * length(camera.position - now_.pivot)) {
    settle();
  }
}

}  // namespace hatchery

#include "export/turntable.h"

#include "stage/framing.h"

namespace hatchery {
namespace {

constexpr float kFieldOfView = 8;
// Room for an outline, a clear pixel beyond it, and the shift that puts the pivot on a corner.
constexpr float kMarginPixels = 3;
constexpr float kMarginShare = 0.005f;  // the ink of a large picture is wider

// One view is from the side, with the face to the right and turned a little this way.
constexpr Viewpoint kSideView{.yaw = -46, .pitch = 12};
constexpr Viewpoint kMapView{.pitch = 28};

}  // namespace

Turntable::Turntable(int directions, const PictureOptions& cell, float floor)
    : directions_(directions),
      pivot_(kUp * floor),
      yaw_((directions == 1 ? kSideView : kMapView).yaw + cell.yaw),
      pitch_(clamp((directions == 1 ? kSideView : kMapView).pitch + cell.pitch, -90, 90)),
      size_(cell.width, cell.height),
      spread_(Camera{.fieldOfView = kFieldOfView}.spread(size_.x / size_.y)),
      slope_(spread_ * (1.0f - 2 * kMarginPixels / size_ - 2 * kMarginShare)) {}

quat Turntable::turn(int direction) const {
  return turnFrom({.yaw = yaw_ + 360 * shareOf(direction, directions_), .pitch = pitch_});
}

// As in fitCamera, the planes through the room's edges are pushed against the points.
void Turntable::include(std::span<const vec3> points) {
  for (int direction = 0; direction < directions_; ++direction) {
    const Affine toCamera = placed(vec3(0), glm::conjugate(turn(direction)));
    for (const vec3 point : points) {
      const vec3 local = toCamera.direction(point - pivot_);
      low_ = glm::min(low_, vec2(local) - slope_ * local.z);
      high_ = glm::max(high_, vec2(local) + slope_ * local.z);
    }
  }
}

vec3 Turntable::position() const {
  const vec2 needed = (high_ - low_) / (2.0f * slope_);
  const float back = max(needed.x, needed.y);
  const float pixel = 2 * spread_.y * back / size_.y;
  const vec2 fromTheCorner = glm::round(size_ / 2.0f - (low_ + high_) / (2 * pixel));
  return {(size_ / 2.0f - fromTheCorner) * pixel, back};
}

Camera Turntable::camera(int direction) const {
  return {pivot_ + turn(direction) * position(), turn(direction), kFieldOfView};
}

std::string_view Turntable::name(int direction) const {
  constexpr std::string_view kNames[] = {"s", "sw", "w", "nw", "n", "ne", "e", "se"};
  return directions_ == 1 ? "" : kNames[direction * 8 / directions_];
}

float Turntable::pixelsPerMetre() const { return size_.y / (2 * spread_.y * position().z); }

glm::ivec2 Turntable::pivot() const {
  return glm::round(size_ / 2.0f - vec2(position()) * vec2(1, -1) * pixelsPerMetre());
}

}  // namespace hatchery

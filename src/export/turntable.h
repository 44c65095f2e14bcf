#pragma once
#include <string_view>

#include "export/picture.h"

namespace hatchery {

// The cameras of a sprite sheet: one for each way that the creature faces, with almost no
// perspective. All have one scale, and see the pivot at one corner of a pixel.
class Turntable {
 public:
  // 1, 4 or 8 directions. The size, the yaw and the pitch are those of `cell`. The pivot is
  // `floor` metres above the origin.
  Turntable(int directions, const PictureOptions& cell, float floor);

  // Leaves room for these points, from every side.
  void include(std::span<const vec3> points);

  [[nodiscard]] Camera camera(int direction) const;
  // Such as "sw" for towards the bottom left; empty if there is only one.
  [[nodiscard]] std::string_view name(int direction) const;
  [[nodiscard]] glm::ivec2 pivot() const;  // pixels from the top left
  [[nodiscard]] float pixelsPerMetre() const;

 private:
  [[nodiscard]] quat turn(int direction) const;
  [[nodiscard]] vec3 position() const;  // from the pivot, along a camera's own axes

  int directions_;
  vec3 pivot_;
  float yaw_;
  float pitch_;
  vec2 size_;
  vec2 spread_;
  vec2 slope_;  // of the edges of the room, which is the cell less its margin
  vec2 low_{0};
  vec2 high_{0};
};

}  // namespace hatchery

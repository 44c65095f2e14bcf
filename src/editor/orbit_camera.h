#pragma once
#include "editor/lens.h"
#include "stage/framing.h"

namespace hatchery {

// A camera that moves only when it is told to, and turns about a point of its own.
class OrbitCamera {
 public:
  void setWindow(vec2 pixels, const Margins& margins);

  // Eases to where it shows the points with room round them, and from this viewpoint.
  void frame(std::span<const vec3> points, const Viewpoint& viewpoint);
  [[nodiscard]] Viewpoint viewpoint() const { return {goal_.angles.x, goal_.angles.y}; }
  // Whether the points are in the uncovered picture, once that is grown by a share on each side.
  [[nodiscard]] bool seesAll(std::span<const vec3> points, float slack = 0) const;
  // Whether the viewer has zoomed or panned since it last framed anything.
  [[nodiscard]] bool isChosen() const { return goal_.zoom != 1 || isPanned_; }

  // These are obeyed at once.
  void orbit(vec2 degreesOfYawAndPitch);
  void pan(vec2 pixels);
  void zoom(float factor, vec2 about);

  void advance(float seconds);
  void settle() { now_ = goal_; }
  void stop() { goal_ = now_; }

  [[nodiscard]] Lens lens() const { return lensOf(now_); }
  [[nodiscard]] vec3 pivot() const { return now_.pivot; }
  [[nodiscard]] float reach() const { return length(now_.extent); }
  [[nodiscard]] float yaw() const { return now_.angles.x; }
  [[nodiscard]] vec2 middle() const;  // of the uncovered picture

 private:
  struct Stance {
    vec3 pivot{0};
    vec2 angles{0};  // degrees of yaw and pitch
    vec2 extent{1};  // half the width and height that it shows at the pivot, in metres
    float zoom = 1;
  };
  [[nodiscard]] Lens lensOf(const Stance& stance) const;

  vec2 size_{1};
  Window free_;
  Stance goal_;
  Stance now_;
  bool isPanned_ = false;
};

}  // namespace hatchery

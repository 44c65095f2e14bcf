#pragma once
#include "editor/gizmo.h"

namespace hatchery {

// One pointer's hold on one handle. Every move is measured from how things were when it took hold,
// so that rounding to the genes' steps never adds up.
class HandleDrag {
 public:
  HandleDrag(Shape shape, int index, const Gizmo& gizmo, Grip grip, const Lens& lens, vec2 start);

  [[nodiscard]] Genome moveTo(vec2 place, Company company);
  void draw(std::vector<HandleMark>& marks) const;

 private:
  // Where a clinging solid's centre would lie.
  struct Perch {
    vec3 point;
    vec3 normal;
  };
  [[nodiscard]] std::optional<Perch> perchUnder(vec2 place) const;
  void findSeat();
  [[nodiscard]] Change slide(vec2 move) const;

  Shape shape_;
  int index_;
  Gizmo gizmo_;
  Grip grip_;
  Lens lens_;
  vec2 start_;
  Change change_;
  float height_ = 0;            // of its centre above the skin, in metres
  std::optional<vec3> normal_;  // of the skin where it started, if it slides
};

}  // namespace hatchery

#pragma once
#include "editor/gizmo.h"
#include "editor/orbit_camera.h"

namespace hatchery {

// A creature that holds still before a camera, and the handles on it. Handles go by their index.
class ShapeEasel {
 public:
  OrbitCamera camera;

  // The creature must be of the genome's kind, and may be a few edits behind it.
  void show(const Genome& genome, const Creature& creature);
  void show(const Genome& genome) { show(genome, creature_); }
  [[nodiscard]] const Shape& shape() const { return shape_; }

  void frameFromBestSide();
  // Reframes a creature that has outgrown the picture or is lost in it, unless the viewer has
  // chosen a view.
  void keepInView();

  // Valid until the easel is next used.
  [[nodiscard]] const Frame& frame();

  // The handle whose dot is nearest to a place, if any is within `reach` pixels. Otherwise -1.
  // Of dots that coincide, it is the first from index `first` on, and round again.
  [[nodiscard]] int dotAt(vec2 place, float reach, int first = 0) const;
  // The handle whose flesh shows at a place, or -1.
  [[nodiscard]] int ownerAt(vec2 place) const;

  // A dot for each handle but one, and the lines between bare points.
  void drawDots(std::vector<HandleMark>& marks, int except, int lit) const;
  void drawOutline(std::vector<HandleMark>& marks, int index, std::string_view look) const;

 private:
  [[nodiscard]] std::vector<vec3> subject() const;

  Shape shape_;
  Creature creature_;
  Still still_;
  Subject built_;  // as it was posed when it came
  Box bounds_;
  float firstSize_ = 1;  // which the scenery goes on suiting, so that it too holds still
  bool isInViewChecked_ = true;
  Frame frame_;
  std::vector<Affine> raised_;
};

}  // namespace hatchery

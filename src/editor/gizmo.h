#pragma once
#include "editor/lens.h"
#include "editor/shape.h"

namespace hatchery {

enum class Tool : uint8_t { Move, Turn, Size };

// The part of a gizmo that a pointer holds.
struct Grip {
  enum Sort : uint8_t {
    None,
    Hub,    // moves it freely
    Arrow,  // along one axis
    Ring,   // turns it about one axis
    Ball,   // turns it freely
    Rim,    // scales it
  };
  Sort part = None;
  int axis = 0;

  bool operator==(const Grip&) const = default;
};

// A line to draw over the picture; with one point, a dot.
struct HandleMark {
  std::string_view look;  // a class of web/styles/shape.css
  std::vector<vec2> points;
  Grip grip;
  std::string_view name;  // of the handle, on its dot
  bool isLit = false;
};

// The arrows, rings or rim round the picked handle. They keep one size on the screen.
class Gizmo {
 public:
  Gizmo(const Handle& handle, Tool tool, const Lens& lens, bool isForFingers);

  // From back to front. While a part is held only that shows, after `change`.
  void draw(std::vector<HandleMark>& marks, Grip held = {}, const Change& change = {}) const;
  // The nearest part within a pointer's reach, and how far off it is.
  [[nodiscard]] Grip gripAt(vec2 place, float& distance) const;

  // The change that keeps a part under a pointer as that goes from one place to another.
  [[nodiscard]] Change drag(Grip grip, vec2 from, vec2 to) const;

  // How near a pointer has to be to take hold, in pixels.
  [[nodiscard]] static float reach(bool isForFingers) { return isForFingers ? 24 : 12; }

 private:
  void drawArrow(std::vector<HandleMark>& marks, int axis, vec3 centre) const;
  void drawRing(std::vector<HandleMark>& marks, int axis, bool isWhole) const;
  void drawRim(std::vector<HandleMark>& marks, float scale) const;
  [[nodiscard]] vec2 onScreen(vec3 direction, vec3 at) const;
  [[nodiscard]] vec3 shiftInPlane(vec2 move) const;
  [[nodiscard]] vec3 shiftAlong(vec3 axis, vec2 move) const;
  [[nodiscard]] float angleAbout(vec3 axis, vec2 from, vec2 to) const;

  Handle handle_;
  Tool tool_;
  Lens lens_;
  bool isForFingers_;
  float radius_;  // pixels
  vec2 middle_;
  vec3 view_;  // towards the viewer
  std::array<vec3, 3> axes_;
};

// The points of a circle, or of an ellipse: the image of the unit circle round Z.
[[nodiscard]] std::vector<vec2> loopOf(const Affine& circle, const Lens& lens);

}  // namespace hatchery

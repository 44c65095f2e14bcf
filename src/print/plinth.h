#pragma once
#include <optional>

#include "print/clay.h"
#include "print/core.h"

namespace hatchery {

// An oval of flagstones on y = 0 and, for a creature that is off the ground, a spire to hold it up.
class Plinth {
 public:
  // Sets the figurine on it. The figurine's own ground is y = 0. `cell` is that of the clay.
  Plinth(Figurine& figurine, float cell, uint32_t variation);

  [[nodiscard]] Box bounds() const;
  void cast(Clay& clay) const;

 private:
  struct Spire {
    vec3 tip;  // just inside the body
    float tipRadius;
    float footRadius;
  };

  void raiseSpire(const Figurine& figurine, vec3 centre, float volume);
  void spreadUnder(std::span<const vec3> points, float margin);
  [[nodiscard]] float rimDistance(vec3 place) const;
  [[nodiscard]] float heightAt(vec3 place) const;
  void castSpire(Clay& clay) const;

  uint32_t variation_;
  float size_;  // the figurine's diagonal
  float cell_;
  float height_;
  vec3 centre_{0};
  vec3 radii_{1};
  std::optional<Spire> spire_;
};

}  // namespace hatchery

#pragma once
#include <optional>

#include "print/clay.h"
#include "print/figurine.h"

namespace hatchery {

struct Oval {
  vec3 centre{0};
  quat turn = kNoTurn;
  vec3 radii{1};  // along its own x and z
};

// An oval of flagstones on y = 0, with a spire for a creature that does not stand on them.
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
  [[nodiscard]] float rimDistance(vec3 place) const;
  [[nodiscard]] float heightAt(vec3 place) const;
  void castSpire(Clay& clay) const;

  uint32_t variation_;
  float size_;  // the figurine's diagonal
  float cell_;
  float height_;
  Oval oval_;
  std::optional<Spire> spire_;
};

}  // namespace hatchery

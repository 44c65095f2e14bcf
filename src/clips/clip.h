#pragma once
#include <string_view>
#include <vector>

#include "base/transform.h"
#include "frame/mote.h"

namespace hatchery {

// One step of a clip, in place.
struct Key {
  std::vector<Affine> pose;  // rest to world, for each node that the vertices name
  std::vector<Mote> motes;
  vec3 root{0};  // how far root motion has carried the creature by now
};

// A seamless loop, with the creature at the origin and facing +Z. A `share` of it runs from 0 to 1
// and then round again, so frame i of any n is at i / n.
struct Clip {
  std::string_view name;
  std::vector<Key> keys;  // kStepSeconds apart; the first follows the last
  vec3 travel{0};         // how far root motion carries the creature in one loop

  [[nodiscard]] float seconds() const;
  // In place. Adding rootAt() to every origin gives root motion.
  void poseAt(float share, std::vector<Affine>& pose) const;
  [[nodiscard]] const std::vector<Mote>& motesAt(float share) const;
  [[nodiscard]] vec3 rootAt(float share) const;
};

// Blends each part of two transforms, which suits those that differ little.
[[nodiscard]] Affine mix(const Affine& from, const Affine& to, float share);

}  // namespace hatchery

#pragma once
#include <initializer_list>

#include "monster/physique.h"

namespace hatchery {

// A direction in degrees: yaw from +Z to the left, then pitch upward.
struct Bearing {
  float yaw = 0;
  float pitch = 0;

  [[nodiscard]] quat turn() const { return yawPitchRoll(radians(yaw), radians(pitch)); }
  [[nodiscard]] vec3 direction() const { return turn() * kForward; }
};

inline constexpr std::array<float, 2> kSides{1, -1};

// The moves that body plans are made of. Each fills the next free slots, while there are any, so a
// plan places what matters most first.
class Planner {
 public:
  Planner(const Draw& draw, std::span<float> values)
      : draw_(draw), values_(values), physique_([&](GeneId name) { return draw.value(name); }) {}

  [[nodiscard]] float gene(GeneId name) const { return draw_.value(name); }
  [[nodiscard]] int count(GeneId name) const { return static_cast<int>(gene(name) + 0.5f); }
  template <class Enum>
  [[nodiscard]] Enum choice(GeneId name) const {
    return static_cast<Enum>(count(name));
  }
  [[nodiscard]] vec3 proportionsOf(Prefab prefab) const { return physique_.proportionsOf(prefab); }
  // A plan's own luck: one value for each name and index.
  [[nodiscard]] float between(GeneId name, float low, float high, int index = 0) const {
    return mix(low, high, draw_.unit(name, index));
  }
  [[nodiscard]] int from(GeneId name, int least, int most, int index = 0) const {
    return least + static_cast<int>(between(name, 0, static_cast<float>(most - least + 1), index));
  }
  [[nodiscard]] Prefab oneOf(GeneId name, std::initializer_list<Prefab> prefabs,
                             int index = 0) const {
    return prefabs.begin()[from(name, 0, static_cast<int>(prefabs.size()) - 1, index)];
  }
  // A factor near 1, the farther from it the more lopsided the monster is.
  [[nodiscard]] float quirk(float amount) const;

  Block place(Prefab prefab, float size, vec3 centre, Bearing bearing = {}, float rollDegrees = 0);
  // Beside `other`, in the direction `way`. A `gap` above 0 is stretched by body.spacing.
  Block join(const Block& other, Bearing way, float gap, Prefab prefab, float size,
             Bearing bearing);
  // Likewise, and lying along that direction.
  Block extend(const Block& other, Bearing way, float gap, Prefab prefab, float size) {
    return join(other, way, gap, prefab, size, way);
  }
  // Sunk in the surface of `host` at `where`, in the host's own axes. It points outward, and then
  // `lean` is added to that direction.
  void embed(const Block& host, Bearing where, Prefab prefab, float size, vec3 lean = vec3(0));

  // Eyes, mouth and horns, as their genes ask.
  void face(const Block& head);
  void mouth(const Block& head);
  void tail(const Block& rump, float pitchDegrees);
  void arms(const Block& chest, float liftDegrees);
  // Spines and sacs along these masses.
  void decorate(std::span<const Block> back);

 private:
  // An eye or a mouth is rolled to lie level with `host`.
  void mount(const Block& host, Prefab prefab, float size, vec3 centre, vec3 direction);
  void eyes(const Block& head);
  void horns(const Block& head);
  // No head is held square.
  [[nodiscard]] float cock(GeneId way, float degrees) const;

  const Draw& draw_;
  std::span<float> values_;
  Physique physique_;
  int filled_ = 0;
};

}  // namespace hatchery

#pragma once
#include "creature/creature.h"

namespace hatchery {

// A posed creature as one mesh, in millimetres.
struct Figurine {
  enum class Role : uint8_t {
    Solid,
    Sheet,
    Rib,  // a solid of a gene group that has sheets, such as a wing's finger
  };
  struct Point {
    vec3 position{0};
    vec3 normal = kUp;
    vec2 uv{0};
    Role role = Role::Solid;
    uint32_t twin = 0;   // the first point of its surface that has its position
    uint32_t shell = 0;  // the same for all the points that triangles join
  };
  struct Patch {
    Material material;
    std::vector<uint32_t> indices;
  };

  std::vector<Point> points;
  std::vector<Patch> patches;

  [[nodiscard]] Box bounds() const;
  // Scales it, and then moves it.
  void place(float scale, vec3 shift);
};

// It stays in metres until it is placed.
[[nodiscard]] Figurine figurineOf(const Creature& creature, std::span<const Affine> pose);

}  // namespace hatchery

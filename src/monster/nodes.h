#pragma once
#include "geometry/lattice.h"
#include "monster/layout.h"

namespace hatchery {

enum class EyePart : uint8_t { Ball, UpperLid, LowerLid };
enum class Jaw : uint8_t { Upper, Lower };
enum class LegBone : uint8_t { Thigh, Shin, Foot };

// What a monster's vertices can be bound to. The first nodes are the points of the flesh's lattice.
struct MonsterNodes {
  std::shared_ptr<const Layout> layout;
  Lattice lattice;
  float scale = 1;  // metres: the side of a cube of the flesh's volume

  // For any point on or near the flesh.
  [[nodiscard]] Influence flesh(vec3 rest) const { return lattice.embed(rest); }

  // Moves rigidly with the middle of a block.
  [[nodiscard]] int blockNode(int block) const { return sizeOf(lattice.points) + block; }
  [[nodiscard]] int eyeNode(int eye, EyePart part) const {
    return blockNode(sizeOf(layout->blocks)) + 3 * eye + static_cast<int>(part);
  }
  [[nodiscard]] int jawNode(int mouth, Jaw jaw) const {
    return eyeNode(sizeOf(layout->eyes), {}) + 2 * mouth + static_cast<int>(jaw);
  }
  [[nodiscard]] int legNode(int leg, LegBone bone) const {
    return jawNode(sizeOf(layout->mouths), {}) + 3 * leg + static_cast<int>(bone);
  }
  // Segment s runs from the tentacle's point s to the next.
  [[nodiscard]] int tentacleNode(int tentacle, int segment) const {
    return legNode(sizeOf(layout->legs), {}) + (Tentacle::kPoints - 1) * tentacle + segment;
  }
  [[nodiscard]] int count() const { return tentacleNode(sizeOf(layout->tentacles), 0); }

 private:
  template <class T>
  static int sizeOf(const std::vector<T>& list) {
    return static_cast<int>(list.size());
  }
};

// The step "nodes". It reads only the layout.
[[nodiscard]] Task<MonsterNodes> findNodes(Build& build);

}  // namespace hatchery

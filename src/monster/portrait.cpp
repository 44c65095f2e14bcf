#include "monster/portrait.h"

namespace hatchery {

Portrait portraitOf(const Layout& layout) {
  constexpr float kRoom = 1.12f;
  Box face;
  vec3 facing{0};
  for (const Block& block : layout.blocks) {
    if (block.prefab != Prefab::Eye && block.prefab != Prefab::Head) continue;
    face.include(block.centre - block.size);
    face.include(block.centre + block.size);
    facing += block.turn * kForward * square(block.size);
  }
  if (face.size().x < 0) return {layout.blocks[0].centre, 2 * layout.blocks[0].size};
  return {face.centre(), kRoom * length(face.size()) / 2, normalizeOr(facing, kForward)};
}

}  // namespace hatchery

#include "monster/portrait.h"

namespace hatchery {

namespace {

bool isNear(const Box& box, const Block& block) {
  return length(block.centre - glm::clamp(block.centre, box.low, box.high)) < block.size;
}

}  // namespace

Portrait portraitOf(const Layout& layout) {
  constexpr float kRoom = 1.32f;
  Box face;
  vec3 facing{0};
  for (const Block& block : layout.blocks) {
    if (block.prefab == Prefab::Mouth && isNear(face, block))
      face.include(block.space().point(kForward));
    if (block.prefab != Prefab::Eye && block.prefab != Prefab::Head) continue;
    face.include(block.centre - block.size);
    face.include(block.centre + block.size);
    facing += block.turn * kForward * (block.size * square(block.size));
  }
  if (face.size().x < 0) return {layout.blocks[0].centre, 2 * layout.blocks[0].size};
  return {face.centre(), kRoom * max(face.size().x, max(face.size().y, face.size().z)) / 2,
          normalizeOr(facing, kForward)};
}

}  // namespace hatchery

#include "monster/portrait.h"

namespace hatchery {

namespace {

// Eyes and mouths on other parts of the body are left out, unless there is no head.
bool belongsToAFace(const Block& block, std::span<const Block> blocks) {
  constexpr float kReach = 2.6f;  // head sizes, which takes in eyes on stalks
  if (block.prefab != Prefab::Eye && block.prefab != Prefab::Mouth)
    return block.prefab == Prefab::Head;
  bool hasHead = false;
  for (const Block& head : blocks) {
    if (head.prefab != Prefab::Head) continue;
    hasHead = true;
    if (length(block.centre - head.centre) <
        (block.prefab == Prefab::Eye ? kReach : 1.5f) * head.size)
      return true;
  }
  return !hasHead;
}

// Cut off by the top of the picture, a mass that stands right over the face would look like a hat.
void includeLoomingMasses(Box& face, std::span<const Block> blocks) {
  const Box bare = face;
  for (const Block& block : blocks) {
    const vec3 offset = block.centre - bare.centre();
    const bool looms = block.centre.y + block.thickness() > bare.high.y &&
                       std::abs(offset.x) < bare.size().x &&
                       std::abs(offset.z) < 1.1f * bare.size().z;
    if (block.isMuscle() && looms) face.include(block.centre + kUp * (0.6f * block.thickness()));
  }
}

}  // namespace

Portrait portraitOf(const Layout& layout) {
  constexpr float kRoom = 1.32f;
  Box face;
  vec3 facing{0};
  for (const Block& block : layout.blocks) {
    if (!belongsToAFace(block, layout.blocks)) continue;
    face.include(block.centre - block.size);
    face.include(block.centre + block.size);
    face.include(block.space().point(kForward));
    facing += block.turn * kForward * (block.size * square(block.size));
  }
  if (face.size().x >= 0) includeLoomingMasses(face, layout.blocks);
  if (face.size().x < 0) return {layout.blocks[0].centre, 2 * layout.blocks[0].size};
  const vec3 size = face.size();
  return {face.centre(), kRoom * max(size.x, max(size.y, 0.8f * size.z)) / 2,
          normalizeOr(facing, kForward)};
}

}  // namespace hatchery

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
  constexpr float kRoom = 1.25f;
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

float portraitRoomOf(const Creature& creature, const Layout& layout) {
  constexpr float kHeadShare = 0.78f;  // of a portrait with no room to spare
  constexpr float kDownToFeet = 0.86f;
  constexpr float kMostHeads = 5;  // head radii across a portrait
  const Viewpoint view = creature.presentation.portrait;
  const Affine toCamera =
      inverse(placed(vec3(0), yawPitchRoll(radians(view.yaw), radians(view.pitch))));
  Box head;
  for (const Part& part : creature.parts) {
    const Mesh& mesh = *creature.surfaces[part.surface].mesh;
    for (uint32_t triangle = 0; part.inPortrait && triangle < part.triangleCount; ++triangle)
      head.include(toCamera.point(
          mesh.vertices[mesh.indices[3 * (part.firstTriangle + triangle)]].position));
  }
  float feet = 0;
  float size = 0;
  for (const Leg& leg : layout.legs) feet = min(feet, toCamera.point(leg.toe).y);
  for (const Block& block : layout.blocks)
    size = max(size, block.prefab == Prefab::Head ? block.size : 0);
  const float wanted = min((head.high.y - feet) / kDownToFeet, kMostHeads * size);
  return max(wanted * kHeadShare / max(head.size().x, head.size().y), 1);
}

}  // namespace hatchery

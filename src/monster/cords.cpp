#include "monster/cords.h"

#include <algorithm>

namespace hatchery {
namespace {

constexpr Stuff kCord{Tissue::Muscle, vec2(-1), 0.35f};

vec3 roundAxis(vec3 axis, float turns) {
  return turnAbout(axis, kTau * turns) * perpendicular(axis);
}

void sculptBundle(Sculpt& sculpt, const Ligament& ligament, uint64_t luck) {
  const float radius = ligament.radius;
  const vec3 axis = normalizeOr(ligament.to - ligament.from, kUp);
  const int cords = unitDraw(luck, 0) < 0.4f ? 3 : 4;
  const float twist = 0.07f * signedDraw(luck, 1);
  for (int cord = 0; cord < cords; ++cord) {
    const float turns = shareOf(cord, cords) + unitDraw(luck, 2);
    const float waist = 0.18f + 0.04f * signedDraw(luck, 3 + cord);
    sculpt.add(
        Strand{ligament.from + roundAxis(axis, turns - twist) * (0.68f * radius),
               (ligament.from + ligament.to) / 2.0f + roundAxis(axis, turns) * (0.56f * radius),
               ligament.to + roundAxis(axis, turns + twist) * (0.68f * radius),
               vec3(0.44f, waist, 0.44f) * radius},
        0.14f * radius, kCord);
  }
}

bool crowdsAFace(const Layout& layout, vec3 point) {
  return std::ranges::any_of(layout.blocks, [&](const Block& block) {
    return (block.prefab == Prefab::Eye || block.prefab == Prefab::Mouth) &&
           length(point - block.centre) < 1.35f * block.radii.x;
  });
}

void sculptStraps(Sculpt& sculpt, const Layout& layout, const Ligament& ligament, uint64_t luck) {
  constexpr int kStraps = 6;
  const Block& a = layout.blocks[ligament.blockA];
  const Block& b = layout.blocks[ligament.blockB];
  const vec3 axis = normalizeOr(b.centre - a.centre, kUp);
  const float thickness = min(a.thickness(), b.thickness());
  for (int strap = 0; strap < kStraps; ++strap) {
    const float turns = shareOf(strap, kStraps) + 0.05f * signedDraw(luck, 10 + strap);
    // Cords from a large mass start nearer to the small one, so that they stay short.
    const auto rootIn = [&](const Block& block, float towards, float skew) {
      const vec3 way = normalize(roundAxis(axis, turns + skew) +
                                 axis * (towards * block.thickness() / thickness));
      return block.centre + way * (0.9f * block.reach(block.centre, way));
    };
    const vec3 from = rootIn(a, 0.5f, 0);
    const vec3 to = rootIn(b, -0.5f, 0.05f * signedDraw(luck, 20 + strap));
    if (length(to - from) < 0.7f * thickness || crowdsAFace(layout, from) ||
        crowdsAFace(layout, to))
      continue;
    sculpt.add(Strand{from, mix(from, to, 0.5f), to, vec3(0.19f, 0.075f, 0.19f) * thickness},
               0.08f * thickness, kCord);
  }
}

}  // namespace

void sculptLigament(Sculpt& sculpt, const Layout& layout, const Ligament& ligament) {
  const Block& a = layout.blocks[ligament.blockA];
  const Block& b = layout.blocks[ligament.blockB];
  const uint64_t luck = a.variation ^ b.variation;
  if (ligament.gap > -0.4f * ligament.radius) sculptBundle(sculpt, ligament, luck);
  const bool isSlender = a.prefab == Prefab::Spindle || b.prefab == Prefab::Spindle;
  if (a.isMuscle() && b.isMuscle() && ligament.gap < (isSlender ? -0.4f : 0.4f) * ligament.radius) {
    sculptStraps(sculpt, layout, ligament, luck);
  }
}

}  // namespace hatchery

#include "monster/cords.h"

namespace hatchery {

void sculptLigament(Sculpt& sculpt, const Layout& layout, const Ligament& ligament) {
  constexpr Stuff kCord{Tissue::Muscle, vec2(-1), 0.35f};
  constexpr int kCords = 3;
  const float radius = ligament.radius;
  if (ligament.gap < -0.4f * radius) return;
  const Block& a = layout.blocks[ligament.blockA];
  const Block& b = layout.blocks[ligament.blockB];
  const uint64_t luck = a.variation ^ b.variation;
  const vec3 axis = normalizeOr(ligament.to - ligament.from, kUp);
  // One cord runs along the top, so that a gap shows from either side.
  const vec3 top = normalizeOr(reject(kUp - kForward * 0.3f, axis), perpendicular(axis)) * radius;
  const float twist = 0.04f * signedDraw(luck, 0);
  const bool isTrunk =
      min(a.thickness(), b.thickness()) > 0.6f * max(a.thickness(), b.thickness()) &&
      a.isMuscle() && b.isMuscle() && a.prefab != Prefab::Spindle && b.prefab != Prefab::Spindle;
  for (int cord = 0; cord < kCords; ++cord) {
    const auto out = [&](float turns, float share) {
      return turnAbout(axis, kTau * (shareOf(cord, kCords) + turns)) * top * share;
    };
    const vec3 middle = (ligament.from + ligament.to) / 2.0f;
    if (cord == 0 && isTrunk) {
      // A belly of muscle carries the line of the back from one great mass into the next.
      const vec3 beyond = axis * (0.25f * radius);
      sculpt.add(Strand{ligament.from - beyond + top * 0.8f, middle + top * 0.95f,
                        ligament.to + beyond + top * 0.8f, vec3(0.64f, 0.42f, 0.64f) * radius},
                 0.2f * radius, {Tissue::Muscle, vec2(0), 0.6f});
      continue;
    }
    const float waist = 0.16f + 0.03f * signedDraw(luck, cord + 1);
    sculpt.add(
        Strand{ligament.from + out(-twist, 0.78f), middle + out(0, 0.68f) - kUp * (0.14f * radius),
               ligament.to + out(twist, 0.78f), vec3(0.44f, waist, 0.44f) * radius},
        0.14f * radius, kCord);
  }
}

}  // namespace hatchery

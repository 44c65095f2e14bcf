#include "monster/cords.h"

namespace hatchery {

void sculptLigament(Sculpt& sculpt, const Layout& layout, const Ligament& ligament) {
  constexpr Stuff kCord{Tissue::Muscle, vec2(-1), 0.35f};
  constexpr int kCords = 3;
  const float radius = ligament.radius;
  if (ligament.gap < -0.4f * radius) return;
  const uint64_t luck =
      layout.blocks[ligament.blockA].variation ^ layout.blocks[ligament.blockB].variation;
  const vec3 axis = normalizeOr(ligament.to - ligament.from, kUp);
  // One cord runs along the top, so that a gap shows from either side.
  const vec3 top = normalizeOr(reject(kUp - kForward * 0.3f, axis), perpendicular(axis)) * radius;
  const float twist = 0.04f * signedDraw(luck, 0);
  for (int cord = 0; cord < kCords; ++cord) {
    const auto out = [&](float turns, float share) {
      return turnAbout(axis, kTau * (shareOf(cord, kCords) + turns)) * top * share;
    };
    sculpt.add(Strand{ligament.from + out(-twist, 0.78f),
                      (ligament.from + ligament.to) / 2.0f + out(0, 0.68f),
                      ligament.to + out(twist, 0.78f), vec3(0.42f, 0.15f, 0.42f) * radius},
               0.12f * radius, kCord);
  }
}

}  // namespace hatchery

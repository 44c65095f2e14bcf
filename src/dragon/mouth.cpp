#include <array>

#include "creature/horn.h"
#include "dragon/head.h"
#include "dragon/steps.h"
#include "dragon/trim.h"

// Teeth, tongue and throat.
namespace hatchery::dragon {
namespace {

constexpr float kFirstToothZ = 0.95f;
constexpr float kLastToothZ = 0.42f;
constexpr float kBuried = 0.018f;

HornParams toothOf(const Fitter& fitter, float length, int joint) {
  return {.length = length + kBuried + 0.15f * length,
          .radius = 0.011f + 0.165f * min(length, 0.1f),
          .fullness = 0.62f,
          .curl = 0.55f + 3.5f * length,
          .thinness = 0.8f,
          .sides = fitter.divisions(4, 6, 10),
          .segments = fitter.divisions(3, 4, 7),
          .strip = stripOf(Trim::Tooth),
          .influence = boundTo(joint)};
}

// Teeth swell and shrink along the row, and the second is a fang.
float toothLength(Build& genes, int tooth, int count, float fang) {
  const float back = shareOf(tooth, count);
  const float swell = 1 + 0.12f * signedDraw(genes.count("skin.variation"), tooth) +
                      0.3f * bump(0.55f, 0.25f, back) - 0.55f * square(back) -
                      (tooth == 2 ? 0.2f : 0);
  return genes["mouth.toothLength"] * (tooth == 1 ? fang : (tooth == 0 ? 0.75f : swell));
}

Mesh upperTeeth(Build& genes, const Fitter& fitter, const Head& head) {
  const int count = genes.count("mouth.teeth");
  const float underbite = genes["mouth.underbite"];
  const float fang = mix(genes["mouth.fang"], 1, smoothstep(0.3f, 0.7f, underbite));
  Mesh teeth;
  for (int index = 0; index < count; ++index) {
    const float usualZ =
        mix(kFirstToothZ + 0.01f, kLastToothZ, portable::pow(shareOf(index, count - 1), 1.1f));
    HornParams tooth = toothOf(fitter, toothLength(genes, index, count, fang), Joints::head());
    tooth.root = head.point(index == 0 ? 0.62f : 1, 0, usualZ) +
                 vec3(-0.004f - tooth.radius * 0.75f, 0.008f + tooth.radius * 0.7f, 0);
    tooth.direction = {0.2f, -1, 0.25f};
    tooth.curlsTowards = {-0.4f, 0, -1};
    append(teeth, buildHorn(tooth));
  }
  head.bend(teeth);
  return teeth;
}

Mesh lowerTeeth(Build& genes, const Fitter& fitter, const Head& head) {
  const int count = genes.count("mouth.teeth");
  const float underbite = genes["mouth.underbite"];
  const float fang = mix(1.3f, genes["mouth.fang"] * 1.15f, smoothstep(0.2f, 0.7f, underbite));
  Mesh teeth;
  for (int index = 0; index < count; ++index) {
    // Half a place behind the upper teeth, so that the rows interlock.
    const float usualZ =
        mix(kFirstToothZ, kLastToothZ,
            (static_cast<float>(index) + (index > 0 ? 0.35f : 0)) / static_cast<float>(count));
    HornParams tooth = toothOf(fitter, 0.88f * toothLength(genes, index, count, fang),
                               fitter.joints().mouth(MouthJoint::Jaw));
    tooth.root = head.jawPoint(index == 0 ? 0.6f : 1, 0, usualZ) +
                 vec3(-0.006f - tooth.radius * 0.85f, -0.008f - tooth.radius * 0.8f, 0);
    tooth.direction = {0.05f + 0.5f * underbite, 1, 0.12f};
    tooth.curlsTowards = {-0.3f, 0, -1};
    append(teeth, buildHorn(tooth));
  }
  return head.hungOnJaw(teeth);
}

// Lies flat in the jaw; its joint lifts the front half when the mouth opens.
Mesh tongue(Build& genes, const Fitter& fitter, const Head& head) {
  const float reach = genes["mouth.tongue"];
  const float tipZ = head.z(0.5f + 0.3f * reach);
  const std::array<vec3, 5> controls{{{0, -0.03f, 0.2f},
                                      {0, 0.012f, mix(0.2f, tipZ, 0.35f)},
                                      {0, 0.004f, mix(0.2f, tipZ, 0.62f)},
                                      {0, -0.012f, mix(0.2f, tipZ, 0.85f)},
                                      {0, 0.018f, tipZ}}};
  const float halfWidth = min(0.56f * head.jawPoint(1, 0, 0.74f).x, 0.062f) / std::sqrt(reach);
  const Influence root = boundTo(fitter.joints().mouth(MouthJoint::Jaw));
  const Influence tip = boundTo(fitter.joints().mouth(MouthJoint::Tongue));
  return head.hungOnJaw(buildTube(
      smoothPath(controls, fitter.divisions(9, 16, 28)),
      {.sides = fitter.divisions(6, 10, 16), .strip = stripOf(Trim::Tongue)}, [&](float along) {
        const float size = portable::pow(1 - along * along, 0.85f);
        return TubeSection{vec2(halfWidth, 0.024f) * size,
                           blend(root, tip, smoothstep(0.25f, 1, along))};
      }));
}

// A pillar of flesh from palate to jaw: the gullet in front, and the corners of the mouth aside.
Mesh throat(const Fitter& fitter, const Head& head) {
  constexpr float kZ = 0.25f;
  const Affine open = pivoted(kJawHinge, turnAbout(kLeft, kGapeAtRest));
  const vec3 top{0, 0.055f, kZ};
  const vec3 bottom = open.point({0, -0.04f, kZ});
  // The ends are rounded off inside skull and jaw.
  const std::array controls{top + kUp * 0.05f,       top,    mix(top, bottom, 0.33f),
                            mix(top, bottom, 0.67f), bottom, bottom - kUp * 0.04f};
  const Profile width{{0, 0.3f}, {0.2f, 1}, {0.5f, 0.96f}, {0.8f, 1}, {1, 0.3f}};
  const Profile depth{{0, 0.05f}, {0.2f, 0.18f}, {0.5f, 0.1f}, {0.8f, 0.18f}, {1, 0.05f}};
  const Influence jaw = boundTo(fitter.joints().mouth(MouthJoint::Jaw));
  const float halfWidth = head.jawPoint(0.9f, 0, 0.3f).x;
  return buildTube(
      smoothPath(controls, fitter.divisions(11, 16, 26)),
      {.up = kForward, .sides = fitter.divisions(10, 16, 24), .strip = stripOf(Trim::Throat)},
      [&](float along) {
        return TubeSection{{halfWidth * width(along), depth(along)},
                           blend(boundTo(Joints::head()), jaw, ramp(0.2f, 0.8f, along))};
      });
}

}  // namespace

Task<Fittings> buildMouth(Build& genes) {
  const Fitter fitter(genes, "mouth");
  const Head head(genes);
  Fittings fittings;
  fitter.addToHeads(fittings.trim, upperTeeth(genes, fitter, head), Symmetry::Paired);
  fitter.addToHeads(fittings.trim, lowerTeeth(genes, fitter, head), Symmetry::Paired);
  fitter.addToHeads(fittings.trim, tongue(genes, fitter, head), Symmetry::Single);
  fitter.addToHeads(fittings.trim, throat(fitter, head), Symmetry::Single);
  co_return fittings;
}

}  // namespace hatchery::dragon

#include "monster/muscles.h"

#include "monster/planner.h"
#include "monster/skulls.h"

namespace hatchery {
namespace {

// Models one block in its own space, where it is a ball of radius 1.
class Modeller {
 public:
  Modeller(Sculpt& sculpt, const Block& block)
      : sculpt_(sculpt), block_(block), space_(block.space()), unit_(block.thickness()) {}

  // Between -1 and 1, and another each time.
  float luck() { return signedDraw(block_.variation, draws_++); }

  void mass(vec3 centre, vec3 radii, float blend, Stuff stuff, quat turn = kNoTurn) {
    const vec3 stretch = glm::abs(glm::conjugate(turn) * block_.radii);
    sculpt_.add(Ellipsoid{space_.point(centre), radii * stretch, block_.turn * turn}, blend * unit_,
                stuff);
  }

  void strand(vec3 from, vec3 through, vec3 to, vec3 radii, Stuff stuff = {}) {
    constexpr float kBlend = 0.035f;
    radii.y *= 1 + 0.1f * luck();
    sculpt_.add(Strand{space_.point(from), space_.point(through), space_.point(to), radii * unit_},
                kBlend * unit_, stuff);
  }

  // Lies over the ball from one direction to another, with its crest at the block's surface.
  void arc(vec3 from, vec3 to, vec3 radii, Stuff stuff = {}, float crest = 1.04f) {
    const float ends = crest - 0.06f - max(radii.x, 0.5f * radii.y);
    const vec3 middle = normalize(normalize(from) + normalize(to));
    strand(normalize(from) * ends, middle * (crest - radii.y), normalize(to) * ends, radii, stuff);
  }

  // A row of vertebrae over the top.
  void spine(int count) {
    for (int index = 0; index < count; ++index) {
      const float angle = mix(-0.95f, 0.95f, shareOf(index, count - 1));
      const vec3 outward{0, portable::cos(angle), portable::sin(angle)};
      const vec3 raked = outward + vec3(0, 0.4f * outward.z, -0.4f * outward.y);
      strand(outward * 0.86f, outward, outward * 0.86f + raked * 0.3f, {0.15f, 0.085f, 0.07f},
             {Tissue::Bone});
      strand(outward * 0.93f - kLeft * 0.2f, outward * 0.95f, outward * 0.93f + kLeft * 0.2f,
             {0.06f, 0.1f, 0.06f}, {Tissue::Bone});
    }
  }

 private:
  Sculpt& sculpt_;
  const Block& block_;
  Affine space_;
  float unit_;
  int draws_ = 0;
};

constexpr Stuff kDeepMuscle{Tissue::Muscle, vec2(0)};

// For a mass whose fibres meet at its top and bottom, where the meeting is hidden.
quat upright() { return turnAbout(kLeft, -kPi / 2); }

// Bellies that twist from one tendon to the other.
void modelSpindle(Modeller& model) {
  constexpr int kBellies = 5;
  const float twist = 0.6f * model.luck();
  model.mass(vec3(0), vec3(0.62f, 0.62f, 0.85f), 0.1f, {});
  for (int belly = 0; belly < kBellies; ++belly) {
    const auto round = [&](float turned, float radius, float z) {
      const float angle = kTau * shareOf(belly, kBellies) + turned;
      return vec3(radius * portable::cos(angle), radius * portable::sin(angle), z);
    };
    const float start = -0.9f + 0.08f * model.luck();
    model.strand(round(-twist, 0.15f, start), round(0, 0.52f, 0), round(twist, 0.15f, 0.9f),
                 {0.2f, 0.52f, 0.2f});
  }
}

// Bellies that fan down from a backbone, as on a bull's shoulders.
void modelHump(Modeller& model) {
  constexpr int kBellies = 4;
  model.mass(vec3(0), vec3(0.86f), 0.1f, kDeepMuscle, upright());
  for (const float side : kSides) {
    for (int belly = 0; belly < kBellies; ++belly) {
      const float along = mix(1.0f, -1.0f, shareOf(belly, kBellies - 1));
      const vec3 top{0.08f * side, 1, 1.15f * along - 0.25f};
      const vec3 bottom{(1 - 0.35f * along * along) * side, -0.62f,
                        0.75f * along + 0.3f + 0.1f * model.luck()};
      model.arc(top, bottom, {0.15f, 0.33f, 0.13f},
                {Tissue::Muscle, vec2(1, belly == 0 ? 0 : 0.8f)});
    }
    for (const float end : kSides)
      model.arc({0.1f * side, -0.25f, end}, {side, 0.2f, 0.55f * end}, {0.2f, 0.32f, 0.12f},
                {Tissue::Muscle, vec2(0, 1)}, 1.02f);
    model.strand({0.12f * side, -0.25f, 0.82f}, {0.28f * side, -0.68f, 0},
                 {0.12f * side, -0.25f, -0.82f}, {0.15f, 0.33f, 0.15f}, kDeepMuscle);
  }
}

void modelRibs(Modeller& model) {
  constexpr int kRibs = 5;
  model.mass(vec3(0), vec3(0.92f, 0.92f, 0.98f), 0.1f, {Tissue::Muscle, vec2(0.4f)}, upright());
  for (const float side : kSides) {
    for (int rib = 0; rib < kRibs; ++rib) {
      const float z = mix(0.62f, -0.62f, shareOf(rib, kRibs - 1));
      const float radius = 0.92f * std::sqrt(1 - z * z);
      const auto at = [&](float x, float y) {
        return vec3(x * side * radius, y * radius, z + 0.12f * y);
      };
      model.strand(at(0.1f, 0.96f), at(0.75f, 0.7f), at(1.02f, 0.05f), {0.08f, 0.095f, 0.11f},
                   {Tissue::Bone});
      model.strand(at(1.02f, 0.05f), at(0.8f, -0.66f), at(0.22f, -0.97f), {0.11f, 0.1f, 0.065f},
                   {Tissue::Bone});
    }
    model.arc({0.2f * side, 0.55f, 1}, {0.2f * side, 0.55f, -1}, {0.12f, 0.26f, 0.12f}, {}, 1.06f);
    for (const float end : kSides) {
      for (const float y : {0.2f, -0.3f})
        model.arc({0.08f * side, y, end}, {side, 1.6f * y, 0.85f * end}, {0.16f, 0.26f, 0.1f},
                  kDeepMuscle, 1.05f);
    }
  }
}

// A belly of sagging rolls, slung in straps of muscle.
void modelPaunch(Modeller& model) {
  const auto askew = [&] { return turnAbout(kForward, 0.22f * model.luck()) * upright(); };
  model.mass({0, -0.2f, 0.03f}, {0.94f, 0.98f, 0.8f}, 0.1f, {Tissue::Hide, vec2(0), 0.2f},
             upright());
  for (const float side : kSides) {
    const vec3 sag{0.4f * side, -0.58f, 0.2f * model.luck()};
    model.mass(sag, {0.68f, 0.86f, 0.4f}, 0.1f, {Tissue::Hide, vec2(0), 0.6f}, askew());
    model.mass({0.2f * side, 0.24f + 0.08f * side, 0.06f}, {0.74f, 0.86f, 0.38f}, 0.04f,
               {Tissue::Hide}, askew());
  }
  model.mass({0, 0.5f, -0.05f}, {0.7f, 0.72f, 0.48f}, 0.04f, {Tissue::Muscle, vec2(0.6f)},
             upright());

  for (const float side : kSides) {
    for (const float z : {-1.2f, -0.35f, 0.45f, 1.5f, 4.0f}) {
      model.arc({0.2f * side, 1, 0.4f * min(z, 1.2f)},
                {side, -0.3f * max(z, 1), z + 0.1f * model.luck()}, {0.17f, 0.25f, 0.07f}, {},
                1.1f);
    }
  }
}

// One gut, wound round and round with kinks in it.
void modelCoil(Modeller& model) {
  constexpr int kLengths = 22;
  constexpr float kTurns = 3.6f;
  const float phase = 3 * model.luck();
  const auto at = [&](int halves) {
    const float along = shareOf(halves, 2 * kLengths);
    const float kink = 0.24f * portable::sin(static_cast<float>(halves) * 0.9f + phase);
    const float fromPole = portable::acos(mix(0.97f, -0.97f, along));
    const float angle = 2 * kTurns * fromPole + phase;
    const float ring = portable::sin(fromPole + kink);
    return vec3(ring * portable::cos(angle), portable::cos(fromPole + kink),
                ring * portable::sin(angle)) *
           0.76f;
  };
  model.mass(vec3(0), vec3(0.8f), 0.1f, kDeepMuscle);
  for (int part = 0; part < kLengths; ++part) {
    model.strand(at(2 * part), at(2 * part + 1), at(2 * part + 2), {0.235f, 0.25f, 0.235f},
                 {Tissue::Gut, vec2(0), 0.8f});
  }
}

using enum Mark;
using enum Pigment;

// clang-format off
// Temple and neck muscles, cheekbones and a forehead. Its lower front is left to a mouth.
constexpr Stroke kHead[] = {
  {Mass,  Deep, {0, 18, 0}, {0, 0, 100}, {}, {82, 70, 88}},
  {Mass,  Deep, {0, -36, -26}, {0, 100, 0}, {}, {62, 60, 54}},
  {Belly, Meat, {20, 66, 52}, {26, 70, -10}, {14, 30, -80}, {10, 26, 14}},
  {Belly, Meat, {52, 56, 44}, {60, 56, -10}, {34, 20, -76}, {10, 26, 14}},
  {Belly, Meat, {74, 34, 26}, {72, 20, -26}, {42, -18, -72}, {10, 22, 14}},
  {Belly, Meat, {62, -20, -5}, {54, -42, -44}, {18, -50, -72}, {14, 24, 14}},
  {Belly, Bone, {60, -2, 62}, {90, 4, 22}, {80, 20, -28}, {12, 11, 9}},
  {Belly, Mask, {0, 26, 80}, {0, 56, 68}, {0, 80, 28}, {15, 19, 10}},
};
// Bands that overlap down a back.
constexpr Stroke kShell[] = {
  {Belly, Hide, {-58, 36, 62}, {0, 70, 64}, {58, 36, 62}, {10, 24, 10}},
  {Belly, Hide, {-80, 46, 26}, {0, 90, 30}, {80, 46, 26}, {11, 27, 11}},
  {Belly, Hide, {-82, 48, -14}, {0, 92, -10}, {82, 48, -14}, {11, 27, 11}},
  {Belly, Hide, {-66, 40, -52}, {0, 76, -50}, {66, 40, -52}, {10, 25, 10}},
};
// clang-format on

}  // namespace

Easel easelOf(const Block& block, Tissue cover) { return {block.space(), block.size, cover}; }

void sculptMuscle(Sculpt& sculpt, Build& build, const Block& block, Tissue cover) {
  constexpr std::array kModels{modelSpindle, modelHump, modelRibs, modelPaunch, modelCoil};
  const Easel easel = easelOf(block, cover);
  if (block.prefab == Prefab::Head) {
    sculptStrokes(sculpt, easel, kHead);
    sculptStrokes(sculpt, easel, crownOf(build.choice<Crown>("face.crown")));
    return;
  }
  Modeller model(sculpt, block);
  kModels[static_cast<size_t>(block.prefab) - 1](model);
  if (block.prefab != Prefab::Hump && block.prefab != Prefab::Ribs) return;
  if (unitDraw(block.variation, 99) < build["flesh.hide"]) {
    sculptStrokes(sculpt, easel, kShell);
  } else {
    model.spine(5);
  }
}

}  // namespace hatchery

#include "monster/muscles.h"

#include "monster/planner.h"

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
    sculpt_.add(Ellipsoid{space_.point(centre), radii * stretch, block_.turn * turn}, blend * unit_, stuff);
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

  void pit(vec3 centre, float radius) {
    sculpt_.carve(Ellipsoid{space_.point(centre), vec3(radius * unit_), block_.turn}, radius * unit_,
                  {Tissue::Pucker, vec2(0), 0});
  }

  // A row of vertebrae over the top.
  void spine(int count) {
    for (int index = 0; index < count; ++index) {
      const float angle = mix(-0.95f, 0.95f, shareOf(index, count - 1));
      const vec3 outward{0, portable::cos(angle), portable::sin(angle)};
      mass(outward * 0.93f, vec3(0.17f, 0.19f, 0.125f), 0.04f, {Tissue::Bone});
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
    model.strand(round(-twist, 0.15f, start), round(0, 0.52f, 0), round(twist, 0.15f, 0.9f), {0.2f, 0.52f, 0.2f});
  }
}

// Bellies that fan down from a backbone, as on a bull's shoulders.
void modelHump(Modeller& model) {
  constexpr int kBellies = 4;
  model.mass(vec3(0), vec3(0.86f), 0.1f, kDeepMuscle);
  for (const float side : kSides) {
    for (int belly = 0; belly < kBellies; ++belly) {
      const float along = mix(1.0f, -1.0f, shareOf(belly, kBellies - 1));
      const vec3 top{0.08f * side, 1, 1.15f * along - 0.25f};
      const vec3 bottom{(1 - 0.35f * along * along) * side, -0.62f, 0.75f * along + 0.3f + 0.1f * model.luck()};
      model.arc(top, bottom, {0.15f, 0.33f, 0.13f});
    }
    model.strand({0.12f * side, -0.25f, 0.82f}, {0.28f * side, -0.68f, 0}, {0.12f * side, -0.25f, -0.82f},
                 {0.15f, 0.33f, 0.15f});
  }
  model.spine(5);
}

void modelRibs(Modeller& model) {
  constexpr int kRibs = 5;
  model.mass(vec3(0), vec3(0.92f, 0.92f, 0.98f), 0.1f, {Tissue::Muscle, vec2(0.4f)});
  for (const float side : kSides) {
    for (int rib = 0; rib < kRibs; ++rib) {
      const float z = mix(0.62f, -0.62f, shareOf(rib, kRibs - 1));
      const float radius = 0.93f * std::sqrt(1 - z * z);
      const auto at = [&](float x, float y) { return vec3(x * side * radius, y * radius, z + 0.12f * y); };
      model.strand(at(0.1f, 0.96f), at(0.75f, 0.7f), at(1.02f, 0.05f), {0.07f, 0.085f, 0.1f}, {Tissue::Bone});
      model.strand(at(1.02f, 0.05f), at(0.8f, -0.66f), at(0.22f, -0.97f), {0.1f, 0.09f, 0.06f}, {Tissue::Bone});
    }
    model.arc({0.2f * side, 0.55f, 1}, {0.2f * side, 0.55f, -1}, {0.12f, 0.26f, 0.12f}, {}, 1.06f);
  }
  model.spine(5);
}

// A belly of sagging rolls, slung in straps of muscle.
void modelPaunch(Modeller& model) {
  const quat upright = turnAbout(kLeft, -kPi / 2);
  model.mass({0, -0.2f, 0.03f}, {1, 0.98f, 0.8f}, 0.1f, {Tissue::Hide}, upright);
  model.mass({0, 0.25f, 0}, {0.92f, 0.93f, 0.5f}, 0.04f, {Tissue::Hide}, upright);
  model.mass({0, 0.5f, -0.05f}, {0.7f, 0.72f, 0.48f}, 0.04f, {Tissue::Muscle, vec2(0.6f)}, upright);
  model.pit({0, -0.28f, 1.02f}, 0.09f);
  for (const float side : kSides) {
    for (const float z : {-0.95f, -0.15f}) {
      model.arc({0.2f * side, 1, 0.4f * z}, {side, -0.4f, z + 0.1f * model.luck()}, {0.17f, 0.25f, 0.07f}, {}, 1.1f);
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
    const float kink = 0.2f * portable::sin(static_cast<float>(halves) * 1.5f + phase);
    const float fromPole = portable::acos(mix(0.97f, -0.97f, along));
    const float angle = 2 * kTurns * fromPole + phase;
    const float ring = portable::sin(fromPole + kink);
    return vec3(ring * portable::cos(angle), ring * portable::sin(angle), portable::cos(fromPole + kink)) * 0.76f;
  };
  model.mass(vec3(0), vec3(0.8f), 0.1f, kDeepMuscle);
  for (int part = 0; part < kLengths; ++part) {
    model.strand(at(2 * part), at(2 * part + 1), at(2 * part + 2), {0.235f, 0.27f, 0.235f}, {Tissue::Gut});
  }
}

// Calm in front, where the face goes, and corded behind.
void modelHead(Modeller& model, Tissue cover) {
  model.mass({0, 0, 0.02f}, vec3(0.96f), 0.1f, {cover, vec2(0.8f, 0)});
  for (const float side : kSides) {
    model.arc({0.22f * side, 0.85f, 0.4f}, {0.15f * side, -0.1f, -1}, {0.1f, 0.3f, 0.14f}, {}, 1.09f);
    model.arc({0.75f * side, 0.6f, 0.3f}, {0.4f * side, -0.1f, -1}, {0.1f, 0.3f, 0.14f}, {}, 1.08f);
    model.arc({side, 0.35f, -0.1f}, {0.5f * side, -0.9f, 0.1f}, {0.13f, 0.34f, 0.16f}, {}, 1.12f);
    model.arc({side, 0, -0.3f}, {0.1f * side, -0.6f, -0.9f}, {0.13f, 0.3f, 0.14f}, {}, 1.06f);
  }
}

}  // namespace

void sculptMuscle(Sculpt& sculpt, const Block& block, Tissue cover) {
  Modeller model(sculpt, block);
  switch (block.prefab) {
    case Prefab::Spindle: return modelSpindle(model);
    case Prefab::Hump: return modelHump(model);
    case Prefab::Ribs: return modelRibs(model);
    case Prefab::Paunch: return modelPaunch(model);
    case Prefab::Coil: return modelCoil(model);
    default: return modelHead(model, cover);
  }
}

void sculptLigament(Sculpt& sculpt, const Ligament& ligament, uint64_t variation) {
  const float radius = ligament.radius;
  if (ligament.gap < -0.4f * radius) return;
  const vec3 axis = normalizeOr(ligament.to - ligament.from, kUp);
  const int cords = unitDraw(variation, 0) < 0.5f ? 3 : 4;
  const float twist = 0.45f * signedDraw(variation, 1);
  for (int cord = 0; cord < cords; ++cord) {
    const auto aside = [&](float turned) {
      return turnAbout(axis, kTau * (shareOf(cord, cords) + unitDraw(variation, 2)) + turned) *
             perpendicular(axis) * radius;
    };
    const float waist = 0.17f + 0.04f * signedDraw(variation, 3 + cord);
    sculpt.add(Strand{ligament.from + aside(-twist) * 0.68f,
                      (ligament.from + ligament.to) / 2.0f + aside(0) * 0.56f,
                      ligament.to + aside(twist) * 0.68f, vec3(0.42f, waist, 0.42f) * radius},
               0.14f * radius, {Tissue::Muscle, vec2(-1), 0.35f});
  }
}

}  // namespace hatchery

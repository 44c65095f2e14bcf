#include <array>

#include "dragon/genes.h"
#include "dragon/steps.h"
#include "dragon/web.h"

namespace hatchery::dragon {
namespace {

class Tip {
 public:
  explicit Tip(Build& genes) : fitter_(genes, "tail"), size_(genes["tail.tipSize"]) {}

  Fittings fit(TailTip style) {
    switch (style) {
      case TailTip::Point:
        addPoint();
        break;
      case TailTip::Spade:
        addSpade();
        break;
      case TailTip::Fan:
        addFan();
        break;
      case TailTip::Fork:
        addFork();
        break;
      case TailTip::Club:
        addClub();
        break;
      case TailTip::Tuft:
        addTuft();
        break;
    }
    Fittings fittings;
    fitter_.addToTrunk(fittings.trim, finery_.trim, Symmetry::Single);
    fitter_.addToTrunk(fittings.webbing, finery_.webbing, Symmetry::Single);
    return fittings;
  }

 private:
  // Grows from `before` the tip, `angle` radians off the tail's line towards `away`.
  [[nodiscard]] HornParams shoot(float before, vec3 away, float angle, float length,
                                 Trim trim) const {
    const float z = fitter_.torso().tipZ() + before;
    return {.root = kForward * z,
            .direction = away * portable::sin(angle) - kForward * portable::cos(angle),
            .curlsTowards = -kForward - away * 0.1f,
            .length = length * size_,
            .sides = fitter_.divisions(5, 8, 12),
            .segments = fitter_.divisions(5, 9, 14),
            .strip = stripOf(trim),
            .influence = fitter_.torso().influence(z)};
  }

  // A solid of revolution round the tail's line, squashed sideways.
  void addLobe(float from, float to, const Profile& radius, float thinness, Strip strip) {
    const float tipZ = fitter_.torso().tipZ();
    const std::array<vec3, 2> ends{kForward * (tipZ + from * size_),
                                   kForward * (tipZ + to * size_)};
    append(finery_.trim,
           buildTube(smoothPath(ends, fitter_.divisions(11, 21, 31)),
                     {.sides = fitter_.divisions(8, 12, 16), .strip = strip}, [&](float along) {
                       return TubeSection{
                           vec2(thinness, 1) * (radius(along) * size_),
                           fitter_.torso().influence(mix(ends[0].z, ends[1].z, along))};
                     }));
  }

  void addPoint() {
    HornParams sting = shoot(0.15f, kUp, 0, 0.6f, Trim::Spike);
    sting.radius = 0.07f;
    sting.curlsTowards = kUp;
    finery_.add(sting);
  }

  void addSpade() {
    addLobe(0.12f, -0.85f,
            {{0, 0.04f}, {0.1f, 0.2f}, {0.2f, 0.27f}, {0.5f, 0.19f}, {0.8f, 0.055f}, {1, 0}}, 0.2f,
            stripOf(Trim::Crest));
    for (const vec3 away : {kUp, -kUp}) {
      HornParams barb = shoot(-0.16f * size_, away, 1.75f, 0.48f, Trim::Crest);
      barb.curlsTowards = kForward;
      barb.radius = 0.15f * size_;
      barb.thinness = 0.3f;
      barb.curl = 1.1f;
      finery_.add(barb);
    }
  }

  void addFan() {
    constexpr int kRays = 7;
    std::array<HornParams, kRays> rays;
    for (int index = 0; index < kRays; ++index) {
      const float aside = 2 * shareOf(index, kRays - 1) - 1;
      rays[index] = shoot(0.08f + 0.3f * std::abs(aside), aside < 0 ? -kUp : kUp, std::abs(aside),
                          0.8f + 0.3f * square(aside), Trim::Ray);
      rays[index].radius = 0.032f;
      rays[index].curl = 0.5f * std::abs(aside);
    }
    finery_.addFan(rays, {.reach = 0.92f,
                          .scallop = 0.35f,
                          .columns = fitter_.divisions(3, 5, 8),
                          .rows = fitter_.divisions(4, 6, 10)});
  }

  void addFork() {
    for (int pair = 0; pair < 3; ++pair) {
      const auto back = static_cast<float>(pair);
      for (const vec3 away : {kUp, -kUp}) {
        HornParams tine = shoot(0.06f + 0.28f * back, away, 0.65f + 0.15f * back,
                                0.85f - 0.22f * back, Trim::Spike);
        tine.radius = 0.13f * tine.length;
        tine.thinness = 0.55f;
        finery_.add(tine);
      }
    }
  }

  void addClub() {
    Strip scales = stripOf(Trim::Arm);
    scales.lastV = 0.16f;
    addLobe(0.6f, -0.25f, {{0, 0.05f}, {0.3f, 0.19f}, {0.6f, 0.27f}, {0.85f, 0.2f}, {1, 0}}, 1,
            scales);
    constexpr int kSpikes = 9;
    for (int index = 0; index < kSpikes; ++index) {
      const float along = shareOf(index, kSpikes - 1);
      const vec3 away = turnAbout(kForward, 2.4f * static_cast<float>(index)) * kUp;
      HornParams spike =
          shoot(mix(0.25f, 0, along) * size_, away, mix(1.6f, 0.5f, along), 0.56f, Trim::Spike);
      spike.radius = 0.13f * size_;
      spike.curl = 0.35f;
      finery_.add(spike);
    }
  }

  void addTuft() {
    constexpr int kLocks = 11;
    for (int index = 0; index < kLocks; ++index) {
      const float outer = shareOf(index, kLocks - 1);
      const vec3 away = turnAbout(kForward, 2.4f * static_cast<float>(index)) * kUp;
      const HornParams lock = shoot(0.08f + 0.45f * outer, away, 0.15f + 0.75f * outer,
                                    1.05f - 0.4f * outer, Trim::Mane);
      finery_.add(asLock(lock, 0.12f));
    }
  }

  Fitter fitter_;
  float size_;
  Finery finery_;
};

}  // namespace

Task<Fittings> buildTailTip(Build& genes) {
  co_return Tip(genes).fit(genes.choice<TailTip>("tail.tip"));
}

}  // namespace hatchery::dragon

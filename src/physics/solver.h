#pragma once
#include "physics/lanes.h"
#include "physics/schedule.h"

namespace hatchery {

// A body's springs and signed volumes, solved once each in a substep: small-step XPBD (Macklin et
// al. 2019, "Small Steps in Physics Simulation"), which needs no stored multipliers.
class Solver {
 public:
  Solver(const SoftBody& rest, float substepSeconds);

  // Multiplies the compliance of every spring.
  void setSoftness(float softness);

  // `particles` has one spare entry after the body's own, which empty lanes use.
  void solve(Particle* particles) const;

 private:
  // Places are byte offsets, which saves a shift on every access.
  using Places = std::array<uint32_t, 4>;

  struct SpringTerms {
    Float4 restLength;
    Float4 shareA;  // of the error that each end corrects
    Float4 shareB;
  };
  struct SpringMakeup {
    Float4 inverseMassA;
    Float4 inverseMassB;
    Float4 slack;  // compliance over the square of a substep
  };
  struct Volumes {
    Float4 restVolume;
    Float4 slack;
    Places corners;
  };
  struct PassSize {
    uint32_t registers;
    uint32_t volumes;
    uint32_t springs;
  };

  void addVolumes(const SoftBody& rest, const Pass& pass, const LaneConstraints<4>& four);
  void addSprings(const SoftBody& rest, const LaneItems& springs, const LaneItems& firstEnds);
  static void solveSprings(Particle4& a, Particle4& b, const SpringTerms& terms);

  float slackScale_;
  float softness_ = 0;
  std::vector<PassSize> passes_;
  std::vector<Places> registers_;
  std::vector<Volumes> volumes_;
  std::vector<std::array<uint32_t, 2>> springRegisters_;
  std::vector<std::array<Places, 2>> looseEnds_;
  // For the springs of every pass, and then the loose ones.
  std::vector<SpringTerms> springTerms_;
  std::vector<SpringMakeup> springMakeup_;
};

}  // namespace hatchery

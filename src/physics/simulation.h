#pragma once
#include "physics/world.h"

namespace hatchery {

// One soft body alone under gravity, on the ground y = 0.
class Simulation {
 public:
  explicit Simulation(const SoftBody& rest);

  // Advances in fixed steps, and keeps what is left over for the next call. Rigid constraints that
  // contradict each other can overflow: that fails, and the body is at rest where it was.
  [[nodiscard]] std::optional<Failure> step(double seconds);

  [[nodiscard]] std::vector<vec3> positions() const;
  // Puts the particles there, at rest. A failure changes nothing.
  [[nodiscard]] std::optional<Failure> setPositions(std::span<const double> xyz);

 private:
  World world_;
  Body& body_;
  double stepsOwed_ = 0;
};

}  // namespace hatchery

#include "physics/simulation.h"

#include "physics/body.h"

namespace hatchery {
namespace {

constexpr double kLongestCallSeconds = 3600;

// So that a time such as 1 / 60, rounded down by its caller, still makes a whole step.
constexpr double kStepTolerance = 1e-6;

}  // namespace

Simulation::Simulation(const SoftBody& rest) : world_(rest.substeps), body_(world_.add(rest)) {}

std::optional<Failure> Simulation::step(double seconds) {
  if (!(seconds >= 0 && seconds <= kLongestCallSeconds)) {
    return Failure{"a step must be from 0 to 3600 seconds"};
  }
  stepsOwed_ += seconds * kStepsPerSecond;
  const std::vector<vec3> before = positions();
  while (stepsOwed_ >= 1 - kStepTolerance) {
    world_.step();
    stepsOwed_ -= 1;
  }
  for (uint32_t i = 0; i < body_.size(); ++i) {
    if (std::isfinite(dot(body_.position(i), vec3(1)))) continue;
    body_.place(before);
    return Failure{"the body flew apart at particle " + std::to_string(i) +
                   ", and was put back; give its constraints some compliance"};
  }
  return {};
}

std::vector<vec3> Simulation::positions() const {
  std::vector<vec3> positions(body_.size());
  for (uint32_t i = 0; i < body_.size(); ++i) positions[i] = body_.position(i);
  return positions;
}

std::optional<Failure> Simulation::setPositions(std::span<const double> xyz) {
  if (xyz.size() != size_t{3} * body_.size()) {
    return Failure{"positions has " + std::to_string(xyz.size()) + " entries but needs " +
                   std::to_string(3 * body_.size())};
  }
  const Result<std::vector<vec3>> positions = readPositions(xyz);
  if (!positions) return positions.failure();
  body_.place(*positions);
  return {};
}

}  // namespace hatchery

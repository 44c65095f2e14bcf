#pragma once
#include <optional>
#include <string>

#include "base/result.h"
#include "genome/genome.h"
#include "motion/steering.h"

namespace hatchery {

inline constexpr int kLongestWalkSeconds = 600;

struct WalkOptions {
  vec2 goal{0};                // x and z
  std::optional<Drive> drive;  // in place of the creature's own
  float seconds = 20;          // up to kLongestWalkSeconds
};

// CSV of a walk from the origin, measured on the simulated body: a heading, and then a row for
// each step, with time, body_x, body_y, body_z, legs_x, legs_z and feet_down.
[[nodiscard]] Result<std::string> walkReport(const Genome& genome, const WalkOptions& options);

}  // namespace hatchery

#pragma once
#include <string>
#include <vector>

#include "base/result.h"
#include "genome/gene.h"

// A gene's value is a whole number of its steps, so it prints and parses exactly.
namespace hatchery {

struct StepRange {
  int32_t least = 0;
  int32_t most = 0;
};

[[nodiscard]] StepRange stepRange(const Gene& gene);
[[nodiscard]] std::vector<std::string_view> choiceNames(const Gene& gene);  // empty for a number

[[nodiscard]] float valueOfSteps(const Gene& gene, int32_t steps);
[[nodiscard]] int32_t nearestSteps(const Gene& gene, float value);  // within the gene's range

// A choice's name, or a decimal number with no trailing zeros.
[[nodiscard]] std::string printValue(const Gene& gene, int32_t steps);

// A failure says what the gene takes, and reads on from its name: "must be ...".
[[nodiscard]] Result<int32_t> parseValue(const Gene& gene, std::string_view text);

}  // namespace hatchery

#pragma once
#include <string>
#include <vector>

#include "genome/gene.h"

namespace hatchery {

// A line for each mistake in a table. Every kind's tests expect none.
[[nodiscard]] std::vector<std::string> validateTable(const GeneTable& table);

}  // namespace hatchery

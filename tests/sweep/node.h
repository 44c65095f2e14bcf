#pragma once
#include <cstdio>
#include <cstdlib>

#include "genome/link.h"

namespace hatchery::sweep {

// What a script in this folder prints. The link travels in the environment, where no shell reads
// it.
inline std::string runInNode(const std::string& script, const Genome& genome) {
  setenv("HATCHERY_LINK", printLink(genome).c_str(), 1);
  std::FILE* node = popen(("node tests/sweep/" + script).c_str(), "r");
  if (node == nullptr) return {};
  std::string report;
  for (int c = std::fgetc(node); c != EOF; c = std::fgetc(node)) report += static_cast<char>(c);
  pclose(node);
  return report;
}

}  // namespace hatchery::sweep

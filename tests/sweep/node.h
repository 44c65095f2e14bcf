#pragma once
#include <cstdio>
#include <cstdlib>

#include "genome/link.h"

namespace hatchery::sweep {

inline std::string outputOf(const std::string& command) {
  std::FILE* pipe = popen(command.c_str(), "r");
  if (pipe == nullptr) return {};
  std::string report;
  for (int c = std::fgetc(pipe); c != EOF; c = std::fgetc(pipe)) report += static_cast<char>(c);
  pclose(pipe);
  return report;
}

// What a script in this folder prints. The link travels in the environment, where no shell reads
// it.
inline std::string runInNode(const std::string& script, const Genome& genome) {
  setenv("HATCHERY_LINK", printLink(genome).c_str(), 1);
  return outputOf("node tests/sweep/" + script);
}

}  // namespace hatchery::sweep

#pragma once
#include "sprite/options.h"

namespace hatchery::cli {

inline constexpr int kMostVariants = 10'000;

struct RecolourArguments {
  std::vector<std::string> inputs;
  std::string output;
  SpriteOptions options;
  int count = 0;  // 0 for one variant that keeps its input's name
  bool printsPalette = false;
};

// Reads and checks every input before it writes anything.
void recolourFiles(const RecolourArguments& arguments);

}  // namespace hatchery::cli

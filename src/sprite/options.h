#pragma once
#include <string>

#include "genome/link.h"
#include "paint/recolour.h"

namespace hatchery {

inline constexpr int kMostSpriteScale = 16;

// As the user gave them: the same on the page, in JavaScript and on the command line.
struct SpriteOptions {
  std::string mode = "perceptual";
  std::optional<double> hue;  // degrees
  std::optional<std::string> seed;
  std::optional<double> shift;  // degrees added to what the seed draws
  bool tint = false;
  std::vector<std::string> locks;      // #rrggbb
  std::vector<std::string> rampLocks;  // likewise
  double scale = 1;
  bool keepType = false;  // RGB stays RGB, even where indices would be smaller
};

struct SpriteJob {
  Recipe recipe;
  int scale = 1;
  bool keepsType = false;
};

Result<SpriteJob> readSpriteOptions(const SpriteOptions& options, const LinkContext& context);

// The seed of a family's `number`th variant, counted from 1.
[[nodiscard]] std::string variantSeed(std::string_view family, int number);

// Nothing unless the text is #rrggbb.
[[nodiscard]] std::optional<Rgb16> readHexColour(std::string_view text);
[[nodiscard]] std::string printHexColour(Rgb16 colour);

}  // namespace hatchery

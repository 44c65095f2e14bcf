#include "sprite/options.h"

#include <algorithm>
#include <array>

#include "genome/text.h"

namespace hatchery {
namespace {

// In the order of RecolourMode.
constexpr std::array<std::string_view, 4> kModes{"perceptual", "replace", "rotate", "random"};

// `moss-3` is the third of the family `moss`, so that a numbered set is spread round the hues.
VariantSeed splitSeed(std::string_view seed) {
  constexpr size_t kMostDigits = 9;
  const size_t dash = seed.rfind('-');
  const std::string_view digits = dash == std::string_view::npos ? "" : seed.substr(dash + 1);
  if (digits.empty() || digits.size() > kMostDigits || digits[0] == '0' ||
      !std::ranges::all_of(digits, isDigit)) {
    return {hashText(seed), 0};
  }
  uint32_t number = 0;
  for (const char digit : digits) number = number * 10 + (digit - '0');
  return {hashText(seed.substr(0, dash)), number};
}

std::optional<Failure> readColours(const std::vector<std::string>& texts,
                                   std::vector<Rgb16>& colours) {
  for (const std::string& text : texts) {
    const std::optional<Rgb16> colour = readHexColour(text);
    if (!colour) return Failure{"a colour to lock must be #rrggbb, not " + quote(text)};
    colours.push_back(*colour);
  }
  return {};
}

std::optional<Failure> readHue(const SpriteOptions& options, Recipe& recipe) {
  constexpr double kMostDegrees = 1e6;
  if (options.hue && options.seed) return Failure{"give a hue or a seed, not both"};
  if (!options.hue && !options.seed) return Failure{"give a hue or a seed"};
  if (options.hue && options.shift) return Failure{"a shift goes with a seed, not with a hue"};
  if (options.hue && recipe.mode == RecolourMode::Random) {
    return Failure{"the random mode takes a seed, not a hue"};
  }
  const double angle = options.hue.value_or(options.shift.value_or(0));
  if (!(std::abs(angle) <= kMostDegrees)) {
    return Failure{std::string(options.hue ? "the hue" : "the shift") +
                   " must be a number of degrees, up to a million either way"};
  }
  recipe.hue = static_cast<float>(angle - 360 * std::floor(angle / 360));
  if (recipe.hue == 360) recipe.hue = 0;
  return {};
}

}  // namespace

Result<SpriteJob> readSpriteOptions(const SpriteOptions& options, const LinkContext& context) {
  const auto mode = std::ranges::find(kModes, options.mode);
  if (mode == kModes.end()) {
    return Failure{"the mode must be perceptual, replace, rotate or random, not " +
                   quote(options.mode)};
  }
  Recipe recipe{.mode = static_cast<RecolourMode>(mode - kModes.begin()), .tints = options.tint};
  if (auto failure = readHue(options, recipe)) return *failure;
  if (auto failure = readColours(options.locks, recipe.locks)) return *failure;
  if (auto failure = readColours(options.rampLocks, recipe.rampLocks)) return *failure;
  if (options.seed) {
    const Result<Genome> spelt = readSeed(*options.seed, context.tables[0]->kind, context).strict();
    if (!spelt) return spelt.failure();
    recipe.seed = splitSeed(spelt->seed);
  }
  if (!(options.scale >= 1 && options.scale <= kMostSpriteScale) ||
      options.scale != std::floor(options.scale)) {
    return Failure{"the scale must be a whole number from 1 to " +
                   std::to_string(kMostSpriteScale)};
  }
  return SpriteJob{std::move(recipe), static_cast<int>(options.scale), options.keepType};
}

std::string variantSeed(std::string_view family, int number) {
  return concatenate({trim(family), "-", std::to_string(number)});
}

std::optional<Rgb16> readHexColour(std::string_view text) {
  if (text.size() != 7 || text[0] != '#' ||
      std::ranges::any_of(text.substr(1), [](char c) { return hexDigit(c) < 0; })) {
    return {};
  }
  const auto byteAt = [&](size_t at) { return hexDigit(text[at]) * 16 + hexDigit(text[at + 1]); };
  return Rgb16::ofLevels(byteAt(1), byteAt(3), byteAt(5), Rgb16::kByteStep);
}

std::string printHexColour(Rgb16 colour) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  const Rgb16 rounded = colour.rounded();
  std::string text = "#";
  for (const int word : {rounded.r, rounded.g, rounded.b}) {
    text += {kDigits[word >> 12], kDigits[word & 15]};
  }
  return text;
}

}  // namespace hatchery

#pragma once
#include "io/stored_png.h"
#include "sprite/options.h"

// From PNG to PNG. Each failure's message is a phrase to follow the file's name.
namespace hatchery {

Result<StoredPng> readSprite(std::span<const uint8_t> bytes);

// Gathers the colours that show in pictures which are to share one mapping.
class PaletteSurvey {
 public:
  void add(const StoredPng& sprite);
  [[nodiscard]] SpritePalette palette() const { return {tally_, keys_}; }

 private:
  void addIndexed(const StoredPng& sprite);
  void addKey(Rgb16 key);

  ColourTally tally_;
  std::vector<Rgb16> keys_;
};

// Why a sprite cannot be enlarged so many times, if it cannot.
[[nodiscard]] std::optional<Failure> checkScale(const PngLayout& layout, int scale);

// One variant, of any of the pictures that were surveyed. The palette must outlive it.
class SpriteVariant {
 public:
  SpriteVariant(const SpritePalette& palette, SpriteJob job)
      : palette_(palette), job_(std::move(job)) {}

  Result<std::vector<uint8_t>> of(const StoredPng& sprite);

 private:
  const Recolouring& recolouring(int step);

  const SpritePalette& palette_;
  SpriteJob job_;
  std::map<int, Recolouring> byStep_;
};

// JSON: the count of colours, and each ramp with its swatches.
[[nodiscard]] std::string paletteReport(const SpritePalette& palette);

}  // namespace hatchery

#include "export/gif_palette.h"

#include "io/gif.h"

namespace hatchery {
namespace {

bool isShown(Rgba8 pixel) { return pixel.a >= 128; }

vec3 levelsOf(Rgba8 colour) { return {colour.r, colour.g, colour.b}; }

// Bayer's matrix.
float thresholdAt(int x, int y) {
  constexpr int kRanks[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
  return shareOf(2 * kRanks[y % 4][x % 4] + 1, 32);
}

}  // namespace

GifPalette::GifPalette(std::span<const Image> samples, std::optional<Rgba8> ground)
    : ground_(ground) {
  ColourCensus census;
  census.add({});  // so that there is one colour even if nothing shows
  for (const Image& sample : samples) {
    for (const Rgba8 pixel : sample.pixels) {
      if (isShown(pixel)) census.add(pixel);
    }
  }
  shades_ = shadesOf(census.points(), GifWriter::kMostColours - 1);
  for (const vec3 shade : shades_) colours_.push_back(colourOf(shade));
  if (ground) colours_.push_back(*ground);
}

uint8_t GifPalette::indexOf(Rgba8 pixel, float threshold) {
  if (!isShown(pixel)) return GifWriter::kClear;
  if (pixel == ground_) return static_cast<uint8_t>(shades_.size());
  Pair& pair = pairs_[ColourCensus::binOf(pixel)];
  if (!pair.isKnown) {
    constexpr float kOvershoot = 3;
    const vec3 point = oklabOf(pixel);
    pair = {.nearest = static_cast<uint8_t>(nearestShade(shades_, point)), .isKnown = true};
    const vec3 miss = point - shades_[pair.nearest];
    pair.beyond = static_cast<uint8_t>(nearestShade(shades_, point + miss * kOvershoot));
  }
  const vec3 from = levelsOf(colours_[pair.nearest]);
  const vec3 way = levelsOf(colours_[pair.beyond]) - from;
  return dot(levelsOf(pixel) - from, way) > threshold * dot(way, way) ? pair.beyond : pair.nearest;
}

std::vector<uint8_t> GifPalette::indicesOf(const Image& frame) {
  std::vector<uint8_t> indices;
  indices.reserve(frame.pixels.size());
  for (int y = 0; y < frame.height; ++y) {
    for (int x = 0; x < frame.width; ++x) {
      indices.push_back(indexOf(frame.at(x, y), thresholdAt(x, y)));
    }
  }
  return indices;
}

}  // namespace hatchery

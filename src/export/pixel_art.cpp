#include "export/pixel_art.h"

#include <algorithm>
#include <array>

#include "export/shades.h"

namespace hatchery {
namespace {

// Oklab is stretched so that a patch of another hue wins a shade sooner than one more grey level.
constexpr vec3 kStretch{1, 1.7f, 1.7f};
constexpr int kNothing = -1;
constexpr int kEyeSay = 30;  // pixels' worth, in the choice of the palette

// Shades by pixel.
struct Cells {
  int width = 0;
  int height = 0;
  std::vector<int> shades;

  [[nodiscard]] int at(int x, int y) const {
    const bool isInside = x >= 0 && y >= 0 && x < width && y < height;
    return isInside ? shades[static_cast<size_t>(y) * width + x] : kNothing;
  }
  [[nodiscard]] std::array<int, 4> beside(int x, int y) const {
    return {at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)};
  }
};

// A pixel that stands alone in its shade joins a neighbour that is nearly as good for it.
int settled(const Cells& cells, int x, int y, std::span<const vec3> shades, vec3 wanted) {
  constexpr float kMostHarm = 0.1f;
  const int own = cells.at(x, y);
  const std::array<int, 4> neighbours = cells.beside(x, y);
  if (std::ranges::count(neighbours, own) > 0) return own;
  int best = own;
  float least = length(shades[own] - wanted) + kMostHarm;
  for (const int shade : neighbours) {
    if (shade == kNothing) continue;
    const float gap = length(shades[shade] - wanted);
    if (gap < least) best = shade;
    least = min(least, gap);
  }
  return best;
}

}  // namespace

Image posterised(Image picture, int colours) {
  ColourCensus census;
  for (const Rgba8 pixel : picture.pixels) census.add(pixel);
  const std::vector<vec3> shades = shadesOf(census.points(), colours);
  for (Rgba8& pixel : picture.pixels) {
    pixel = pixel.a < 128 ? Rgba8{} : colourOf(shades[nearestShade(shades, oklabOf(pixel))]);
  }
  return picture;
}

PixelArtist::PixelArtist(std::span<const Rough> samples, int colours) {
  std::vector<float> lightnesses;
  vec3 sum{0};
  for (const Rough& sample : samples) {
    for (const Rough::Pixel& pixel : sample.pixels) {
      if (!pixel.isSolid) continue;
      lightnesses.push_back(pixel.oklab.x);
      sum += pixel.oklab;
    }
  }
  if (lightnesses.empty()) lightnesses = {middle_};
  std::ranges::sort(lightnesses);
  constexpr float kLeastRange = 0.1f;
  middle_ = lightnesses[lightnesses.size() / 2];
  darkest_ = min(lightnesses[lightnesses.size() / 25], middle_ - kLeastRange);
  lightest_ = max(lightnesses[lightnesses.size() * 97 / 100], middle_ + kLeastRange);
  const vec3 mean = sum / static_cast<float>(lightnesses.size());
  outline_ = colourOf({0.18f, 0.25f * mean.y + 0.012f, 0.25f * mean.z - 0.022f});

  ColourCensus census;
  census.add(outline_);
  for (const Rough& sample : samples) {
    for (const Rough::Pixel& pixel : sample.pixels) {
      if (!pixel.isSolid) continue;
      const Rgba8 colour = colourOf(graded(pixel));
      for (int say = 0; say < (pixel.isEye ? kEyeSay : 1); ++say) census.add(colour);
    }
  }
  std::vector<vec4> points = census.points();
  for (vec4& point : points) point *= vec4(kStretch, 1);
  shades_ = shadesOf(points, colours - 1);
  shades_.push_back(oklabOf(outline_) * kStretch);
}

// A small sprite needs more light and colour than the picture that it was taken from, and an artist
// turns its shadows cool and its lights warm.
vec3 PixelArtist::graded(const Rough::Pixel& pixel) const {
  constexpr vec2 kWarmth{-0.008f, 0.03f};
  constexpr float kLineDepth = 0.62f;
  const float middle = mix(middle_, 0.6f, 0.42f);
  const float own = pixel.oklab.x;
  float lightness = own < middle_ ? middle - (middle - mix(darkest_, 0.3f, 0.6f)) *
                                                 (middle_ - own) / (middle_ - darkest_)
                                  : middle + (mix(lightest_, 0.85f, 0.55f) - middle) *
                                                 (own - middle_) / (lightest_ - middle_);
  lightness = clamp(lightness, 0.2f, 0.97f);
  vec2 tint =
      vec2(pixel.oklab.y, pixel.oklab.z) * clamp(1.05f * lightness / max(own, 0.1f), 1, 1.3f);
  if (pixel.isBehindAnEdge && !pixel.isEye) {
    lightness = min(lightness * kLineDepth, 0.4f);
    tint *= 0.75f;
  }
  return {lightness, tint + kWarmth * clamp((lightness - middle) / 0.35f, -1, 0.6f)};
}

Image PixelArtist::finish(const Rough& rough) const {
  Cells cells{rough.width, rough.height};
  for (const Rough::Pixel& pixel : rough.pixels) {
    cells.shades.push_back(pixel.isSolid ? nearestShade(shades_, graded(pixel) * kStretch)
                                         : kNothing);
  }
  Image art(rough.width, rough.height);
  for (int y = 0; y < art.height; ++y) {
    for (int x = 0; x < art.width; ++x) {
      const size_t at = static_cast<size_t>(y) * art.width + x;
      const Rough::Pixel& pixel = rough.pixels[at];
      if (!pixel.isSolid) {
        if (std::ranges::max(cells.beside(x, y)) != kNothing) art.at(x, y) = outline_;
        continue;
      }
      if (!pixel.isEye) cells.shades[at] = settled(cells, x, y, shades_, graded(pixel) * kStretch);
      const bool isInk = cells.shades[at] + 1 == std::ssize(shades_);
      art.at(x, y) = isInk ? outline_ : colourOf(shades_[cells.shades[at]] / kStretch);
    }
  }
  return art;
}

}  // namespace hatchery

#include "paint/sprite_palette.h"

#include <algorithm>

#include "base/order.h"
#include "paint/stored_colour.h"

namespace hatchery {
namespace {

constexpr int kDegrees = SpritePalette::kDegrees;
constexpr float kGreyChroma = 0.02f;  // below this a hue can hardly be seen

using Circle = std::array<float, kDegrees>;

// How thickly colours lie round the hue circle. A colour counts by the root of its pixels, so that
// two red eyes still make a hill.
Circle densityOf(std::span<const Swatch> swatches, std::span<const Oklch> colours) {
  constexpr float kReach = 26;  // degrees
  constexpr float kTail =
      1e-4f;  // reaches all round, so that an empty stretch has one lowest point
  Circle weights{};
  for (size_t i = 0; i < colours.size(); ++i) {
    if (colours[i].chroma < kGreyChroma) continue;
    weights[static_cast<int>(colours[i].hue) % kDegrees] +=
        std::sqrt(static_cast<float>(swatches[i].pixels)) * colours[i].chroma;
  }
  Circle density{};
  for (int from = 0; from < kDegrees; ++from) {
    if (weights[from] == 0) continue;
    for (int along = 0; along < kDegrees; ++along) {
      const auto apart = static_cast<float>(std::min(along, kDegrees - along));
      density[(from + along) % kDegrees] +=
          weights[from] * (bump(0, kReach, apart) + kTail * square(1 - apart / 180));
    }
  }
  return density;
}

// Numbers the hills from 1, for each degree. A valley parts two hills only if it is deep.
std::array<int, kDegrees> hillsOf(const Circle& density) {
  constexpr float kDeep = 0.5f;  // of the lower hill
  const int start = static_cast<int>(std::ranges::min_element(density) - density.begin());
  const auto height = [&](int at) { return density[at % kDegrees]; };
  std::array<int, kDegrees> hills{};
  int hill = 1;
  int peak = start;
  int valley = start;
  for (int at = start; at < start + kDegrees; ++at) {
    if (height(valley) < kDeep * min(height(peak), height(at))) {
      ++hill;
      for (int past = valley; past < at; ++past) hills[past % kDegrees] = hill;
      peak = valley = at;
    }
    if (height(at) > height(peak)) peak = valley = at;
    if (height(at) < height(valley)) valley = at;
    hills[at % kDegrees] = hill;
  }
  return hills;
}

Oklch meanOf(const HueRamp& ramp) {
  vec3 sum{0};
  for (const Swatch& swatch : ramp.swatches) {
    const float share = static_cast<float>(swatch.pixels) / static_cast<float>(ramp.pixels);
    sum += oklabFromLinear(linearFromStored(swatch.colour)) * share;
  }
  const float hue = degrees(portable::atan2(sum.z, sum.y));
  return {sum.x, length(vec2(sum.y, sum.z)), hue < 0 ? hue + kDegrees : hue};
}

}  // namespace

SpritePalette::SpritePalette(const ColourTally& tally, std::vector<Rgb16> keys)
    : keys_(std::move(keys)), isExact_(tally.isExact()) {
  const std::vector<Swatch> swatches = tally.swatches();
  colourCount_ = swatches.size();
  std::vector<Oklch> colours;
  std::vector<double> lightnesses;
  for (const Swatch& swatch : swatches) {
    colours.push_back(oklchFromLinear(linearFromStored(swatch.colour)));
    lightnesses.push_back(static_cast<double>(colours.back().lightness));
  }
  rampAt_ = hillsOf(densityOf(swatches, colours));
  ramps_.resize(std::ranges::max(rampAt_) + 1);
  for (const int index : ascendingOrder(lightnesses)) {
    HueRamp& ramp = ramps_[rampOf(colours[index])];
    ramp.swatches.push_back(swatches[index]);
    ramp.pixels += swatches[index].pixels;
  }
  for (HueRamp& ramp : ramps_) ramp.mean = meanOf(ramp);
  rankRamps();
}

int SpritePalette::rampOf(Oklch colour) const {
  return colour.chroma < kGreyChroma ? kGreys : rampAt(static_cast<int>(colour.hue));
}

// By chroma as well as pixels, so that a thick dusky outline does not lead. A hill without a
// colour is dropped, and its hues go with the greys.
void SpritePalette::rankRamps() {
  std::vector<double> faintness;
  for (const HueRamp& ramp : ramps_) {
    faintness.push_back(-static_cast<double>(ramp.pixels) *
                        std::sqrt(static_cast<double>(max(ramp.mean.chroma - kGreyChroma, 0))));
  }
  std::vector<HueRamp> ranked{ramps_[kGreys]};
  std::vector<int> rankOf(ramps_.size(), kGreys);
  for (const int index : ascendingOrder(faintness)) {
    if (index == kGreys || ramps_[index].pixels == 0) continue;
    rankOf[index] = static_cast<int>(ranked.size());
    ranked.push_back(std::move(ramps_[index]));
  }
  ramps_ = std::move(ranked);
  for (int& ramp : rampAt_) ramp = rankOf[ramp];
}

}  // namespace hatchery

#include "paint/stored_colour.h"

#include <algorithm>
#include <array>

namespace hatchery {
namespace {

float decoded(int word) { return decodeSrgb(shareOf(word, Rgb16::kFull)); }

}  // namespace

vec3 linearFromStored(Rgb16 colour) {
  static const auto kBytes = [] {
    std::array<float, 256> table{};
    for (int byte = 0; byte < std::ssize(table); ++byte) {
      table[byte] = decoded(byte * Rgb16::kByteStep);
    }
    return table;
  }();
  const auto channel = [](int word) {
    return word % Rgb16::kByteStep == 0 ? kBytes[word >> 8] : decoded(word);
  };
  return {channel(colour.r), channel(colour.g), channel(colour.b)};
}

Rgb16 storedFromLinear(vec3 colour, int step) {
  const float top = shareOf(Rgb16::kFull, step);
  const auto level = [&](float linear) {
    return static_cast<int>(std::floor(saturate(encodeSrgb(linear)) * top + 0.5f));
  };
  return Rgb16::ofLevels(level(colour.x), level(colour.y), level(colour.z), step);
}

HueRing::HueRing(Rgb16 colour, int step) : step_(step) {
  const int red = colour.r / step;
  const int green = colour.g / step;
  const int blue = colour.b / step;
  const int most = std::max({red, green, blue});
  least_ = std::min({red, green, blue});
  span_ = most - least_;
  if (red == most) {
    start_ = size() + green - blue;
  } else {
    start_ = green == most ? 2 * span_ + blue - red : 4 * span_ + red - green;
  }
}

int HueRing::placesIn(float turnDegrees) const {
  return static_cast<int>(std::floor(static_cast<double>(turnDegrees) * span_ / 60 + 0.5));
}

Rgb16 HueRing::operator[](int place) const {
  // Each channel is full for a third of the ring round its own hue, and empty for the far third.
  const auto level = [&](int sixths) {
    const int fromFarSide = std::abs((place + (6 - sixths) * span_) % size() - 3 * span_);
    return least_ + std::clamp(fromFarSide - span_, 0, span_);
  };
  return Rgb16::ofLevels(level(0), level(2), level(4), step_);
}

}  // namespace hatchery

#pragma once
#include <compare>
#include <cstdint>

namespace hatchery {

// An sRGB colour as a file stores it, widened to 16 bits so that every depth compares exactly.
struct Rgb16 {
  static constexpr int kFull = 0xffff;
  static constexpr int kByteStep = kFull / 0xff;

  uint16_t r = 0;
  uint16_t g = 0;
  uint16_t b = 0;

  // From channels that count in steps of `step`: kByteStep for 8 bits, 1 for 16.
  static constexpr Rgb16 ofLevels(int red, int green, int blue, int step) {
    return {static_cast<uint16_t>(red * step), static_cast<uint16_t>(green * step),
            static_cast<uint16_t>(blue * step)};
  }

  // The nearest colour that 8 bits can hold.
  [[nodiscard]] constexpr Rgb16 rounded() const {
    const auto byte = [](int word) { return (word + kByteStep / 2) / kByteStep; };
    return ofLevels(byte(r), byte(g), byte(b), kByteStep);
  }

  [[nodiscard]] constexpr bool isGrey() const { return r == g && g == b; }
  [[nodiscard]] constexpr uint64_t bits() const {
    return uint64_t{r} << 32 | uint64_t{g} << 16 | b;
  }

  // A well-spread place in a table of 2^`tableBits` entries.
  [[nodiscard]] constexpr uint32_t slot(int tableBits) const {
    return static_cast<uint32_t>(bits() * 0x9e3779b97f4a7c15 >> (64 - tableBits));
  }

  auto operator<=>(const Rgb16&) const = default;
};

}  // namespace hatchery

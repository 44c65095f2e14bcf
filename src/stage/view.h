#pragma once
#include <cstdint>

namespace hatchery {

enum class Framing : uint8_t { Portrait, Full };

// Shares of the picture's width or height that something else covers, such as a toolbar.
struct Margins {
  float left = 0;
  float top = 0;
  float right = 0;
  float bottom = 0;

  bool operator==(const Margins&) const = default;
};

// The picture that a camera has to fill.
struct View {
  float aspect = 1;  // width over height
  Framing framing = Framing::Full;
  Margins margins;

  bool operator==(const View&) const = default;
};

}  // namespace hatchery

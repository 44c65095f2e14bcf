#include "paint/canvas.h"

#include <algorithm>
#include <array>

namespace hatchery {
namespace {

constexpr float kUnpainted = -1e30f;

// The slope through a texel, from whichever of its two neighbours are painted.
float slope(float before, float here, float after) {
  if (before == kUnpainted) return after == kUnpainted ? 0 : after - here;
  return after == kUnpainted ? here - before : (after - before) * 0.5f;
}

}  // namespace

Canvas::Canvas(int width, int height)
    : maps_{Image(width, height), Image(width, height)},
      heights_(static_cast<size_t>(width) * height, kUnpainted) {
  static const auto table = [] {
    std::array<uint8_t, kEncodingSteps + 1> bytes{};
    for (int step = 0; step <= kEncodingSteps; ++step) {
      bytes[step] = byteFromUnit(encodeSrgb(static_cast<float>(step) / kEncodingSteps));
    }
    return bytes;
  }();
  srgbTable_ = table.data();
}

SurfaceMaps Canvas::finish() && {
  deriveNormals();
  fillGaps();
  return std::move(maps_);
}

void Canvas::deriveNormals() {
  const int columns = width();
  const int rows = height();
  for (int y = 0; y < rows; ++y) {
    const float* row = &heights_[static_cast<size_t>(y) * columns];
    for (int x = 0; x < columns; ++x) {
      if (row[x] == kUnpainted) continue;
      const float alongU =
          slope(x > 0 ? row[x - 1] : kUnpainted, row[x], x + 1 < columns ? row[x + 1] : kUnpainted);
      const float alongV = slope(y > 0 ? row[x - columns] : kUnpainted, row[x],
                                 y + 1 < rows ? row[x + columns] : kUnpainted);
      const float scale = 127 / std::sqrt(1 + alongU * alongU + alongV * alongV);
      Rgba8& texel = maps_.relief.at(x, y);
      texel.r = static_cast<uint8_t>(128.5f - alongU * scale);
      texel.g = static_cast<uint8_t>(128.5f - alongV * scale);
    }
  }
}

// Each gap in a row is filled from its nearer end; an empty row copies the last that was not.
void Canvas::fillGaps() {
  const int columns = width();
  const auto copy = [&](int x, int y, int fromX, int fromY) {
    maps_.colour.at(x, y) = maps_.colour.at(fromX, fromY);
    const Rgba8 relief = maps_.relief.at(fromX, fromY);
    maps_.relief.at(x, y) = {128, 128, relief.b, relief.a};
  };
  for (int y = 0; y < height(); ++y) {
    const float* row = &heights_[static_cast<size_t>(y) * columns];
    for (int start = 0; start < columns; ++start) {
      if (row[start] != kUnpainted) continue;
      int end = start;
      while (end < columns && row[end] == kUnpainted) ++end;
      for (int x = start; x < end; ++x) {
        if (start == 0 && end == columns) {
          copy(x, y, x, std::max(y - 1, 0));
        } else {
          const bool fromLeft = end == columns || (start > 0 && x - start < end - x);
          copy(x, y, fromLeft ? start - 1 : end, y);
        }
      }
      start = end;
    }
  }
}

}  // namespace hatchery

#pragma once
#include <imgui.h>

#include <cstdint>
#include <span>

namespace hatchery {

// The page's colours, as in web/styles/base.css.
namespace theme {
inline constexpr ImU32 kPanel = IM_COL32(0x1d, 0x19, 0x24, 255);
inline constexpr ImU32 kRaised = IM_COL32(0x2c, 0x27, 0x36, 255);
inline constexpr ImU32 kLine = IM_COL32(0x42, 0x3b, 0x4f, 255);
inline constexpr ImU32 kText = IM_COL32(0xf8, 0xf1, 0xe4, 255);
inline constexpr ImU32 kMuted = IM_COL32(0xab, 0xa2, 0xb5, 255);
inline constexpr ImU32 kYolk = IM_COL32(0xff, 0xbe, 0x4a, 255);
}  // namespace theme

// The panel is laid out in the display's own pixels, with its font cut to suit, so text is sharp
// and keeps one CSS size at every pixel ratio.
struct Metrics {
  float pixelRatio = 0;
  bool isForFingers = false;

  [[nodiscard]] float pixels(float cssPixels) const;
  [[nodiscard]] float controlHeight() const { return pixels(isForFingers ? 44 : 28); }

  bool operator==(const Metrics&) const = default;
};

// Sets the current context's style and builds its fonts. `trueType` must outlive them.
void applyTheme(const Metrics& metrics, std::span<uint8_t> trueType);

[[nodiscard]] ImFont* smallFont();

}  // namespace hatchery

#include "workshop/theme.h"

#include <cmath>

namespace hatchery {
namespace {

// Dear ImGui sizes a font by its line, which is 1.2 times its CSS size.
constexpr float kBodyLine = 18;
constexpr float kSmallLine = 15;

void buildFonts(const Metrics& metrics, std::span<uint8_t> trueType) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.RasterizerMultiply = 1.15f;  // light text on a dark ground thins when blended in sRGB
  for (const float line : {kBodyLine, kSmallLine}) {
    atlas.AddFontFromMemoryTTF(trueType.data(), static_cast<int>(trueType.size()),
                               metrics.pixels(line), &config);
  }
  atlas.Build();
}

void setColours(ImGuiStyle& style) {
  constexpr ImU32 kClear = 0;
  constexpr struct {
    ImGuiCol use;
    ImU32 colour;
  } kColours[] = {
      {ImGuiCol_Text, theme::kText},
      {ImGuiCol_TextDisabled, theme::kMuted},
      {ImGuiCol_WindowBg, theme::kPanel},
      {ImGuiCol_Button, theme::kRaised},
      {ImGuiCol_ButtonHovered, theme::kLine},
      {ImGuiCol_ButtonActive, theme::kLine},
      {ImGuiCol_ScrollbarBg, kClear},
      {ImGuiCol_ScrollbarGrab, theme::kLine},
      {ImGuiCol_ScrollbarGrabHovered, theme::kMuted},
      {ImGuiCol_ScrollbarGrabActive, theme::kMuted},
      {ImGuiCol_NavHighlight, theme::kText},
      // Sliders draw their own track and knob.
      {ImGuiCol_FrameBg, kClear},
      {ImGuiCol_FrameBgHovered, kClear},
      {ImGuiCol_FrameBgActive, kClear},
      {ImGuiCol_SliderGrab, kClear},
      {ImGuiCol_SliderGrabActive, kClear},
  };
  for (const auto& [use, colour] : kColours) {
    style.Colors[use] = ImGui::ColorConvertU32ToFloat4(colour);
  }
}

}  // namespace

float Metrics::pixels(float cssPixels) const { return std::round(cssPixels * pixelRatio); }

void applyTheme(const Metrics& metrics, std::span<uint8_t> trueType) {
  buildFonts(metrics, trueType);
  ImGuiStyle style;
  setColours(style);
  const float aroundText = (metrics.controlHeight() - metrics.pixels(kBodyLine)) / 2;
  style.FramePadding = {metrics.pixels(12), std::floor(aroundText)};
  // The scroll bar at the right, and an indent to match it at the left, bring the margins to 16.
  style.WindowPadding = {metrics.pixels(6), metrics.pixels(4)};
  style.ItemSpacing = {metrics.pixels(6), metrics.pixels(6)};
  style.WindowBorderSize = 0;
  style.FrameRounding = metrics.controlHeight() / 2;
  style.ScrollbarSize = metrics.pixels(10);
  style.ScrollbarRounding = style.ScrollbarSize;
  style.GrabMinSize = metrics.pixels(16);
  ImGui::GetStyle() = style;
}

ImFont* smallFont() { return ImGui::GetIO().Fonts->Fonts[1]; }

}  // namespace hatchery

#include "workshop/tiles.h"

#include <algorithm>

#include "genome/text.h"

namespace hatchery {
namespace {

ImDrawList& pen() { return *ImGui::GetWindowDrawList(); }

// While a picture is on its way.
void drawEgg(ImVec2 low, float side) {
  constexpr int kPoints = 24;
  for (int point = 0; point < kPoints; ++point) {
    const float angle = radians(360.0f * static_cast<float>(point) / kPoints);
    const float rise = portable::cos(angle);
    pen().PathLineTo({low.x + side * (0.5f + portable::sin(angle) * (0.13f - 0.025f * rise)),
                      low.y + side * (0.5f - 0.17f * rise)});
  }
  pen().PathFillConvex(theme::kLine);
}

// A name without its epithet, cut to fit the width.
void drawCaption(std::string_view text, ImVec2 corner, float width, ImU32 colour) {
  ImGui::PushFont(smallFont());
  const auto widthOf = [&] {
    return ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
  };
  text = text.substr(0, text.find(" the "));
  while (widthOf() > width) text = text.substr(0, std::min(text.rfind(' '), text.size() - 1));
  pen().AddText({std::floor(corner.x + (width - widthOf()) / 2), corner.y}, colour, text.data(),
                text.data() + text.size());
  ImGui::PopFont();
}

}  // namespace

TileGrid::TileGrid(Bench& bench, std::string_view name, int columns)
    : bench_(bench), name_(name), columns_(columns), side_(max(columnWidth(columns_), 1)) {}

bool TileGrid::add(const Genome& genome, std::string_view caption) {
  const Metrics& metrics = bench_.panel.metrics;
  const float rounding = metrics.pixels(10);
  if (cells_++ % columns_ > 0) ImGui::SameLine();
  const ImVec2 low = ImGui::GetCursorScreenPos();
  const ImVec2 high{low.x + side_, low.y + side_};
  const ImVec2 size{side_, side_ + metrics.pixels(22)};
  const std::string name = concatenate({name_, " ", std::to_string(cells_)});
  ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, rounding);
  const bool isPressed = ImGui::Button(("##" + name).c_str(), size);
  ImGui::PopStyleVar();
  bench_.panel.name(caption.empty() ? name : caption);
  if (!ImGui::IsItemVisible()) return isPressed;

  const bool isOnStage = genome == bench_.draft.genome();
  const auto picture = bench_.thumbnails.pictureOf(genome, static_cast<int>(side_), Framing::Full);
  if (picture.texture == ImTextureID{}) {
    drawEgg(low, side_);
  } else {
    pen().AddImageRounded(picture.texture, low, high, {0, 1}, {1, 0}, IM_COL32_WHITE, rounding,
                          ImDrawFlags_RoundCornersTop);
  }
  drawCaption(caption.empty() ? picture.name : caption, {low.x, high.y + metrics.pixels(3)}, side_,
              isOnStage ? theme::kYolk : theme::kText);
  if (isOnStage) {
    pen().AddRect(low, ImGui::GetItemRectMax(), theme::kYolk, rounding, 0, metrics.pixels(2));
  }
  return isPressed;
}

void TileGrid::offer(const Genome& genome) {
  if (add(genome)) bench_.draft.change(genome);
}

bool TileGrid::wantsMore() const {
  return cells_ % columns_ > 0 || ImGui::GetCursorScreenPos().y < ImGui::GetWindowHeight() + side_;
}

bool Brood::includes(const Genome& genome) const {
  return genome == origin || std::ranges::find(members, genome) != members.end();
}

}  // namespace hatchery

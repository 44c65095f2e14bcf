#include "workshop/widgets.h"

#include "genome/groups.h"
#include "genome/table.h"
#include "genome/text.h"
#include "genome/value.h"

namespace hatchery {
namespace {

ImDrawList& pen() { return *ImGui::GetWindowDrawList(); }

// From the window's edge, which SameLine(x) is not inside a group.
void continueLineAt(float x) {
  ImGui::SameLine();
  ImGui::SetCursorPosX(x);
}

float buttonWidth(const std::string& label) {
  return ImGui::CalcTextSize(label.c_str()).x + 2 * ImGui::GetStyle().FramePadding.x;
}

std::optional<int32_t> choicePills(const Gene& gene, int32_t steps, bool isEdited, Tints tints) {
  const Tone chosenTone = isEdited ? Tone::Primary : Tone::Chosen;
  std::optional<int32_t> chosen;
  int32_t index = 0;
  for (const std::string_view name : choiceNames(gene)) {
    const ButtonLook look{.tone = index == steps ? chosenTone : Tone::Plain,
                          .followsLast = index > 0,
                          .swatch = tints.empty() ? 0 : tints[index]};
    if (pill(titleOf(name), look) && index != steps) chosen = index;
    ++index;
  }
  return chosen;
}

void drawTintedTrack(Tints tints, ImVec2 from, ImVec2 to) {
  const float radius = (to.y - from.y) / 2;
  const auto placeOf = [&](size_t stop) {
    return mix(from.x + radius, to.x - radius,
               static_cast<float>(stop) / static_cast<float>(tints.size() - 1));
  };
  pen().AddCircleFilled({from.x + radius, from.y + radius}, radius, tints.front());
  pen().AddCircleFilled({to.x - radius, from.y + radius}, radius, tints.back());
  for (size_t stop = 1; stop < tints.size(); ++stop) {
    const ImU32 left = tints[stop - 1];
    pen().AddRectFilledMultiColor({placeOf(stop - 1), from.y}, {placeOf(stop), to.y}, left,
                                  tints[stop], tints[stop], left);
  }
}

// A range that starts below 0 turns a hue instead of naming one.
std::vector<ImU32> hueTints(const Gene& gene) {
  constexpr int kBands = 24;
  std::vector<ImU32> tints;
  for (int stop = 0; stop <= kBands && isHueGene(gene) && gene.range.least == 0; ++stop) {
    tints.push_back(tintOf({0.72f, 0.14f, gene.range.most * static_cast<float>(stop) / kBands}));
  }
  return tints;
}

void drawSlider(const Metrics& metrics, const Gene& gene, int32_t steps, bool isEdited,
                Tints tints) {
  const StepRange range = stepRange(gene);
  const ImVec2 low = ImGui::GetItemRectMin();
  const ImVec2 high = ImGui::GetItemRectMax();
  const float inset = ImGui::GetStyle().GrabMinSize / 2 + 2;  // as Dear ImGui's own grab has
  const auto placeOf = [&](int32_t value) {
    return mix(low.x + inset, high.x - inset,
               ramp(static_cast<float>(range.least), static_cast<float>(range.most),
                    static_cast<float>(value)));
  };
  const float middle = std::floor((low.y + high.y) / 2);
  const float half = metrics.pixels(2);
  const float knob = placeOf(steps);
  const ImU32 colour = isEdited ? theme::kYolk : theme::kText;
  const std::vector<ImU32> hues = hueTints(gene);
  if (tints.empty()) tints = hues;
  if (!tints.empty()) {
    drawTintedTrack(tints, {low.x, middle - 3 * half}, {high.x, middle + 3 * half});
  } else {
    const float origin = range.least < 0 && range.most > 0 ? placeOf(0) : low.x;
    pen().AddRectFilled({low.x, middle - half}, {high.x, middle + half}, theme::kLine, half);
    pen().AddRectFilled({min(origin, knob), middle - half}, {max(origin, knob), middle + half},
                        isEdited ? theme::kYolk : theme::kMuted, half);
  }
  const bool isInUse = ImGui::IsItemHovered() || ImGui::IsItemActive();
  const float radius = metrics.pixels(metrics.isForFingers || isInUse ? 10 : 8);
  pen().AddCircleFilled({knob, middle}, radius + half, theme::kPanel);
  pen().AddCircleFilled({knob, middle}, radius, colour);
}

std::string valueLabel(const Gene& gene, int32_t steps) {
  if (!gene.choices.empty()) return {};
  if (gene.unit.starts_with("deg")) return printValue(gene, steps) + "\u00b0";
  return concatenate({printValue(gene, steps), gene.unit.empty() ? "" : " ", gene.unit});
}

void drawChevron(const Metrics& metrics, ImVec2 centre, bool isOpen) {
  const float arm = metrics.pixels(5);
  const float rise = isOpen ? -arm / 2 : arm / 2;
  pen().PathLineTo({centre.x - arm, centre.y - rise});
  pen().PathLineTo({centre.x, centre.y + rise});
  pen().PathLineTo({centre.x + arm, centre.y - rise});
  pen().PathStroke(theme::kMuted, 0, 1.6f * metrics.pixelRatio);
}

}  // namespace

std::string titleOf(std::string_view name) {
  constexpr int kToUpper = 'A' - 'a';
  std::string title;
  char last = 0;
  for (const char c : name) {
    const bool startsWord = (c >= 'A' && c <= 'Z') || (isDigit(c) && !isDigit(last));
    if (startsWord && isAlphanumeric(last)) title += ' ';
    title += isAlphanumeric(c) ? c : ' ';
    last = c;
  }
  title = foldAsciiCase(title);
  if (title[0] >= 'a' && title[0] <= 'z') title[0] = static_cast<char>(title[0] + kToUpper);
  return title;
}

bool pill(const std::string& label, ButtonLook look) {
  const float swatchRoom = look.swatch != 0 ? ImGui::GetFontSize() : 0;
  const float width = look.width > 0 ? look.width : buttonWidth(label) + swatchRoom;
  const float rightEdge = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  const float start = ImGui::GetItemRectMax().x + ImGui::GetStyle().ItemSpacing.x;
  if (look.followsLast && start + width <= rightEdge) ImGui::SameLine();
  const bool isLit = look.tone != Tone::Plain;
  if (isLit) {
    for (const ImGuiCol use : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive}) {
      ImGui::PushStyleColor(use, look.tone == Tone::Primary ? theme::kYolk : theme::kText);
    }
    ImGui::PushStyleColor(ImGuiCol_Text, theme::kPanel);
  }
  ImGui::BeginDisabled(!look.isEnabled);
  // A label may fill a button of a set width, and leaves the left of one that has a swatch.
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  const float slack = width - ImGui::CalcTextSize(label.c_str(), nullptr, true).x;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, padding.y});
  ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0.5f + swatchRoom / 2 / max(slack, 1), 0.5f});
  const bool isPressed = ImGui::Button(label.c_str(), {width, 0});
  ImGui::PopStyleVar(2);
  if (look.swatch != 0) {
    const ImVec2 corner = ImGui::GetItemRectMin();
    pen().AddCircleFilled({corner.x + (slack - swatchRoom) / 2 + 0.25f * swatchRoom,
                           corner.y + ImGui::GetItemRectSize().y / 2},
                          0.45f * swatchRoom, look.swatch);
  }
  ImGui::EndDisabled();
  ImGui::PopStyleColor(isLit ? 4 : 0);
  return isPressed;
}

float columnWidth(int count) {
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  return std::floor((ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(count) - gap);
}

ImU32 tintOf(Oklch colour) {
  const Rgba8 pixel = srgb8FromLinear(linearFromOklch(colour));
  return IM_COL32(pixel.r, pixel.g, pixel.b, 255);
}

void markEdited(const Metrics& metrics) {
  const float inset = metrics.pixels(4);
  const ImVec2 dot{ImGui::GetItemRectMax().x - inset, ImGui::GetItemRectMin().y + inset};
  pen().AddCircleFilled(dot, metrics.pixels(6), theme::kPanel);
  pen().AddCircleFilled(dot, inset, theme::kYolk);
}

void titleLine(const Metrics& metrics, const std::string& title, const std::string& value,
               bool isEdited, ControlUse& use) {
  float start = ImGui::GetContentRegionMax().x;
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(title.c_str());
  if (isEdited) {
    const ImVec2 dot{ImGui::GetItemRectMax().x + metrics.pixels(9),
                     (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2};
    pen().AddCircleFilled(dot, metrics.pixels(3), theme::kYolk);
  }
  if (!value.empty()) {
    const float width = max(buttonWidth(value), metrics.pixels(64));
    continueLineAt(start -= width);
    if (ImGui::Button((value + "###value").c_str(), {width, 0})) {
      use.wantsToType = {ImGui::GetItemRectMin(), ImGui::GetItemRectSize()};
    }
  }
  if (isEdited) {
    continueLineAt(start - buttonWidth("Reset"));
    ImGui::PushStyleColor(ImGuiCol_Button, 0);
    ImGui::PushStyleColor(ImGuiCol_Text, theme::kYolk);
    use.wantsReset = ImGui::Button("Reset");
    ImGui::PopStyleColor(2);
  }
}

std::optional<int32_t> slider(const Metrics& metrics, const Gene& gene, int32_t steps,
                              bool isEdited, Tints tints) {
  const StepRange range = stepRange(gene);
  ImGui::SetNextItemWidth(-FLT_MIN);
  const bool hasMoved =
      ImGui::SliderInt("##slider", &steps, range.least, range.most, "", ImGuiSliderFlags_NoInput);
  drawSlider(metrics, gene, steps, isEdited, tints);
  return hasMoved ? std::optional(steps) : std::nullopt;
}

ControlUse geneControl(const Metrics& metrics, const Gene& gene, int32_t steps, bool isEdited,
                       Tints tints) {
  ControlUse use;
  ImGui::PushID(gene.name.data(), gene.name.data() + gene.name.size());
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  titleLine(metrics, titleOf(memberOf(gene.name)), valueLabel(gene, steps), isEdited, use);
  note(gene.help);
  if (gene.choices.empty()) use.steps = slider(metrics, gene, steps, isEdited, tints);
  ImGui::PopStyleVar();
  if (!gene.choices.empty()) {
    ImGui::Dummy({0, metrics.pixels(2)});
    use.steps = choicePills(gene, steps, isEdited, tints);
  }
  ImGui::Dummy({columnWidth(1), metrics.pixels(2)});
  ImGui::PopID();
  return use;
}

bool section(const Metrics& metrics, int id, const std::string& title, int editCount, Fold fold) {
  const bool isForcedOpen = fold == Fold::StaysOpen;
  ImGui::PushID(id);
  bool& isOpen =
      *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("open"), fold == Fold::StartsOpen);
  const ImVec2 low = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::GetContentRegionAvail().x,
                    metrics.pixels(metrics.isForFingers ? 48 : 38)};
  ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, metrics.pixels(10));
  ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0, 0.5f});
  if (ImGui::Button((title + "###section").c_str(), size) && !isForcedOpen) isOpen = !isOpen;
  ImGui::PopStyleVar(2);
  ImGui::PopID();

  const ImVec2 chevron{low.x + size.x - metrics.pixels(20), low.y + size.y / 2};
  if (!isForcedOpen) drawChevron(metrics, chevron, isOpen);
  if (editCount > 0) {
    const std::string count = std::to_string(editCount) + " edited";
    ImGui::PushFont(smallFont());
    const ImVec2 extent = ImGui::CalcTextSize(count.c_str());
    pen().AddText({chevron.x - metrics.pixels(18) - extent.x, chevron.y - extent.y / 2},
                  theme::kYolk, count.c_str());
    ImGui::PopFont();
  }
  return isOpen || isForcedOpen;
}

void note(std::string_view text) {
  ImGui::PushFont(smallFont());
  ImGui::PushStyleColor(ImGuiCol_Text, theme::kMuted);
  ImGui::PushTextWrapPos();
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
  ImGui::PopFont();
}

}  // namespace hatchery

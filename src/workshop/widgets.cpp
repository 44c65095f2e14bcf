#include "workshop/widgets.h"

#include "base/colour.h"
#include "genome/table.h"
#include "genome/text.h"
#include "genome/value.h"

namespace hatchery {
namespace {

ImDrawList& pen() { return *ImGui::GetWindowDrawList(); }

float buttonWidth(const std::string& label) {
  return ImGui::CalcTextSize(label.c_str()).x + 2 * ImGui::GetStyle().FramePadding.x;
}

std::optional<int32_t> choicePills(const Gene& gene, int32_t steps, bool isEdited) {
  const Tone chosenTone = isEdited ? Tone::Primary : Tone::Chosen;
  std::optional<int32_t> chosen;
  int32_t index = 0;
  for (const std::string_view name : choiceNames(gene)) {
    const ButtonLook look{index == steps ? chosenTone : Tone::Plain, index > 0};
    if (pill(titleOf(name), look) && index != steps) chosen = index;
    ++index;
  }
  return chosen;
}

bool isHue(const Gene& gene) {
  // A range that starts below 0 turns a hue instead of naming one.
  return foldAsciiCase(gene.name).ends_with("hue") && gene.range.least == 0;
}

void drawHueTrack(const Gene& gene, ImVec2 from, ImVec2 to) {
  constexpr int kBands = 24;
  const auto share = [](int band) { return static_cast<float>(band) / kBands; };
  const auto colourAt = [&](int band) {
    const float hue = mix(gene.range.least, gene.range.most, share(band));
    const Rgba8 colour = srgb8FromLinear(linearFromOklch({0.72f, 0.14f, hue}));
    return IM_COL32(colour.r, colour.g, colour.b, 255);
  };
  for (int band = 0; band < kBands; ++band) {
    const ImU32 left = colourAt(band);
    const ImU32 right = colourAt(band + 1);
    pen().AddRectFilledMultiColor({mix(from.x, to.x, share(band)), from.y},
                                  {mix(from.x, to.x, share(band + 1)), to.y}, left, right, right,
                                  left);
  }
}

void drawSlider(const Metrics& metrics, const Gene& gene, int32_t steps, bool isEdited) {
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
  if (isHue(gene)) {
    drawHueTrack(gene, {low.x, middle - 2 * half}, {high.x, middle + 2 * half});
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

std::optional<int32_t> slider(const Metrics& metrics, const Gene& gene, int32_t steps,
                              bool isEdited) {
  const StepRange range = stepRange(gene);
  ImGui::SetNextItemWidth(-FLT_MIN);
  const bool hasMoved =
      ImGui::SliderInt("##slider", &steps, range.least, range.most, "", ImGuiSliderFlags_NoInput);
  drawSlider(metrics, gene, steps, isEdited);
  return hasMoved ? std::optional(steps) : std::nullopt;
}

std::string valueLabel(const Gene& gene, int32_t steps) {
  if (gene.unit == "degrees") return printValue(gene, steps) + "\u00b0";
  return concatenate({printValue(gene, steps), gene.unit.empty() ? "" : " ", gene.unit});
}

// The title, with the reset button and the value at the right.
void titleLine(const Metrics& metrics, const Gene& gene, int32_t steps, bool isEdited,
               ControlUse& use) {
  float start = ImGui::GetContentRegionMax().x;
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(titleOf(memberOf(gene.name)).c_str());
  if (isEdited) {
    const ImVec2 dot{ImGui::GetItemRectMax().x + metrics.pixels(9),
                     (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2};
    pen().AddCircleFilled(dot, metrics.pixels(3), theme::kYolk);
  }
  if (gene.choices.empty()) {
    const std::string value = valueLabel(gene, steps);
    const float width = max(buttonWidth(value), metrics.pixels(64));
    ImGui::SameLine(start -= width);
    if (ImGui::Button((value + "###value").c_str(), {width, 0})) {
      use.wantsToType = {ImGui::GetItemRectMin(), ImGui::GetItemRectSize()};
    }
  }
  if (isEdited) {
    ImGui::SameLine(start - buttonWidth("Reset"));
    ImGui::PushStyleColor(ImGuiCol_Button, 0);
    ImGui::PushStyleColor(ImGuiCol_Text, theme::kYolk);
    use.wantsReset = ImGui::Button("Reset");
    ImGui::PopStyleColor(2);
  }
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
  const float width = look.width > 0 ? look.width : buttonWidth(label);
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
  const bool isPressed = ImGui::Button(label.c_str(), {width, 0});
  ImGui::EndDisabled();
  ImGui::PopStyleColor(isLit ? 4 : 0);
  return isPressed;
}

float columnWidth(int count) {
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  return std::floor((ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(count) - gap);
}

ControlUse geneControl(const Metrics& metrics, const Gene& gene, int32_t steps, bool isEdited) {
  ControlUse use;
  ImGui::PushID(gene.name.data(), gene.name.data() + gene.name.size());
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  titleLine(metrics, gene, steps, isEdited, use);
  note(gene.help);
  if (gene.choices.empty()) use.steps = slider(metrics, gene, steps, isEdited);
  ImGui::PopStyleVar();
  if (!gene.choices.empty()) {
    ImGui::Dummy({0, metrics.pixels(2)});
    use.steps = choicePills(gene, steps, isEdited);
  }
  ImGui::Dummy({0, metrics.pixels(2)});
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

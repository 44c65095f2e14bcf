#include "workshop/panel.h"

#include <algorithm>
#include <utility>

#include "genome/text.h"
#include "paint/stored_colour.h"
#include "sprite/options.h"

namespace hatchery {
namespace {

// Paint programs copy a colour without its #, and style sheets with three digits.
std::string fullHex(std::string_view text) {
  text = trim(text);
  if (text.starts_with('#')) text.remove_prefix(1);
  std::string full = "#";
  for (const char digit : text) full.append(text.size() == 3 ? 2 : 1, digit);
  return full;
}

}  // namespace

bool Panel::shows(const Gene& gene) const {
  if (filter.empty()) return true;
  const std::string text =
      foldAsciiCase(concatenate({gene.name, " ", gene.help, " ", gene.choices}));
  return std::ranges::all_of(split(filter, ' '), [&](std::string_view word) {
    return text.find(word) != std::string::npos;
  });
}

ControlUse Panel::control(const Gene& gene, int32_t steps, bool isEdited, Tints tints) {
  ControlUse use = geneControl(metrics, gene, steps, isEdited, tints);
  const ImGuiID id = ImGui::GetID(&gene);
  if (use.wantsToType) {
    request_ = {std::string(gene.name), printValue(gene, steps), *use.wantsToType};
    askedGene_ = &gene;
    askedControl_ = id;
  }
  if (answer_ && id == askedControl_) use.steps = std::exchange(answer_, std::nullopt);
  return use;
}

std::optional<Oklch> Panel::colourLine(const std::string& title, Oklch colour, bool isEdited,
                                       ControlUse& use) {
  const std::string hex =
      printHexColour(storedFromLinear(linearFromOklch(colour), Rgb16::kByteStep));
  titleLine(metrics, title, hex, isEdited, use);
  const ImGuiID id = ImGui::GetID(title.c_str());
  if (use.wantsToType) {
    request_ = {title, hex, *use.wantsToType};
    askedGene_ = nullptr;
    askedControl_ = id;
  }
  return id == askedControl_ ? std::exchange(colourAnswer_, std::nullopt) : std::nullopt;
}

bool Panel::button(const std::string& label, ButtonLook look) {
  const bool isPressed = pill(label, look);
  name(label);
  return isPressed;
}

void Panel::name(std::string_view itemName) {
  if (itemName != sought_) return;
  const Area area{ImGui::GetItemRectMin(), ImGui::GetItemRectSize()};
  const float middle = area.corner.y + area.size.y / 2;
  if (middle > 0 && middle < ImGui::GetWindowHeight()) {
    found_ = area;
  } else {
    ImGui::SetScrollFromPosY(middle);
  }
}

std::optional<Area> Panel::locate(std::string_view itemName) {
  if (sought_ != itemName) found_.reset();
  sought_ = found_ ? "" : itemName;
  return std::exchange(found_, std::nullopt);
}

std::optional<TextRequest> Panel::takeTextRequest() {
  return std::exchange(request_, std::nullopt);
}

std::optional<Failure> Panel::answerText(std::string_view text) {
  if (askedGene_ == nullptr) {
    const std::optional<Rgb16> colour = readHexColour(fullHex(text));
    if (!colour) return Failure{"A colour must be #rrggbb, not " + quote(text)};
    colourAnswer_ = oklchFromLinear(linearFromStored(*colour));
    return {};
  }
  // Many phones' number keys have only a decimal comma.
  std::string number(text);
  std::ranges::replace(number, ',', '.');
  const Result<int32_t> steps = parseValue(*askedGene_, number);
  if (!steps) return Failure{concatenate({askedGene_->name, " ", steps.failure().message})};
  answer_ = *steps;
  return {};
}

}  // namespace hatchery

#include "workshop/panel.h"

#include <algorithm>
#include <utility>

#include "genome/text.h"

namespace hatchery {

bool Panel::shows(const Gene& gene) const {
  if (filter.empty()) return true;
  const std::string text =
      foldAsciiCase(concatenate({gene.name, " ", gene.help, " ", gene.choices}));
  return std::ranges::all_of(split(filter, ' '), [&](std::string_view word) {
    return text.find(word) != std::string::npos;
  });
}

ControlUse Panel::control(const Gene& gene, int32_t steps, bool isEdited) {
  ControlUse use = geneControl(metrics, gene, steps, isEdited);
  const ImGuiID id = ImGui::GetID(&gene);
  if (use.wantsToType) {
    request_ = {&gene, steps, *use.wantsToType};
    askedGene_ = &gene;
    askedControl_ = id;
  }
  if (answer_ && id == askedControl_) use.steps = std::exchange(answer_, std::nullopt);
  return use;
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
  if (askedGene_ == nullptr) return {};
  // Many phones' number keys have only a decimal comma.
  std::string number(text);
  std::ranges::replace(number, ',', '.');
  const Result<int32_t> steps = parseValue(*askedGene_, number);
  if (!steps) return Failure{concatenate({askedGene_->name, " ", steps.failure().message})};
  answer_ = *steps;
  return {};
}

}  // namespace hatchery

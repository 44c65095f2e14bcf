#pragma once
#include <optional>
#include <string>

#include "genome/gene.h"
#include "workshop/theme.h"

namespace hatchery {

// A rectangle of the panel, in the display's pixels.
struct Area {
  ImVec2 corner;
  ImVec2 size;
};

// What the user did to one control in this frame.
struct ControlUse {
  std::optional<int32_t> steps;
  bool wantsReset = false;
  std::optional<Area> wantsToType;  // where the value is shown
};

// "Snout length" for snoutLength or snout_length.
[[nodiscard]] std::string titleOf(std::string_view name);

// A titled row with help, and a slider or a button for each choice.
ControlUse geneControl(const Metrics& metrics, const Gene& gene, int32_t steps, bool isEdited);

enum class Fold : uint8_t { StartsShut, StartsOpen, StaysOpen };

// A heading that folds what follows it. True while open. `id` tells it from its neighbours.
bool section(const Metrics& metrics, int id, const std::string& title, int editCount, Fold fold);

void note(std::string_view text);

}  // namespace hatchery

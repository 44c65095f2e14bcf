#pragma once
#include <optional>
#include <string>

#include "base/colour.h"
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

enum class Tone : uint8_t { Plain, Chosen, Primary };

struct ButtonLook {
  Tone tone = Tone::Plain;
  bool followsLast = false;  // stays on the last item's line, if there is room
  bool isEnabled = true;
  float width = 0;   // in the display's pixels; 0 fits the label
  ImU32 swatch = 0;  // a disc of this colour goes before the label
};

bool pill(const std::string& label, ButtonLook look = {});

// The width of each of `count` equal items that fill a line.
[[nodiscard]] float columnWidth(int count);

[[nodiscard]] ImU32 tintOf(Oklch colour);

// Colours evenly spaced along a slider's track, or one for each choice. May be empty.
using Tints = std::span<const ImU32>;

// A titled row with help, and a slider or a button for each choice.
ControlUse geneControl(const Metrics& metrics, const Gene& gene, int32_t steps, bool isEdited,
                       Tints tints = {});

// The parts of that row. The first is a title, with a reset button and any value at its right.
void titleLine(const Metrics& metrics, const std::string& title, const std::string& value,
               bool isEdited, ControlUse& use);
std::optional<int32_t> slider(const Metrics& metrics, const Gene& gene, int32_t steps,
                              bool isEdited, Tints tints = {});

// Marks the last item, in its top right corner, as holding edits.
void markEdited(const Metrics& metrics);

enum class Fold : uint8_t { StartsShut, StartsOpen, StaysOpen };

// A heading that folds what follows it. True while open. `id` tells it from its neighbours.
bool section(const Metrics& metrics, int id, const std::string& title, int editCount, Fold fold);

void note(std::string_view text);

}  // namespace hatchery

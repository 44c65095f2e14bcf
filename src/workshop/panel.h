#pragma once
#include <utility>

#include "genome/value.h"
#include "workshop/widgets.h"

namespace hatchery {

// A value that the user wants to type. Typing is left to the host's own text box, which phones'
// keyboards, input methods and the clipboard all work with.
struct TextRequest {
  std::string label;
  std::string text;
  Area area;
};

// What the sections of the workshop share.
class Panel {
 public:
  Metrics metrics;
  std::string filter;  // in lower case
  Area pad;            // set in each frame that has a control which a finger drags both ways

  // Whether every word of the filter is in the gene's name, help or choices.
  [[nodiscard]] bool shows(const Gene& gene) const;

  // As geneControl, and delivers what was typed for it as a change of value.
  ControlUse control(const Gene& gene, int32_t steps, bool isEdited, Tints tints = {});

  // A title line whose value is a colour, as #rrggbb. Gives a colour that was typed for it.
  std::optional<Oklch> colourLine(const std::string& title, Oklch colour, bool isEdited,
                                  ControlUse& use);

  bool button(const std::string& label, ButtonLook look = {});

  // Names the last item, so that a script can find it. Buttons are named by their labels.
  void name(std::string_view itemName);
  // Where the item of that name was in the last frame. Asking scrolls it into view.
  [[nodiscard]] std::optional<Area> locate(std::string_view itemName);

  // Has the page show a notice.
  void tell(std::string text) { notice_ = std::move(text); }
  [[nodiscard]] std::string takeNotice() { return std::exchange(notice_, {}); }

  [[nodiscard]] std::optional<TextRequest> takeTextRequest();
  // Answers the latest request.
  [[nodiscard]] std::optional<Failure> answerText(std::string_view text);

 private:
  std::optional<TextRequest> request_;
  const Gene* askedGene_ = nullptr;  // none for a colour
  ImGuiID askedControl_ = 0;
  std::optional<int32_t> answer_;
  std::optional<Oklch> colourAnswer_;
  std::string notice_;
  std::string sought_;
  std::optional<Area> found_;
};

}  // namespace hatchery

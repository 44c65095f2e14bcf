#pragma once
#include "viewer/incubator.h"
#include "workshop/draft.h"
#include "workshop/panel.h"

namespace hatchery {

// What a tab works with. The stage catches up with the draft over the next few frames.
struct Bench {
  Panel& panel;
  Draft& draft;
  Stage& stage;
  Incubator& incubator;
};

// One page of the workshop.
class Tab {
 public:
  virtual ~Tab() = default;

  // A word for its button. Empty if it has nothing for this creature.
  [[nodiscard]] virtual std::string_view title(const Bench& bench) const = 0;

  // Lays out one frame in a window that scrolls. All that it changes in the draft during one press
  // on the panel is one step for undo.
  virtual void show(Bench& bench) = 0;

  // It is no longer on show: another tab was chosen, or the workshop was closed.
  virtual void leave(Bench& /*bench*/) {}
};

}  // namespace hatchery

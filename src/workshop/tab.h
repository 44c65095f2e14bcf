#pragma once
#include "genome/groups.h"
#include "viewer/incubator.h"
#include "workshop/draft.h"
#include "workshop/panel.h"
#include "workshop/thumbnails.h"

namespace hatchery {

// What a tab works with. The stage catches up with the draft over the next few frames.
struct Bench {
  Panel& panel;
  Draft& draft;
  Stage& stage;
  Incubator& incubator;
  uint64_t luck = 0;
  Groups locks = 0;  // what rerolls and the gallery leave as it is
  Thumbnails thumbnails;

  uint64_t freshLuck() { return luck = hashCombine(luck, 1); }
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

  // One of the page's own controls for this tab was used, with any text that goes with it.
  virtual void act(Bench& /*bench*/, std::string_view /*action*/, std::string_view /*text*/) {}

  // It is no longer on show: another tab was chosen, or the workshop was closed.
  virtual void leave(Bench& /*bench*/) {}
};

}  // namespace hatchery

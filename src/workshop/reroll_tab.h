#pragma once
#include "workshop/tab.h"

namespace hatchery {

// A lock and a reroll button for each group.
class RerollTab : public Tab {
 public:
  [[nodiscard]] std::string_view title(const Bench& /*bench*/) const override { return "Reroll"; }
  void show(Bench& bench) override;
  // "reroll" rerolls all that is not locked.
  void act(Bench& bench, std::string_view action, std::string_view text) override;
};

}  // namespace hatchery

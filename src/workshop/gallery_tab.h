#pragma once
#include "workshop/tiles.h"

namespace hatchery {

// A grid that grows as it is scrolled: of strangers, or of relatives of the creature on the stage.
// Both keep what is locked.
class GalleryTab : public Tab {
 public:
  [[nodiscard]] std::string_view title(const Bench& /*bench*/) const override { return "Gallery"; }
  void show(Bench& bench) override;
  // "relatives" and "strangers" start it afresh.
  void act(Bench& bench, std::string_view action, std::string_view text) override;

 private:
  void restart(Bench& bench);
  void showStrength(Bench& bench);
  [[nodiscard]] Genome nextMember() const;

  Brood brood_;
  Groups locks_ = 0;  // as they were when the brood began
  bool showsRelatives_ = false;
  int32_t strengthPercent_ = 40;
  bool owesScroll_ = false;
};

}  // namespace hatchery

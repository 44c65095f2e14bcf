#pragma once
#include "workshop/scene_section.h"
#include "workshop/tab.h"
#include "workshop/walk_section.h"

namespace hatchery {

// A section for each group, with a control for each gene that the panel's filter lets through.
class GenesTab : public Tab {
 public:
  [[nodiscard]] std::string_view title(const Bench& /*bench*/) const override { return "Genes"; }
  void show(Bench& bench) override;

 private:
  SceneSection scene_;
  WalkSection walk_;
};

}  // namespace hatchery

#pragma once
#include "workshop/colour_picker.h"
#include "workshop/scene_section.h"
#include "workshop/tab.h"
#include "workshop/walk_section.h"

namespace hatchery {

// A button for each group, and the chosen group's genes. While the panel has a filter, it lists
// what that lets through from every group instead.
class GenesTab : public Tab {
 public:
  [[nodiscard]] std::string_view title(const Bench& /*bench*/) const override { return "Genes"; }
  void show(Bench& bench) override;
  // "reset" drops every edit.
  void act(Bench& bench, std::string_view action, std::string_view text) override;

  // Turns to the group that shapes a part of the creature.
  void open(const GeneTable& table, int group);

 private:
  struct Page {
    std::string_view name;
    int changes = 0;
  };

  [[nodiscard]] std::vector<Page> pagesOf(Bench& bench);
  void turnTo(std::string_view page);
  void showIndex(Panel& panel, std::span<const Page> pages);
  void showPage(Bench& bench, std::string_view name);
  void showGroup(Bench& bench, std::string_view group);

  std::string_view chosen_;
  bool isUnfolded_ = false;
  bool owesScroll_ = false;
  bool showsDrives_ = false;
  ColourPicker picker_;
  SceneSection scene_;
  WalkSection walk_;
};

}  // namespace hatchery

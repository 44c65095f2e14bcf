#pragma once
#include "stage/stage.h"
#include "workshop/panel.h"

namespace hatchery {

// The physics settings and the views of a soft creature's insides. A link holds none of them.
class SceneSection {
 public:
  SceneSection();

  // Whether it has anything to show for this creature and filter.
  [[nodiscard]] static bool isOffered(const Panel& panel, const Stage& stage);
  [[nodiscard]] int changeCount(Stage& stage) const;
  void show(Panel& panel, Stage& stage);

 private:
  void showViews(Panel& panel, Stage& stage);

  Overlay overlay_;
  Gene bone_;  // its range and help follow the creature
  std::string boneHelp_;
};

}  // namespace hatchery

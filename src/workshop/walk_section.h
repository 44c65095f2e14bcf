#pragma once
#include "stage/stage.h"
#include "workshop/panel.h"

namespace hatchery {

// For a kind that has drives: a switch between them, a live plot of the body's centre against the
// legs', and a race of all three.
class WalkSection {
 public:
  // Keeps up with the stage. False if it has nothing to show for this creature and filter.
  bool follow(const Panel& panel, const GeneValues& values, Stage& stage);
  [[nodiscard]] int changeCount() const { return drive_ != bornDrive_ ? 1 : 0; }
  void show(Panel& panel, Stage& stage);

 private:
  struct Sample {
    float seconds;
    vec3 body;
    vec3 legs;
  };
  struct Walk {
    std::vector<Sample> samples;
    uint64_t firstStep = 0;
    uint64_t lastBusyStep = 0;
  };

  static void record(Walk& walk, const Footing& footing, uint64_t step);
  static void plot(const Metrics& metrics, const Walk& walk);

  std::array<Walk, kRacers> walks_;
  int32_t bornDrive_ = -1;  // the gene's, which the switch follows until it is used
  int32_t drive_ = 0;
};

}  // namespace hatchery

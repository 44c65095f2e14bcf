#pragma once
#include <vector>

#include "genome/genome.h"

namespace hatchery {

// The genome being worked on, with its past and its undone future. Every edit goes through here.
class Draft {
 public:
  static constexpr int kMostSteps = 1000;

  [[nodiscard]] const Genome& genome() const { return genome_; }
  [[nodiscard]] const GeneValues& values() const { return values_; }

  // One step for undo, or part of the gesture under way. False, with nothing changed, for a genome
  // that no creature can be built from.
  bool change(Genome genome);

  // All changes between begin() and its commit() are one step. Gestures may overlap.
  void begin() { ++gestures_; }
  void commit();
  // In place of commit(): goes back to where the gesture began, and leaves no step.
  void cancel();
  [[nodiscard]] bool isInGesture() const { return gestures_ > 0; }

  [[nodiscard]] bool canUndo() const { return !past_.empty(); }
  [[nodiscard]] bool canRedo() const { return !future_.empty() && !isStepOpen_; }
  void undo() { travel(past_, future_); }
  void redo() { travel(future_, past_); }

 private:
  void closeStep();
  void travel(std::vector<Genome>& from, std::vector<Genome>& to);
  void takeLast(std::vector<Genome>& from);

  Genome genome_;
  GeneValues values_;
  std::vector<Genome> past_;
  std::vector<Genome> future_;  // the nearest last
  int gestures_ = 0;
  bool isStepOpen_ = false;  // the last of the past is where the gesture began
};

}  // namespace hatchery

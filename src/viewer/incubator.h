#pragma once
#include <optional>

#include "stage/stage.h"

namespace hatchery {

// Keeps a stage up with a genome, a slice of work at a time: `card` detail first, then `screen`.
class Incubator {
 public:
  explicit Incubator(Stage& stage) : stage_(stage) {}

  // A new creature, which starts the scene afresh.
  void open(Genome genome);
  // An edit, which takes the creature's place without a jump. A `card` build under way is finished
  // first, so that a stream of edits still reaches the screen.
  void revise(Genome genome);
  // While held, as during a drag, it stays at `card` detail.
  void hold(bool isHeld) { isHeld_ = isHeld; }

  // Another creature, to stand beside the first at `card` detail.
  void invite(Genome genome);
  // Sends away the stage's guests and props, and any guests on their way.
  void clearGuests();

  // Works for a millisecond or two. False if there was nothing to do.
  bool work();

  [[nodiscard]] const Genome& genome() const { return genome_; }
  // Whether the stage holds the creature that was opened last, in any revision.
  [[nodiscard]] bool hasHatched() const { return hasHatched_; }
  // Of the genome as it is now; nothing until the stage has caught up with it.
  [[nodiscard]] std::optional<Detail> shownDetail() const { return shown_; }
  // Rises each time that the stage is given a creature.
  [[nodiscard]] int deliveries() const { return deliveries_; }

 private:
  void deliver(Creature creature);
  void workOnGuest();

  Stage& stage_;
  Genome genome_;
  StepCache cache_;
  std::optional<Task<Creature>> task_;
  Detail taskDetail_ = Detail::Card;
  bool isTaskStale_ = false;
  std::optional<Detail> shown_;
  bool hasHatched_ = false;
  bool isHeld_ = false;
  int deliveries_ = 0;

  std::vector<Genome> guests_;  // waiting, in order
  StepCache guestCache_;
  std::optional<Task<Creature>> guestTask_;
};

}  // namespace hatchery

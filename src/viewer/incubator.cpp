#include "viewer/incubator.h"

#include "stage/hatch.h"
#include "stage/kinds.h"

namespace hatchery {

void Incubator::open(Genome genome) {
  clearGuests();
  task_.reset();
  genome_ = std::move(genome);
  shown_.reset();
  hasHatched_ = false;
}

void Incubator::revise(Genome genome) {
  if (genome == genome_) return;
  if (taskDetail_ != Detail::Card) task_.reset();
  genome_ = std::move(genome);
  shown_.reset();
  isTaskStale_ = true;
}

void Incubator::invite(Genome genome) {
  if (guests_.size() < kMostCreatures) guests_.push_back(std::move(genome));
}

void Incubator::clearGuests() {
  guestTask_.reset();
  guests_.clear();
  stage_.clearGuests();
}

bool Incubator::work() {
  if (shown_ && !guests_.empty()) {
    workOnGuest();
    return true;
  }
  if (!task_) {
    const bool isSettled = shown_ == Detail::Screen || (shown_ && isHeld_);
    if (genome_.table == nullptr || isSettled) return false;
    taskDetail_ = shown_ ? Detail::Screen : Detail::Card;
    isTaskStale_ = false;
    task_.emplace(hatching(genome_, taskDetail_, cache_));
  }
  if (task_->advance()) {
    deliver(task_->finish());
    task_.reset();
  }
  return true;
}

void Incubator::workOnGuest() {
  if (!guestTask_) guestTask_.emplace(hatching(guests_.front(), Detail::Card, guestCache_));
  if (!guestTask_->advance()) return;
  stage_.add(kindOf(guests_.front()), guestTask_->finish());
  guestTask_.reset();
  guests_.erase(guests_.begin());
}

void Incubator::deliver(Creature creature) {
  if (hasHatched_) {
    stage_.replace(std::move(creature));
  } else {
    stage_.show(kindOf(genome_), std::move(creature));
  }
  hasHatched_ = true;
  if (!isTaskStale_) shown_ = taskDetail_;
  ++deliveries_;
}

}  // namespace hatchery

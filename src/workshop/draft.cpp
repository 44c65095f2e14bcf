#include "workshop/draft.h"

#include <utility>

namespace hatchery {

bool Draft::change(Genome genome) {
  if (genome == genome_) return true;
  GeneValues values = express(genome);
  if (lacksFilledSlot(values)) return false;
  if (!isStepOpen_ && genome_.table != nullptr) {
    past_.push_back(std::move(genome_));
    isStepOpen_ = true;
  }
  genome_ = std::move(genome);
  values_ = std::move(values);
  if (!isInGesture()) closeStep();
  return true;
}

void Draft::commit() {
  if (isInGesture() && --gestures_ == 0) closeStep();
}

void Draft::cancel() {
  if (std::exchange(isStepOpen_, false)) takeLast(past_);
  commit();
}

// A gesture that ends where it began is no step, and costs nobody their redo.
void Draft::closeStep() {
  if (!std::exchange(isStepOpen_, false)) return;
  if (past_.back() == genome_) {
    past_.pop_back();
    return;
  }
  future_.clear();
  if (past_.size() > kMostSteps) past_.erase(past_.begin());
}

void Draft::travel(std::vector<Genome>& from, std::vector<Genome>& to) {
  closeStep();
  if (from.empty()) return;
  to.push_back(std::move(genome_));
  takeLast(from);
}

void Draft::takeLast(std::vector<Genome>& from) {
  genome_ = std::move(from.back());
  from.pop_back();
  values_ = express(genome_);
}

}  // namespace hatchery

#include "cli/card_press.h"

#include "cli/files.h"
#include "cli/picture_arguments.h"

namespace hatchery::cli {

CardPress::CardPress(size_t count, int threads, Draw draw)
    : count_(count), mostWaiting_(threads), draw_(std::move(draw)) {
  const SignalsDeferred inherited;
  while (threads_.size() < std::min<size_t>(threads, count))
    threads_.emplace_back([this] { work(); });
}

CardPress::~CardPress() {
  {
    const std::scoped_lock lock(mutex_);
    claimed_ = count_;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

std::pair<size_t, DrawnCard> CardPress::take() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return failure_ || !waiting_.empty(); });
  if (failure_) std::rethrow_exception(failure_);
  std::pair<size_t, DrawnCard> card = std::move(waiting_.front());
  waiting_.pop_front();
  changed_.notify_all();
  return card;
}

std::optional<size_t> CardPress::claim() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return claimed_ == count_ || waiting_.size() < mostWaiting_; });
  return claimed_ == count_ ? std::nullopt : std::optional(claimed_++);
}

void CardPress::work() {
  try {
    const std::unique_ptr<HeadlessRenderer> headless = startRenderer();
    while (const std::optional<size_t> index = claim()) {
      DrawnCard card = draw_(headless->renderer(), *index);
      const std::scoped_lock lock(mutex_);
      waiting_.emplace_back(*index, std::move(card));
      changed_.notify_all();
    }
  } catch (...) {
    const std::scoped_lock lock(mutex_);
    failure_ = std::current_exception();
    changed_.notify_all();
  }
}

}  // namespace hatchery::cli

#pragma once
#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>

#include "export/cards.h"

namespace hatchery::cli {

// Draws cards on several threads, each with its own renderer, and keeps only a few waiting. The
// threads take no signals, so Ctrl-C can end the program only where the caller allows it.
class CardPress {
 public:
  using Draw = std::function<DrawnCard(Renderer&, size_t index)>;

  // Draws each index below `count`.
  CardPress(size_t count, int threads, Draw draw);
  ~CardPress();

  // Waits for any card, or throws what a thread threw. Call it `count` times at most.
  [[nodiscard]] std::pair<size_t, DrawnCard> take();

 private:
  void work();
  std::optional<size_t> claim();

  const size_t count_;
  const size_t mostWaiting_;
  const Draw draw_;
  std::mutex mutex_;
  std::condition_variable changed_;
  size_t claimed_ = 0;
  std::deque<std::pair<size_t, DrawnCard>> waiting_;
  std::exception_ptr failure_;
  std::vector<std::thread> threads_;
};

}  // namespace hatchery::cli

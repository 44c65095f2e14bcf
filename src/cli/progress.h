#pragma once
#include <chrono>

namespace hatchery::cli {

// Shows on standard error how far a long job has got and the time left: in place on a terminal,
// and otherwise as a line now and then.
class Progress {
 public:
  explicit Progress(const char* things) : things_(things) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void show(int done, int total);

 private:
  using Clock = std::chrono::steady_clock;

  const char* things_;
  Clock::time_point first_;  // when the first was done, which took the setting up too
  Clock::time_point shown_;
  bool hasShown_ = false;
};

}  // namespace hatchery::cli

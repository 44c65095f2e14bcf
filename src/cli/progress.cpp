#include "cli/progress.h"

#include <unistd.h>

#include <cstdio>

namespace hatchery::cli {
namespace {

using namespace std::chrono_literals;

constexpr const char* kWipeLine = "\r\x1b[K";

bool isTerminal() { return isatty(STDERR_FILENO) != 0; }

}  // namespace

Progress::~Progress() {
  if (hasShown_ && isTerminal()) std::fputs(kWipeLine, stderr);
}

void Progress::show(int done, int total) {
  const Clock::time_point now = Clock::now();
  if (done <= 1) first_ = shown_ = now;
  const std::chrono::milliseconds gap = isTerminal() || !hasShown_ ? 250ms : 5s;
  if (now - shown_ < gap) return;
  shown_ = now;
  hasShown_ = true;
  const double each = std::chrono::duration<double>(now - first_).count() / (done - 1);
  const auto seconds = static_cast<int>(each * (total - done) + 0.5);
  std::fprintf(stderr, "%s%d of %d %s, %d:%02d left%s", isTerminal() ? kWipeLine : "", done, total,
               things_, seconds / 60, seconds % 60, isTerminal() ? "" : "\n");
}

}  // namespace hatchery::cli

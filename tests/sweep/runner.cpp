#include "runner.h"

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <thread>

#include "genome/link.h"

namespace hatchery::sweep {
namespace {

constexpr int kMostWorkers = 64;
constexpr int kMostFaultsShown = 12;
constexpr unsigned kHangSeconds = 300;

using LinkText = std::array<char, kMostLinkCharacters + 1>;

// Memory that the workers share with their parent.
struct Ledger {
  std::atomic<int> nextTrial = 0;
  std::atomic<int> failedTrials = 0;
  std::array<LinkText, kMostWorkers> subjects{};  // what each worker is trying

  void noteFailure(int worker, const std::string& fault) {
    if (failedTrials++ >= kMostFaultsShown) return;
    std::printf("  '%s' %s\n", subjects[worker].data(), fault.c_str());
    std::fflush(stdout);
  }
};

class WorkerTrial final : public Trial {
 public:
  WorkerTrial(const Batch& batch, int number, Ledger& ledger, int worker)
      : genome_{.table = batch.table, .seed = batch.seedPrefix + std::to_string(number + 1)},
        number_(number),
        count_(batch.count),
        ledger_(ledger),
        worker_(worker) {
    about(genome_);
  }

  [[nodiscard]] const Genome& genome() const override { return genome_; }
  [[nodiscard]] int number() const override { return number_; }
  [[nodiscard]] int count() const override { return count_; }

  int below(int bound) override {
    return static_cast<int>(hashCombine(hashText(genome_.seed), draws_++) % bound);
  }

  void about(const Genome& genome) override {
    LinkText& subject = ledger_.subjects[worker_];
    std::snprintf(subject.data(), subject.size(), "%s", printLink(genome).c_str());
  }

  bool expect(bool holds, const std::string& fault) override {
    if (!holds && !hasFailed_) ledger_.noteFailure(worker_, fault);
    hasFailed_ = hasFailed_ || !holds;
    return holds;
  }

 private:
  Genome genome_;
  int number_;
  int count_;
  Ledger& ledger_;
  int worker_;
  uint64_t draws_ = 0;
  bool hasFailed_ = false;
};

[[noreturn]] void giveUp(const char* call) {
  std::perror(call);
  std::exit(EXIT_FAILURE);
}

pid_t startWorker(const Batch& batch, Ledger& ledger, int worker) {
  std::fflush(stdout);
  const pid_t child = fork();
  if (child < 0) giveUp("fork");
  if (child > 0) return child;
  for (int number = ledger.nextTrial++; number < batch.count; number = ledger.nextTrial++) {
    alarm(kHangSeconds);
    WorkerTrial trial(batch, number, ledger, worker);
    batch.check->run(trial);
  }
  std::fflush(stdout);
  _exit(EXIT_SUCCESS);
}

std::string causeOfDeath(int status) {
  if (!WIFSIGNALED(status)) return "exits with " + std::to_string(WEXITSTATUS(status));
  if (WTERMSIG(status) == SIGALRM) return "hangs";
  return std::string("crashes: ") + strsignal(WTERMSIG(status));
}

}  // namespace

int runBatch(const Batch& batch) {
  void* memory =
      mmap(nullptr, sizeof(Ledger), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) giveUp("mmap");
  Ledger& ledger = *new (memory) Ledger;

  const int cores = static_cast<int>(std::thread::hardware_concurrency());
  std::map<pid_t, int> workers;
  for (int worker = 0; worker < std::clamp(cores, 1, kMostWorkers); ++worker) {
    workers[startWorker(batch, ledger, worker)] = worker;
  }
  while (!workers.empty()) {
    int status = 0;
    const pid_t ended = wait(&status);
    if (ended < 0) giveUp("wait");
    const int worker = workers.extract(ended).mapped();
    if (status == 0) continue;
    ledger.noteFailure(worker, causeOfDeath(status));
    workers[startWorker(batch, ledger, worker)] = worker;
  }

  const int failed = ledger.failedTrials;
  munmap(memory, sizeof(Ledger));
  return failed;
}

}  // namespace hatchery::sweep

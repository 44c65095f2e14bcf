#include <getopt.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <random>

#include "genome/text.h"
#include "runner.h"
#include "stage/kinds.h"

namespace hatchery::sweep {
namespace {

constexpr int kExitBadUsage = 2;

struct Options {
  std::vector<std::string_view> names;  // empty for all
  std::string kind;                     // likewise
  std::string seedPrefix;
  int count = 0;  // 0 for each check's own
  bool isQuick = false;
};

template <class Range>
bool holds(const Range& range, std::string_view name) {
  return std::ranges::find(range, name) != range.end();
}

std::optional<Options> readOptions(int argc, char** argv) {
  const option known[] = {{"quick", no_argument, nullptr, 'q'},
                          {"kind", required_argument, nullptr, 'k'},
                          {"seed", required_argument, nullptr, 's'},
                          {"count", required_argument, nullptr, 'c'},
                          {}};
  Options options;
  for (int flag = 0; (flag = getopt_long(argc, argv, "", known, nullptr)) != -1;) {
    if (flag == 'q') options.isQuick = true;
    if (flag == 'k') options.kind = optarg;
    if (flag == 's') options.seedPrefix = foldAsciiCase(optarg);
    if (flag == 'c') options.count = std::atoi(optarg);
    if (flag == '?' || (flag == 'c' && options.count < 1)) return std::nullopt;
  }
  options.names.assign(argv + optind, argv + argc);
  if (options.seedPrefix.empty()) {
    options.seedPrefix = options.isQuick ? "fixed-" : std::to_string(std::random_device()()) + "-";
  }
  return options;
}

int countOf(const CheckSettings& settings, const GeneTable& table, const Options& options) {
  if (options.count > 0) return options.count;
  if (options.isQuick) return settings.quick;
  return settings.fullFor != nullptr ? settings.fullFor(table) : settings.full;
}

// Empty if the options name something that does not exist.
std::vector<Batch> chooseBatches(const Options& options) {
  std::vector<Batch> batches;
  std::vector<std::string_view> chosen;
  for (const Check& check : checks()) {
    const CheckSettings& settings = check.settings;
    if (!options.names.empty() && !holds(options.names, settings.name)) continue;
    chosen.push_back(settings.name);
    for (const GeneTable* table : geneTables()) {
      if (!settings.kind.empty() && settings.kind != table->kind) continue;
      if (!options.kind.empty() && options.kind != table->kind) continue;
      batches.push_back({&check, table, options.seedPrefix, countOf(settings, *table, options)});
    }
  }
  const auto wasFound = [&](std::string_view name) { return holds(chosen, name); };
  return std::ranges::all_of(options.names, wasFound) ? batches : std::vector<Batch>();
}

bool passes(const Batch& batch) {
  const std::string title = concatenate({batch.check->settings.name, " (", batch.table->kind, ")"});
  const auto start = std::chrono::steady_clock::now();
  const int failed = runBatch(batch);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  std::printf("%-4s %-32s %5d of %5d pass %7.1f s\n", failed == 0 ? "ok" : "FAIL", title.c_str(),
              batch.count - failed, batch.count, taken.count());
  return failed == 0;
}

int printUsage() {
  std::string names;
  for (const Check& check : checks()) names += concatenate({" ", check.settings.name});
  std::fprintf(stderr,
               "Usage: ./dev sweep [NAME...] [--kind KIND] [--seed PREFIX] [--count N] [--quick]\n"
               "Checks:%s\n",
               names.c_str());
  return kExitBadUsage;
}

}  // namespace
}  // namespace hatchery::sweep

int main(int argc, char** argv) {
  using namespace hatchery::sweep;
  const std::optional<Options> options = readOptions(argc, argv);
  const std::vector<Batch> batches = options ? chooseBatches(*options) : std::vector<Batch>();
  if (batches.empty()) return printUsage();
  std::printf("To repeat this run, add --seed %s\n", options->seedPrefix.c_str());
  return std::ranges::count_if(batches, passes) == std::ssize(batches) ? 0 : 1;
}

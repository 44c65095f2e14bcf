// Times hatching natively, and prints the JSON that hatch/timeline.ts describes.
// Usage: hatch_bench KIND card|screen SEED...; with no arguments it lists the kinds.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <span>
#include <string>

#include "json_list.h"
#include "report/json.h"
#include "report/report.h"
#include "stage/hatch.h"
#include "stage/kinds.h"

namespace hatchery {
namespace {

using Clock = std::chrono::steady_clock;

std::string timeHatching(const Genome& genome, Detail detail) {
  std::vector<std::string> events;
  StepCache cache;
  const Clock::time_point start = Clock::now();
  const auto elapsedMs = [&] {
    return std::to_string(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
  };
  const auto observe = [&](std::string_view step) {
    events.push_back(jsonList({jsonString(step), elapsedMs()}));
  };
  const Creature creature = hatching(genome, detail, cache, observe).finish();
  const JsonMember members[] = {{"ms", elapsedMs()},
                                {"events", jsonList(events)},
                                {"triangles", std::to_string(triangleCount(creature))}};
  return jsonObject(members);
}

// getrusage would count the memory of the process that started this one.
uint64_t peakResidentBytes() {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word && word != "VmHWM:";) {
  }
  uint64_t kilobytes = 0;
  status >> kilobytes;
  return kilobytes * 1024;
}

std::string timeSeeds(std::string_view kind, std::string_view detail, std::span<char*> seeds) {
  const GeneTable* table = *std::ranges::find(geneTables(), kind, &GeneTable::kind);
  std::vector<std::string> runs;
  for (const char* seed : seeds) {
    runs.push_back(timeHatching({.table = table, .seed = seed},
                                detail == "card" ? Detail::Card : Detail::Screen));
  }
  const JsonMember members[] = {{"runs", jsonList(runs)},
                                {"peakBytes", std::to_string(peakResidentBytes())}};
  return jsonObject(members);
}

std::string listKinds() {
  std::vector<std::string> kinds;
  for (const GeneTable* table : geneTables()) kinds.push_back(jsonString(table->kind));
  return jsonList(kinds);
}

}  // namespace
}  // namespace hatchery

int main(int argc, char** argv) {
  const std::string json = argc < 3
                               ? hatchery::listKinds()
                               : hatchery::timeSeeds(argv[1], argv[2], {argv + 3, argv + argc});
  std::puts(json.c_str());
}

// Prints, as JSON, where the CPU time of a 160 px card goes, and each card's camera.
// Usage: cards_bench KIND SEED...
#include <cstdio>
#include <ctime>
#include <span>

#include "export/picture.h"
#include "export/reopen.h"
#include "headless/headless.h"
#include "json_list.h"
#include "report/json.h"
#include "stage/hatch.h"
#include "stage/kinds.h"
#include "stage/stage.h"

namespace hatchery {
namespace {

// Of every thread, since a software driver draws on its own.
double cpuMs() { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

std::string cameraJson(const Genome& genome, const Creature& creature) {
  Stage stage;
  stage.setView({.framing = Framing::Portrait});
  stage.show(kindOf(genome), creature);
  const Camera camera = stage.frame().camera;
  std::vector<std::string> numbers;
  for (const float number : {camera.position.x, camera.position.y, camera.position.z, camera.turn.w,
                             camera.turn.x, camera.turn.y, camera.turn.z, camera.fieldOfView}) {
    numbers.push_back(std::to_string(number));
  }
  return jsonList(numbers);
}

std::string timeCard(Renderer& renderer, const Genome& genome) {
  const double start = cpuMs();
  const Creature creature = hatch(genome, detailFor({}));
  const double hatched = cpuMs();
  const Result<Image> picture = drawCreature(renderer, kindOf(genome), creature, {});
  const double drawn = cpuMs();
  const size_t bytes = picture ? encodeLinkedPng(*picture, genome).size() : 0;
  const double encoded = cpuMs();
  const JsonMember members[] = {{"hatching", std::to_string(hatched - start)},
                                {"drawing", std::to_string(drawn - hatched)},
                                {"encoding", std::to_string(encoded - drawn)},
                                {"bytes", std::to_string(bytes)},
                                {"camera", cameraJson(genome, creature)}};
  return jsonObject(members);
}

int run(std::span<char*> arguments) {
  const auto headless = HeadlessRenderer::create();
  if (!headless) {
    std::fprintf(stderr, "%s\n", headless.failure().message.c_str());
    return 1;
  }
  const GeneTable* table =
      *std::ranges::find(geneTables(), std::string_view(arguments[0]), &GeneTable::kind);
  std::vector<std::string> cards;
  for (const char* seed : arguments.subspan(1)) {
    cards.push_back(timeCard((*headless)->renderer(), {.table = table, .seed = seed}));
  }
  std::puts(jsonList(cards).c_str());
  return 0;
}

}  // namespace
}  // namespace hatchery

int main(int argc, char** argv) { return hatchery::run({argv + 1, argv + argc}); }

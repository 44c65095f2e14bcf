// Usage: variety_bench measure KIND SEED...        prints the JSON of variety/sample.ts
//        variety_bench portrait|full KIND SEED...  prints a contact sheet, as a PNG
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>

#include "export/sheet.h"
#include "genome/value.h"
#include "headless/headless.h"
#include "io/png.h"
#include "json_list.h"
#include "report/json.h"
#include "stage/framing.h"
#include "stage/hatch.h"
#include "stage/kinds.h"
#include "stage/stage.h"
#include "variety/legibility.h"

namespace hatchery {
namespace {

constexpr int kSilhouetteSide = 64;
constexpr Viewpoint kSilhouetteViewpoint{.yaw = 55, .pitch = 10};
constexpr int kSheetColumns = 8;

// Gene groups and single genes that say how a creature holds itself, and not what it is.
constexpr std::array<std::string_view, 8> kPosing{"posture",     "camera",      "mouth.open",
                                                  "mouth.gape",  "wings.raise", "wings.sweep",
                                                  "wings.flare", "wings.fold"};

template <class T>
T orExit(Result<T> result) {
  if (result) return std::move(*result);
  std::fprintf(stderr, "%s\n", result.failure().message.c_str());
  std::exit(EXIT_FAILURE);
}

// Each posing gene takes its likeliest value, or its first choice.
Genome inFixedPose(Genome genome) {
  for (int index = 0; const Gene& gene : genome.table->genes) {
    const auto covers = [&](std::string_view name) {
      return name == gene.name || name == groupOf(gene.name);
    };
    if (std::ranges::any_of(kPosing, covers))
      setEdit(genome, index, nearestSteps(gene, gene.spread.likely));
    ++index;
  }
  return genome;
}

// Fitted to the picture, so that size cannot hide sameness either.
std::string silhouetteOf(const Genome& genome, StepCache& cache) {
  Stage stage;
  stage.show(kindOf(genome), hatching(inFixedPose(genome), Detail::Card, cache).finish());
  const std::span<const Affine> pose = stage.frame().figures[0].pose;
  const Camera camera =
      fitCamera(subjectOf(stage.creature(), pose).body, turnFrom(kSilhouetteViewpoint), {});
  std::string mask;
  for (const PartPixel& pixel : mapParts(stage.creature(), pose, camera, kSilhouetteSide).pixels) {
    mask += pixel.part != nullptr ? '1' : '0';
  }
  return mask;
}

std::string oklabJson(Oklch colour) {
  const vec3 oklab = oklabFromLinear(linearFromOklch(colour));
  return jsonList({std::to_string(oklab.x), std::to_string(oklab.y), std::to_string(oklab.z)});
}

std::string measure(Renderer& renderer, const Genome& genome) {
  const PictureOptions card;
  StepCache cache;
  Stage stage;
  stage.setView({.framing = card.framing});
  stage.show(kindOf(genome), hatching(genome, detailFor(card), cache).finish());
  stage.settleCamera();
  const Creature& creature = stage.creature();
  const Frame& frame = stage.frame();
  const Legibility legibility = measureLegibility(
      creature, mapParts(creature, frame.figures[0].pose, frame.camera, card.width),
      orExit(drawFrame(renderer, frame, card)));
  const auto& [body, belly, accent] = creature.palette;
  const JsonMember members[] = {
      {"seed", jsonString(genome.seed)},
      {"silhouette", jsonString(silhouetteOf(genome, cache))},
      {"palette", jsonList({oklabJson(body), oklabJson(belly), oklabJson(accent)})},
      {"coverage", std::to_string(legibility.coverage)},
      {"solidity", std::to_string(legibility.solidity)},
      {"lightnessRange", std::to_string(legibility.lightnessRange)},
      {"eyePixels", std::to_string(legibility.eyePixels)},
      {"clearOutline", std::to_string(legibility.clearOutline)}};
  return jsonObject(members);
}

void run(std::string_view job, std::string_view kind, std::span<char*> seeds) {
  const GeneTable* table = *std::ranges::find(geneTables(), kind, &GeneTable::kind);
  std::vector<Genome> genomes;
  for (const char* seed : seeds) genomes.push_back({.table = table, .seed = seed});
  const auto headless = orExit(HeadlessRenderer::create());
  if (job == "measure") {
    std::vector<std::string> samples;
    for (const Genome& genome : genomes) samples.push_back(measure(headless->renderer(), genome));
    std::puts(jsonList(samples).c_str());
    return;
  }
  const PictureOptions options{.framing = job == "full" ? Framing::Full : Framing::Portrait};
  const std::vector<uint8_t> png =
      encodePng(orExit(drawSheet(headless->renderer(), genomes, options, kSheetColumns)));
  std::fwrite(png.data(), 1, png.size(), stdout);
}

}  // namespace
}  // namespace hatchery

int main(int argc, char** argv) {
  if (argc < 3) return EXIT_FAILURE;
  hatchery::run(argv[1], argv[2], {argv + 3, argv + argc});
}

#include "cli/commands.h"

#include <unistd.h>

#include <cstdio>

#include "cli/arguments.h"
#include "cli/error.h"
#include "cli/files.h"
#include "export/headless.h"
#include "export/sheet.h"
#include "io/png.h"
#include "report/report.h"
#include "stage/hatch.h"

namespace hatchery::cli {
namespace {

void writeDrawing(const PictureArguments& picture,
                  const std::function<Result<Image>(Renderer&, const PictureOptions&)>& draw) {
  const PictureOptions options = readPictureOptions(picture);
  checkWritable(picture.output);
  const auto headless = orThrow<std::runtime_error>(HeadlessRenderer::create());
  writeWhole(picture.output, encodePng(orThrow(draw(headless->renderer(), options))));
}

void showProgress(int drawn, int count) {
  if (isatty(STDERR_FILENO) == 0) return;
  std::fprintf(stderr, "\rDrawn %d of %d%s", drawn, count, drawn == count ? "\n" : "");
}

}  // namespace

void writePicture(const CreatureArguments& creature, const PictureArguments& picture) {
  const Genome genome = readCreature(creature);
  writeDrawing(picture, [&](Renderer& renderer, const PictureOptions& options) {
    return drawPicture(renderer, genome, options);
  });
}

void writeSheet(const SheetArguments& sheet, const PictureArguments& picture) {
  const std::vector<Genome> genomes = readSheetGenomes(sheet);
  writeDrawing(picture, [&](Renderer& renderer, const PictureOptions& options) {
    return drawSheet(renderer, genomes, options, sheet.columns,
                     [&](int drawn) { showProgress(drawn, sheet.count); });
  });
}

void printGenesReport(const CreatureArguments& creature) {
  const Genome genome = readCreature(creature);
  printLine(genesReport(genome, hatch(genome, Detail::Card)));
}

void printInspectReport(const CreatureArguments& creature) {
  printLine(inspectReport(hatch(readCreature(creature), Detail::Screen)));
}

void printWalkReport(const CreatureArguments& creature, const WalkArguments& walk) {
  printLine(orThrow(walkReport(readCreature(creature), readWalkOptions(walk))));
}

}  // namespace hatchery::cli

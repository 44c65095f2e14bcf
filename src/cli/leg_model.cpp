#include "cli/leg_model.h"

#include "cli/error.h"
#include "cli/files.h"
#include "import/leg_import.h"
#include "io/glb_file.h"
#include "monster/leg_model.h"

namespace hatchery::cli {

void addLegModel(Command command, std::string& path) {
  command.option("--leg-model", "FILE", path, "A GLB to use for a monster's legs");
}

AssetUse readLegModel(const std::string& path) {
  if (path.empty()) return {};
  // One byte more than the limit is enough for the reader to refuse.
  const std::vector<uint8_t> stored =
      orThrow(importLegModel(readStart(path, kMaxGlbBytes + 1)), path + " ");
  return useOf(orThrow(decodeLegModel(stored), path + " "));
}

Genome withLegs(Genome genome, const AssetUse& model) {
  return orThrow(withLegModel(std::move(genome), model, "--leg-model"));
}

}  // namespace hatchery::cli

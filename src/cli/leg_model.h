#pragma once
#include "cli/command.h"
#include "genome/genome.h"

// The option --leg-model. These throw BadInput.
namespace hatchery::cli {

void addLegModel(Command command, std::string& path);

// None for an empty path.
[[nodiscard]] AssetUse readLegModel(const std::string& path);

// Asks for the file if the genome names a model and is given none.
[[nodiscard]] Genome withLegs(Genome genome, const AssetUse& model);

}  // namespace hatchery::cli

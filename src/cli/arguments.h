#pragma once
#include "cli/commands.h"
#include "export/picture.h"

// From what was typed to what the library takes. Each throws BadInput.
namespace hatchery::cli {

[[nodiscard]] Genome readCreature(const CreatureArguments& arguments);
[[nodiscard]] std::vector<Genome> readSheetGenomes(const SheetArguments& arguments);
[[nodiscard]] PictureOptions readPictureOptions(const PictureArguments& arguments);

}  // namespace hatchery::cli

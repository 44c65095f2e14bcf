#pragma once
#include "cli/commands.h"
#include "export/picture.h"
#include "genome/link.h"
#include "report/walk.h"

// From what was typed to what the library takes. Each throws BadInput.
namespace hatchery::cli {

[[nodiscard]] LinkContext linkContext();
[[nodiscard]] Genome readCreature(const CreatureArguments& arguments);
[[nodiscard]] std::vector<Genome> readSheetGenomes(const SheetArguments& arguments);
[[nodiscard]] PictureOptions readPictureOptions(const PictureArguments& arguments);
[[nodiscard]] WalkOptions readWalkOptions(const WalkArguments& arguments);

}  // namespace hatchery::cli

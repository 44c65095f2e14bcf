#pragma once
#include <optional>
#include <string>

#include "creature/creature.h"
#include "genome/table.h"

namespace hatchery::sweep {

// The first reason why a renderer or a game engine could not use the creature, if there is one.
// `nodeCount` is the size of its pose.
[[nodiscard]] std::optional<std::string> findFault(const GeneTable& table, const Creature& creature,
                                                   size_t nodeCount);

}  // namespace hatchery::sweep

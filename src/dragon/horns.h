#pragma once
#include <optional>

#include "creature/horn.h"
#include "dragon/head.h"

namespace hatchery::dragon {

// The shape of the left main horn, in the head's space, if there is one.
[[nodiscard]] std::optional<HornParams> mainHorn(Build& genes, const Head& head);

}  // namespace hatchery::dragon

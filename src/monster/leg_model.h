#pragma once
#include <span>

#include "base/result.h"
#include "genome/assets.h"

namespace hatchery {

// The asset for a monster's `legs.model`, from its stored form: `Asset::stored`, or what
// importLegModel gives. It takes any bytes at all. A failure's message is a phrase to follow a name.
[[nodiscard]] Result<std::shared_ptr<const Asset>> decodeLegModel(std::span<const uint8_t> stored);

}  // namespace hatchery

#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "base/result.h"

namespace hatchery {

// From a GLB to the stored form that decodeLegModel takes, with the same bytes on every platform.
// It takes any bytes at all. A failure's message is a phrase to follow the file's name.
[[nodiscard]] Result<std::vector<uint8_t>> importLegModel(std::span<const uint8_t> glb);

}  // namespace hatchery

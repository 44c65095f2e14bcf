#pragma once
#include <cstdint>
#include <string>

namespace hatchery {

// A seed that is easy to read out, such as "misty-lantern-42". The host supplies the luck.
[[nodiscard]] std::string freshSeed(uint32_t luck);

}  // namespace hatchery

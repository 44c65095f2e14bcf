#pragma once
#include <span>
#include <vector>

namespace hatchery {

// The indices of `keys` from the least key to the greatest, with ties in index order. Sharing this
// one sort keeps a copy for each element type out of the WebAssembly builds.
[[nodiscard]] std::vector<int> ascendingOrder(std::span<const double> keys);

}  // namespace hatchery

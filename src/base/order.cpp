#include "base/order.h"

#include <algorithm>
#include <numeric>

namespace hatchery {

std::vector<int> ascendingOrder(std::span<const double> keys) {
  std::vector<int> order(keys.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order,
                    [&](int a, int b) { return keys[a] != keys[b] ? keys[a] < keys[b] : a < b; });
  return order;
}

}  // namespace hatchery

#pragma once
#include <cstdint>
#include <numeric>
#include <vector>

namespace hatchery {

// Union-find. A set goes by its lowest member.
class DisjointSets {
 public:
  explicit DisjointSets(size_t count) : parents_(count) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  uint32_t find(uint32_t member) {
    for (; parents_[member] != member; member = parents_[member]) {
      parents_[member] = parents_[parents_[member]];
    }
    return member;
  }

  void unite(uint32_t a, uint32_t b) {
    a = find(a);
    b = find(b);
    parents_[a < b ? b : a] = a < b ? a : b;
  }

 private:
  std::vector<uint32_t> parents_;
};

}  // namespace hatchery

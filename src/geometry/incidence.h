#pragma once
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace hatchery {

// For each point, the elements (edges, tetrahedra, cells) that have it as a corner, in order.
class Incidence {
 public:
  template <size_t N>
  Incidence(size_t pointCount, const std::vector<std::array<uint32_t, N>>& elements)
      : starts_(pointCount + 2), elements_(N * elements.size()) {
    for (const auto& corners : elements) {
      for (const uint32_t point : corners) ++starts_[point + 2];
    }
    for (size_t i = 2; i < starts_.size(); ++i) starts_[i] += starts_[i - 1];
    for (size_t element = 0; element < elements.size(); ++element) {
      for (const uint32_t point : elements[element]) {
        elements_[starts_[point + 1]++] = static_cast<int>(element);
      }
    }
  }

  [[nodiscard]] std::span<const int> at(uint32_t point) const {
    return std::span(elements_).subspan(starts_[point], starts_[point + 1] - starts_[point]);
  }

 private:
  std::vector<uint32_t> starts_;
  std::vector<int> elements_;
};

}  // namespace hatchery

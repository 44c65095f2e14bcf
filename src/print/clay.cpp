#include "print/clay.h"

#include <algorithm>

#include "base/simd.h"
#include "geometry/disjoint_sets.h"

namespace hatchery {
namespace {

constexpr int kLanes = 4;

// Four points in a row along x.
struct Row {
  Float4 x;
  float y;
  float z;

  [[nodiscard]] Float4 dot(vec3 v) const { return x * v.x + (y * v.y + z * v.z); }
};

class TriangleDistance {
 public:
  TriangleDistance(vec3 a, vec3 b, vec3 c) : normal_(normalizeOr(cross(b - a, c - a), vec3(0))) {
    const std::array corners{a, b, c};
    for (size_t side = 0; side < 3; ++side) {
      const vec3 span = corners[(side + 1) % 3] - corners[side];
      const float squared = dot(span, span);
      sides_[side] = {corners[side], span, cross(span, normal_), squared, 1 / (squared + 1e-12f)};
    }
  }

  [[nodiscard]] Float4 squaredFrom(const Row& row) const {
    Float4 nearest(1e30f);
    Float4 outside(-1);
    Float4 height;
    for (const Side& side : sides_) {
      const Row from{row.x - side.start.x, row.y - side.start.y, row.z - side.start.z};
      const Float4 along = from.dot(side.span);
      const Float4 share = xsimd::clip(along * side.inverse, Float4(0), Float4(1));
      const Float4 whole = from.x * from.x + (from.y * from.y + from.z * from.z);
      nearest = xsimd::min(nearest, whole + share * (share * side.squared - along - along));
      outside = xsimd::max(outside, from.dot(side.outward));
      height = from.dot(normal_);
    }
    return xsimd::select(outside < Float4(0), height * height, nearest);
  }

 private:
  struct Side {
    vec3 start;
    vec3 span;
    vec3 outward;
    float squared;
    float inverse;
  };
  vec3 normal_;
  std::array<Side, 3> sides_{};
};

// Points along x that are all outside.
struct Run {
  uint32_t start;
  uint32_t end;
};

}  // namespace

Clay::Clay(const Box& bounds, float cell, float radius)
    : cell_(cell), radius_(radius), band_(radius + cell), toValue_(kFar / square(band_)) {
  constexpr float kEmptyCells = 3;
  origin_ = (glm::floor(bounds.low / cell) - kEmptyCells + 0.5f) * cell;
  size_ = Point(glm::ceil((bounds.high - origin_) / cell) + kEmptyCells) + Point(kLanes, 0, 0);
  values_.assign(indexOf({0, 0, size_.z}), kFar);
}

// The outermost points stay empty, so that the surface is sure to close.
std::pair<Clay::Point, Clay::Point> Clay::pointsAround(const Box& box) const {
  return {glm::max(Point(glm::ceil((box.low - band_ - origin_) / cell_)), 2),
          glm::min(Point((box.high + band_ - origin_) / cell_), size_ - Point(2 + kLanes, 3, 3))};
}

void Clay::lower(Point point, float distance) {
  uint8_t& value = values_[indexOf(point)];
  value = static_cast<uint8_t>(min(square(max(distance, 0)) * toValue_, value));
}

void Clay::addCore(vec3 a, vec3 b, vec3 c) {
  const Box box{glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))};
  const TriangleDistance distance(a, b, c);
  const Float4 steps = Float4(0, 1, 2, 3) * cell_;
  const auto [low, high] = pointsAround(box);
  for (int z = low.z; z <= high.z; ++z) {
    for (int y = low.y; y <= high.y; ++y) {
      const vec3 start = positionOf({0, y, z});
      const vec3 aside = start - glm::clamp(start, box.low, box.high);
      const float room = square(band_) - square(aside.y) - square(aside.z);
      if (room <= 0) continue;
      const float reach = std::sqrt(room);
      const int first =
          std::max(low.x, static_cast<int>((box.low.x - reach - start.x) / cell_) + 1);
      const int last = std::min(high.x, static_cast<int>((box.high.x + reach - start.x) / cell_));
      uint8_t* row = &values_[indexOf({0, y, z})];
      for (int x = first; x <= last; x += kLanes) {
        const Row points{steps + (start.x + static_cast<float>(x) * cell_), start.y, start.z};
        const Float4 found =
            xsimd::clip(distance.squaredFrom(points) * toValue_, Float4(0), Float4(kFar));
        std::array<int32_t, kLanes> values;
        xsimd::to_int(found).store_unaligned(values.data());
        for (int lane = 0; lane < kLanes; ++lane)
          row[x + lane] = std::min(row[x + lane], static_cast<uint8_t>(values[lane]));
      }
    }
  }
}

// Whatever is not joined to the first run, which is in a corner of the grid, is shut in.
void Clay::fillHollows() {
  const auto outside = static_cast<uint8_t>(level());
  const auto isOutside = [outside](uint8_t value) { return value >= outside; };
  const size_t rows = values_.size() / size_.x;
  std::vector<Run> runs;
  std::vector<uint32_t> firstRuns{0};
  for (size_t row = 0; row < rows; ++row) {
    const uint8_t* start = &values_[row * size_.x];
    const uint8_t* end = start + size_.x;
    for (const uint8_t* from = start; from != end;) {
      const uint8_t* to = std::find_if_not(from, end, isOutside);
      runs.push_back({static_cast<uint32_t>(from - start), static_cast<uint32_t>(to - start)});
      from = std::find_if(to, end, isOutside);
    }
    firstRuns.push_back(static_cast<uint32_t>(runs.size()));
  }
  DisjointSets spaces(runs.size());
  const auto join = [&](size_t row, size_t other) {
    for (uint32_t a = firstRuns[row], b = firstRuns[other];
         a < firstRuns[row + 1] && b < firstRuns[other + 1];) {
      if (runs[a].start < runs[b].end && runs[b].start < runs[a].end) spaces.unite(a, b);
      ++(runs[a].end < runs[b].end ? a : b);
    }
  };
  for (size_t row = 1; row < rows; ++row) {
    join(row, row - 1);
    if (row >= static_cast<size_t>(size_.y)) join(row, row - size_.y);
  }
  for (size_t row = 0; row < rows; ++row) {
    uint8_t* start = &values_[row * size_.x];
    for (uint32_t run = firstRuns[row]; run < firstRuns[row + 1]; ++run) {
      if (spaces.find(run) != 0) std::fill(start + runs[run].start, start + runs[run].end, 0);
    }
  }
}

}  // namespace hatchery

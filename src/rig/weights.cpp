#include "rig/weights.h"

#include <algorithm>
#include <utility>

#include "rig/laplacian.h"

namespace hatchery {
namespace {

constexpr int kSamplesAlongBone = 5;

// Lets bones that have to share a point split it evenly, as a share of the system's diagonal.
constexpr double kRidge = 1e-13;

// For each bone, the points along it that it holds. No two bones hold one point while any is free.
std::vector<std::vector<size_t>> findHolds(std::span<const vec3> points,
                                           std::span<const Bone> bones) {
  std::vector<std::vector<size_t>> holds(bones.size());
  std::vector<uint8_t> isHeld(points.size());
  const auto nearest = [&](vec3 place, float heldPenalty) {
    size_t best = 0;
    float least = 1e30f;
    for (size_t i = 0; i < points.size(); ++i) {
      const vec3 offset = points[i] - place;
      const float cost = dot(offset, offset) + (isHeld[i] != 0 ? heldPenalty : 0);
      if (cost >= least) continue;
      least = cost;
      best = i;
    }
    return best;
  };
  for (size_t bone = 0; bone < bones.size(); ++bone) {
    holds[bone].push_back(nearest(mix(bones[bone].from, bones[bone].to, 0.5f), 1e20f));
    isHeld[holds[bone][0]] = 1;
  }
  for (size_t bone = 0; bone < bones.size(); ++bone) {
    const auto [from, to] = bones[bone];
    for (int i = 0; i < kSamplesAlongBone && from != to; ++i) {
      const size_t point =
          nearest(mix(from, to, static_cast<float>(i) / (kSamplesAlongBone - 1)), 0);
      if (std::exchange(isHeld[point], 1) == 0) holds[bone].push_back(point);
    }
  }
  return holds;
}

// Clamps and rescales. A point that no bone has reached goes to the nearest.
SkinWeights normalised(std::vector<float> values, std::span<const vec3> points,
                       std::span<const Bone> bones) {
  for (size_t point = 0; point < points.size(); ++point) {
    const std::span<float> row = std::span(values).subspan(point * bones.size(), bones.size());
    float sum = 0;
    for (float& weight : row) {
      weight = saturate(weight);
      sum += weight;
    }
    if (sum > 0) {
      for (float& weight : row) weight /= sum;
      continue;
    }
    const auto distance = [&](const Bone& bone) { return bone.distanceTo(points[point]); };
    row[std::ranges::min_element(bones, {}, distance) - bones.begin()] = 1;
  }
  return {bones.size(), std::move(values)};
}

// Gauss-Jordan, in place. The matrix is positive definite, so it needs no pivoting.
void invert(std::vector<double>& matrix, size_t size) {
  for (size_t pivot = 0; pivot < size; ++pivot) {
    const std::span<double> own = std::span(matrix).subspan(pivot * size, size);
    const double scale = 1 / std::exchange(own[pivot], 1);
    for (double& value : own) value *= scale;
    for (size_t row = 0; row < size; ++row) {
      if (row == pivot) continue;
      const double share = std::exchange(matrix[row * size + pivot], 0);
      for (size_t i = 0; i < size; ++i) matrix[row * size + i] -= share * own[i];
    }
  }
}

}  // namespace

float Bone::distanceTo(vec3 point) const {
  const vec3 span = to - from;
  const float along = saturate(dot(point - from, span) / (dot(span, span) + 1e-20f));
  return length(point - from - span * along);
}

Influence SkinWeights::strongest(size_t point) const {
  Influence influence{.weights = {}};
  for (size_t bone = 0; bone < boneCount; ++bone) {
    const auto weakest = std::ranges::min_element(influence.weights);
    if (at(point)[bone] <= *weakest) continue;
    *weakest = at(point)[bone];
    influence.nodes[weakest - influence.weights.begin()] = static_cast<uint16_t>(bone);
  }
  float sum = 0;
  for (const float weight : influence.weights) sum += weight;
  for (float& weight : influence.weights) weight /= sum;
  return influence;
}

SkinWeights proximityWeights(std::span<const vec3> points, std::span<const Bone> bones) {
  std::vector<float> values(points.size() * bones.size());
  for (size_t point = 0; point < points.size(); ++point) {
    const std::span<float> row = std::span(values).subspan(point * bones.size(), bones.size());
    for (size_t i = 0; i < bones.size(); ++i) row[i] = bones[i].distanceTo(points[point]) + 1e-6f;
    const float least = std::ranges::min(row);
    for (float& weight : row) weight = square(square(least / weight));
  }
  const std::vector<std::vector<size_t>> holds = findHolds(points, bones);
  for (size_t bone = 0; bone < bones.size(); ++bone) {
    values[holds[bone][0] * bones.size() + bone] = 1;
  }
  return normalised(std::move(values), points, bones);
}

// The weights of least bending energy are sums of the biharmonic operator's responses to a load on
// each bone. One small system finds the sums that average 1 over their own bone and 0 over others.
SkinWeights biharmonicWeights(std::span<const vec3> points,
                              const std::vector<std::array<uint32_t, 4>>& tetrahedra,
                              std::span<const Bone> bones) {
  const size_t count = bones.size();
  const std::vector<std::vector<size_t>> holds = findHolds(points, bones);
  const auto shareOf = [&](size_t bone) { return 1 / static_cast<double>(holds[bone].size()); };
  std::vector<double> responses(points.size() * count);
  for (size_t bone = 0; bone < count; ++bone) {
    for (const size_t point : holds[bone]) responses[point * count + bone] = shareOf(bone);
  }
  Laplacian(points, tetrahedra).solveBiharmonic(responses, count);

  std::vector<double> mixes(count * count);
  for (size_t bone = 0; bone < count; ++bone) {
    for (const size_t point : holds[bone]) {
      for (size_t i = 0; i < count; ++i) {
        mixes[bone * count + i] += responses[point * count + i] * shareOf(bone);
      }
    }
    mixes[bone * count + bone] *= 1 + kRidge;
  }
  invert(mixes, count);

  std::vector<float> values;
  values.reserve(responses.size());
  std::vector<double> row(count);
  for (size_t point = 0; point < points.size(); ++point) {
    for (size_t load = 0; load < count; ++load) {
      const double response = responses[point * count + load];
      for (size_t i = 0; i < count; ++i) row[i] += response * mixes[load * count + i];
    }
    for (double& weight : row) values.push_back(static_cast<float>(std::exchange(weight, 0)));
  }
  return normalised(std::move(values), points, bones);
}

}  // namespace hatchery

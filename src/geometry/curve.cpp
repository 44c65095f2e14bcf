#include "geometry/curve.h"

#include <algorithm>

namespace hatchery {
namespace {

template <class T>
T hermite(T from, T fromSlope, T to, T toSlope, float t) {
  const float rest = 1 - t;
  return (from * (1 + 2 * t) + fromSlope * t) * (rest * rest) +
         (to * (3 - 2 * t) - toSlope * rest) * (t * t);
}

struct Segment {
  size_t first;
  float share;
};

Segment segmentAt(size_t points, float share) {
  const float place = saturate(share) * static_cast<float>(points - 1);
  const size_t first = std::min(static_cast<size_t>(place), points - 2);
  return {first, place - static_cast<float>(first)};
}

// The central difference, one-sided at the ends.
vec3 strideAt(std::span<const vec3> path, size_t point) {
  const size_t before = point > 0 ? point - 1 : 0;
  const size_t after = std::min(point + 1, path.size() - 1);
  return (path[after] - path[before]) / static_cast<float>(after - before);
}

}  // namespace

Profile::Profile(std::initializer_list<vec2> keysByRisingX) : Profile(std::span(keysByRisingX)) {}

// Fritsch and Butland: the harmonic mean of the neighbouring slopes keeps each span monotonic.
Profile::Profile(std::span<const vec2> keysByRisingX) {
  const auto slopeAfter = [&](size_t key) {
    const vec2 change = keysByRisingX[key + 1] - keysByRisingX[key];
    return change.y / change.x;
  };
  for (size_t key = 0; key < keysByRisingX.size(); ++key) {
    const float before = slopeAfter(key > 0 ? key - 1 : 0);
    const float after = slopeAfter(std::min(key, keysByRisingX.size() - 2));
    keys_.emplace_back(keysByRisingX[key],
                       before * after > 0 ? 2 * before * after / (before + after) : 0);
  }
}

float Profile::operator()(float x) const {
  size_t next = 1;
  while (next + 1 < keys_.size() && keys_[next].x < x) ++next;
  const vec3 from = keys_[next - 1];
  const vec3 to = keys_[next];
  const float span = to.x - from.x;
  return hermite(from.y, from.z * span, to.y, to.z * span, ramp(from.x, to.x, x));
}

vec3 pointAlong(std::span<const vec3> path, float share) {
  const Segment at = segmentAt(path.size(), share);
  return mix(path[at.first], path[at.first + 1], at.share);
}

Path smoothPath(std::span<const vec3> controls, int count) {
  Path path;
  for (int point = 0; point < count; ++point) {
    const Segment at = segmentAt(controls.size(), shareOf(point, count - 1));
    path.push_back(hermite(controls[at.first], strideAt(controls, at.first), controls[at.first + 1],
                           strideAt(controls, at.first + 1), at.share));
  }
  return path;
}

vec3 tangentAt(std::span<const vec3> path, size_t point) {
  return normalizeOr(strideAt(path, point), kForward);
}

std::vector<quat> carryFrames(std::span<const vec3> path, vec3 up) {
  std::vector<quat> frames{facing(tangentAt(path, 0), up)};
  for (size_t point = 1; point < path.size(); ++point) {
    const quat last = frames.back();
    frames.push_back(normalize(turnBetween(last * kForward, tangentAt(path, point)) * last));
  }
  return frames;
}

}  // namespace hatchery

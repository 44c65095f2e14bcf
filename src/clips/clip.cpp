#include "clips/clip.h"

#include "physics/world.h"

namespace hatchery {
namespace {

struct Between {
  size_t before;
  size_t after;
  float share;
};

Between keysAround(const Clip& clip, float share) {
  const size_t count = clip.keys.size();
  const float place = fract(share) * static_cast<float>(count);
  const auto before = static_cast<size_t>(place);
  return {before % count, (before + 1) % count, fract(place)};
}

}  // namespace

Affine mix(const Affine& from, const Affine& to, float share) {
  return {mix(from.x, to.x, share), mix(from.y, to.y, share), mix(from.z, to.z, share),
          mix(from.origin, to.origin, share)};
}

float Clip::seconds() const { return static_cast<float>(keys.size()) / kStepsPerSecond; }

void Clip::poseAt(float share, std::vector<Affine>& pose) const {
  const Between at = keysAround(*this, share);
  pose = keys[at.before].pose;
  for (size_t node = 0; node < pose.size(); ++node)
    pose[node] = mix(pose[node], keys[at.after].pose[node], at.share);
}

const std::vector<Mote>& Clip::motesAt(float share) const {
  const Between at = keysAround(*this, share);
  return keys[at.share < 0.5f ? at.before : at.after].motes;
}

vec3 Clip::rootAt(float share) const {
  const Between at = keysAround(*this, share);
  const vec3 next = at.after == 0 ? travel : keys[at.after].root;
  return travel * std::floor(share) + mix(keys[at.before].root, next, at.share);
}

}  // namespace hatchery

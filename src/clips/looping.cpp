#include "clips/looping.h"

#include <algorithm>

#include "base/vector.h"
#include "motion/easing.h"

namespace hatchery {
namespace {

constexpr size_t kTracers = 300;

// The mean square of how far the tracers are from one pose to another, less `shift`.
float gapBetween(std::span<const Vertex> tracers, const Key& from, const Key& to,
                 vec3 shift = vec3(0)) {
  float sum = 0;
  for (const Vertex& tracer : tracers) {
    const vec3 gap = posedPosition(tracer, to.pose) - posedPosition(tracer, from.pose) - shift;
    sum += dot(gap, gap);
  }
  return sum / static_cast<float>(tracers.size());
}

vec3 placeAt(const Take& take, int key) {
  return level(middleOf(take.tracers, take.keys[key].pose));
}

vec3 travelFrom(const Take& take, int first) {
  return placeAt(take, first + take.length) - placeAt(take, first);
}

void move(Key& key, const Affine& by) {
  for (Affine& node : key.pose) node = by * node;
  for (Mote& mote : key.motes) {
    mote.position = by.point(mote.position);
    mote.trail = by.direction(mote.trail);
  }
}

// The end of the loop fades into what led up to its start, so neither pose nor speed jumps there.
Clip closed(Take take, int first, vec3 travel) {
  for (int key = 1; key <= take.lead; ++key) {
    const std::vector<Affine>& earlier = take.keys[first - key].pose;
    std::vector<Affine>& pose = take.keys[first + take.length - key].pose;
    const float share = smoothstep(1, 0, shareOf(key - 1, take.lead));
    for (size_t node = 0; node < pose.size(); ++node)
      pose[node] = mix(pose[node], earlier[node], share);
  }
  take.keys.erase(take.keys.begin(), take.keys.begin() + first);
  take.keys.resize(take.length);
  return {.keys = std::move(take.keys), .travel = travel};
}

}  // namespace

std::vector<Vertex> tracersOf(const Creature& creature) {
  size_t count = 0;
  for (const Surface& surface : creature.surfaces) count += surface.mesh->vertices.size();
  std::vector<Vertex> tracers;
  for (const Surface& surface : creature.surfaces) {
    const std::vector<Vertex>& vertices = surface.mesh->vertices;
    for (size_t index = 0; index < vertices.size(); index += count / kTracers + 1)
      tracers.push_back(vertices[index]);
  }
  return tracers;
}

vec3 middleOf(std::span<const Vertex> tracers, std::span<const Affine> pose) {
  vec3 sum(0);
  for (const Vertex& tracer : tracers) sum += posedPosition(tracer, pose);
  return sum / static_cast<float>(tracers.size());
}

// Root motion takes up the ground that is gained as it is gained, so planted feet do not slide.
Clip loopOnTheSpot(Take take) {
  constexpr float kLeastBound = 0.08f;  // of the creature's own extent; less is only drift
  Box extent;
  for (const Vertex& tracer : take.tracers)
    extent.include(posedPosition(tracer, take.keys[0].pose));
  const int first = take.lead;
  const vec3 start = placeAt(take, first);
  const vec3 travel = travelFrom(take, first);
  if (length(travel) < kLeastBound * length(extent.size()))
    return closed(std::move(take), first, vec3(0));

  float progress = 0;
  for (int index = first; index < first + take.length; ++index) {
    progress = clamp(dot(placeAt(take, index) - start, travel) / dot(travel, travel), progress, 1);
    Key& key = take.keys[index];
    key.root = travel * progress;
    move(key, placed(-key.root));
  }
  return closed(std::move(take), first, travel);
}

Clip loopOfTravel(Take take) {
  int first = take.lead;
  float least = 1e30f;
  for (int start = take.lead; start + take.length < std::ssize(take.keys); ++start) {
    const float gap = gapBetween(take.tracers, take.keys[start], take.keys[start + take.length],
                                 travelFrom(take, start));
    if (gap >= least) continue;
    least = gap;
    first = start;
  }
  const vec3 travel = travelFrom(take, first);
  vec3 start(0);  // of the steady path that the creature keeps nearest to
  for (int key = 0; key < take.length; ++key)
    start += placeAt(take, first + key) - travel * shareOf(key, take.length);
  start /= static_cast<float>(take.length);

  const Affine toHome = placed(level(take.home), turnAbout(kUp, -headingOf(travel)));
  for (int key = -take.lead; key < take.length; ++key) {
    const float share = shareOf(key, take.length);
    move(take.keys[first + key], toHome * placed(-start - travel * share));
    take.keys[first + key].root = kForward * (length(travel) * share);
  }
  return closed(std::move(take), first, kForward * length(travel));
}

void startAtCalmest(std::span<const Vertex> tracers, Clip& clip) {
  const auto count = static_cast<int>(clip.keys.size());
  const int span = std::max(count / 16, 1);  // which suits a loop that is shown in few frames
  int calmest = 0;
  float least = 1e30f;
  for (int key = 0; key < count; ++key) {
    const Key& now = clip.keys[key];
    const float gap = gapBetween(tracers, clip.keys[(key + count - span) % count], now) +
                      gapBetween(tracers, clip.keys[(key + count - 1) % count], now) *
                          static_cast<float>(span * span);
    if (gap >= least) continue;
    least = gap;
    calmest = key;
  }
  std::ranges::rotate(clip.keys, clip.keys.begin() + calmest);
  for (int key = 0; key < count; ++key) clip.keys[key].root = clip.travel * shareOf(key, count);
}

}  // namespace hatchery

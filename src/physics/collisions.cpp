#include "physics/collisions.h"

#include <algorithm>

#include "base/order.h"
#include "base/vector.h"
#include "geometry/mesh.h"
#include "physics/contact.h"
#include "physics/world.h"

namespace hatchery {
namespace {

constexpr size_t kMostPairs = 16384;
constexpr uint32_t kClusterSize = 8;
constexpr float kFriction = 0.4f;  // flesh is wet

// Room for movement that a particle's speed does not foretell, as a share of its radius.
constexpr float kRadiusMargin = 0.1f;

// Particles of one body that are close at rest meet only at this share of that distance.
constexpr float kSelfSqueeze = 0.75f;

}  // namespace

Collisions::Collisions(float substepSeconds) : substepSeconds_(substepSeconds) {
  pairs_.reserve(kMostPairs);
}

void Collisions::add(Body& body, const SoftBody& rest) {
  if (rest.groups.empty()) return;
  Member& member = members_.emplace_back(&body);
  for (int group = 0, last = std::ranges::max(rest.groups); group <= last; ++group) {
    const auto first = static_cast<uint32_t>(member.colliders.size());
    for (uint32_t i = 0; i < body.size(); ++i) {
      if (rest.groups[i] == group && body.radius(i) > 0 && body.mass(i) > 0) {
        member.colliders.push_back({i, rest.positions[i]});
      }
    }
    split(member, first, static_cast<uint32_t>(member.colliders.size()) - first, group);
  }
}

void Collisions::remove(const Body& body) {
  std::erase_if(members_, [&](const Member& member) { return member.body == &body; });
}

// Halves a run of colliders across its longest side until the parts are small.
void Collisions::split(Member& member, uint32_t first, uint32_t count, int group) {
  if (count <= kClusterSize) {
    if (count > 0) member.clusters.push_back({.first = first, .count = count, .group = group});
    return;
  }
  const auto start = member.colliders.begin() + first;
  const std::vector<Collider> run(start, start + count);
  Box box;
  for (const Collider& collider : run) box.include(collider.rest);
  const int axis = box.longestAxis();
  std::vector<double> places;
  for (const Collider& collider : run) places.push_back(static_cast<double>(collider.rest[axis]));
  std::ranges::transform(ascendingOrder(places), start, [&](int index) { return run[index]; });
  const uint32_t half = (count / kClusterSize + 1) / 2 * kClusterSize;
  split(member, first, half, group);
  split(member, first + half, count - half, group);
}

void Collisions::refit(Member& member) {
  const Body& body = *member.body;
  const Bounds empty{Float4(1e30f), Float4(-1e30f)};
  member.bounds = empty;
  for (Cluster& cluster : member.clusters) {
    cluster.bounds = empty;
    for (Collider& collider : std::span(member.colliders).subspan(cluster.first, cluster.count)) {
      const uint32_t i = collider.particle;
      const float reach = body.radius(i) * (1 + kRadiusMargin) +
                          length(body.velocity(i) - body.motion().velocity) * kStepSeconds;
      collider.reach = {body.position(i), reach};
      cluster.bounds.low = xsimd::min(cluster.bounds.low, load(collider.reach) - reach);
      cluster.bounds.high = xsimd::max(cluster.bounds.high, load(collider.reach) + reach);
    }
    member.bounds.low = xsimd::min(member.bounds.low, cluster.bounds.low);
    member.bounds.high = xsimd::max(member.bounds.high, cluster.bounds.high);
  }
}

// The fourth lanes always overlap: each runs from 0 to twice a reach.
bool Collisions::overlap(const Bounds& a, const Bounds& b, float margin) {
  return xsimd::all((a.low <= b.high + margin) & (b.low <= a.high + margin));
}

void Collisions::start() {
  pairs_.clear();
  for (Member& member : members_) refit(member);
  for (size_t a = 0; a < members_.size(); ++a) {
    for (size_t b = a; b < members_.size(); ++b) findPairs(members_[a], members_[b]);
  }
}

void Collisions::findPairs(const Member& a, const Member& b) {
  const bool isSelf = &a == &b;
  const float margin = length(a.body->motion().velocity - b.body->motion().velocity) * kStepSeconds;
  for (const Cluster& inA : a.clusters) {
    if (!overlap(inA.bounds, b.bounds, margin)) continue;
    for (const Cluster& inB : b.clusters) {
      if (isSelf && inB.group >= inA.group) break;
      if (overlap(inA.bounds, inB.bounds, margin)) findPairs(a, inA, b, inB, margin);
    }
  }
}

void Collisions::findPairs(const Member& a, const Cluster& inA, const Member& b, const Cluster& inB,
                           float margin) {
  for (const Collider& one : std::span(a.colliders).subspan(inA.first, inA.count)) {
    const float reach = one.reach.inverseMass;
    if (!overlap({load(one.reach) - reach, load(one.reach) + reach}, inB.bounds, margin)) continue;
    for (const Collider& other : std::span(b.colliders).subspan(inB.first, inB.count)) {
      const vec3 span = other.reach.position - one.reach.position;
      const float near = reach + other.reach.inverseMass + margin;
      if (dot(span, span) > square(near) || pairs_.size() == kMostPairs) continue;
      const float radii = a.body->radius(one.particle) + b.body->radius(other.particle);
      float distance = radii;
      if (&a == &b) {
        const float atRest = length(other.rest - one.rest);
        distance = min(radii, kSelfSqueeze * atRest);
        // Those that overlap at rest are the same flesh.
        if (atRest < radii || dot(span, span) > square(near - radii + distance)) continue;
      }
      pairs_.push_back({{a.body, b.body}, {one.particle, other.particle}, distance});
    }
  }
}

void Collisions::collide() {
  for (const Pair& pair : pairs_) {
    const vec3 span =
        pair.bodies[0]->position(pair.particles[0]) - pair.bodies[1]->position(pair.particles[1]);
    if (dot(span, span) < square(pair.distance)) separate(pair, span);
  }
}

void Collisions::separate(const Pair& pair, vec3 span) const {
  const auto [bodyA, bodyB] = pair.bodies;
  const auto [indexA, indexB] = pair.particles;
  const vec3 normal = normalizeOr(span, kUp);
  const vec3 moved = bodyA->movement(indexA) - bodyB->movement(indexB);
  const float push = contactPush(pair.distance - length(span), dot(moved, normal), substepSeconds_);
  if (push <= 0) return;
  Particle& a = bodyA->particle(indexA);
  Particle& b = bodyB->particle(indexB);
  const vec3 impulse = (normal * push - limited(reject(moved, normal), push * kFriction)) /
                       (a.inverseMass + b.inverseMass);
  a.position += impulse * a.inverseMass;
  b.position -= impulse * b.inverseMass;
  if (bodyA == bodyB) return;
  bodyA->noteTouch(indexA);
  bodyB->noteTouch(indexB);
  bodyA->neighbour = bodyB->motion().centre;
  bodyB->neighbour = bodyA->motion().centre;
}

}  // namespace hatchery

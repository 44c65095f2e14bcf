#include "physics/world.h"

#include <algorithm>

#include "base/vector.h"
#include "physics/collisions.h"
#include "physics/finger.h"
#include "physics/props.h"

namespace hatchery {
namespace {

constexpr float kDampingRate = 4.5f;  // 1/s, at a setting of 1
constexpr float kFingerReach = 50;    // metres
constexpr float kMostPokeForce = 4;
constexpr float kPropPokeSpeed = 2.5f;  // m/s, for a tap
constexpr float kFenceBounce = 0.3f;

// The flesh or loose prop that is nearest to a point.
struct Nearest {
  float distance = kFingerReach;
  Body* body = nullptr;
  uint32_t particle = 0;
  Prop* prop = nullptr;
};

Failure tooFar(const char* what) {
  return {what + std::string(" must be a finite point within 50 m of the flesh")};
}

bool isFinger(int finger) { return finger >= 0 && finger < kMostFingers; }

// The acceleration that bounces back something that is flying out over the fence.
vec3 fencePush(vec3 position, vec3 velocity, const WorldSettings& settings) {
  const vec3 offset = level(position - settings.fenceCentre);
  if (settings.fence <= 0 || length(offset) <= settings.fence) return vec3(0);
  const vec3 outward = normalize(offset);
  return outward * (max(0, dot(velocity, outward)) * -(1 + kFenceBounce) / kStepSeconds);
}

}  // namespace

struct World::State {
  explicit State(int substepCount)
      : substeps(substepCount),
        props(kStepSeconds / static_cast<float>(substepCount)),
        collisions(kStepSeconds / static_cast<float>(substepCount)) {}

  Nearest nearestTo(vec3 point) {
    Nearest nearest;
    for (const std::unique_ptr<Body>& body : bodies) {
      for (uint32_t i = 0; i < body->size(); ++i) {
        const float distance = length(body->position(i) - point);
        if (distance < nearest.distance) nearest = {distance, body.get(), i};
      }
    }
    for (Prop& prop : props.all()) {
      const float distance = clearance(prop, point).distance;
      if (prop.mass > 0 && distance < nearest.distance) nearest = {distance, nullptr, 0, &prop};
    }
    return nearest;
  }

  void letGoOf(const void* thing) {
    for (Finger& finger : fingers) {
      if (finger.holds(thing)) finger = {};
    }
  }

  int substeps;
  std::vector<std::unique_ptr<Body>> bodies;
  Props props;
  Collisions collisions;
  // Those that the caller numbers, and then as many again that pokes take in turn.
  std::vector<Finger> fingers = std::vector<Finger>(size_t{2} * kMostFingers);
  int nextPoke = 0;
};

World::World(int substeps) : state_(std::make_unique<State>(substeps)) {}
World::~World() = default;

Body& World::add(const SoftBody& rest, const Affine& placement) {
  Body& body =
      *state_->bodies.emplace_back(std::make_unique<Body>(rest, placement, state_->substeps));
  state_->collisions.add(body, rest);
  return body;
}

void World::remove(const Body& body) {
  state_->letGoOf(&body);
  state_->collisions.remove(body);
  std::erase_if(state_->bodies, [&](const auto& owned) { return owned.get() == &body; });
}

void World::handOver(const Body& earlier, Body& successor) {
  successor.handling = earlier.handling;
  for (Finger& finger : state_->fingers) {
    if (finger.holds(&earlier)) finger.handOver(successor);
  }
}

void World::add(const Prop& prop) {
  const int index = state_->props.add(prop);
  state_->letGoOf(&state_->props.all()[index]);
}

void World::clearProps() {
  for (const Prop& prop : props()) state_->letGoOf(&prop);
  state_->props.clear();
}

std::span<const Prop> World::props() const { return state_->props.all(); }

Affine World::propPose(int index, float share) const { return state_->props.pose(index, share); }

std::optional<Failure> World::grab(int finger, vec3 point) {
  if (!isFinger(finger)) return Failure{"there are only 10 fingers"};
  const Nearest nearest = isInWorld(point) ? state_->nearestTo(point) : Nearest{};
  if (nearest.body == nullptr && nearest.prop == nullptr) return tooFar("a grab");
  state_->fingers[finger] = nearest.body != nullptr ? Finger(*nearest.body, nearest.particle, point)
                                                    : Finger(*nearest.prop, point);
  return {};
}

std::optional<Failure> World::drag(int finger, vec3 target) {
  if (!isInWorld(target)) return tooFar("a drag target");
  if (!isFinger(finger) || state_->fingers[finger].isIdle()) {
    return Failure{"nothing is held: grab before dragging"};
  }
  if (length(target - state_->fingers[finger].tip()) > kFingerReach) return tooFar("a drag target");
  state_->fingers[finger].moveTo({target.x, max(target.y, 0), target.z});
  return {};
}

void World::release(int finger) {
  if (isFinger(finger)) state_->fingers[finger].letGo();
}

std::optional<Failure> World::poke(vec3 point, vec3 direction, float force) {
  if (!isInWorld(direction) || !(force > 0 && force <= kMostPokeForce)) {
    return Failure{"a poke needs a finite direction and a force above 0 and at most 4"};
  }
  const Nearest nearest = isInWorld(point) ? state_->nearestTo(point) : Nearest{};
  const vec3 unit = normalizeOr(direction, -kUp);
  if (nearest.prop != nullptr) {
    nearest.prop->velocity += (level(unit) + kUp * 0.6f) * (kPropPokeSpeed * force);
    return {};
  }
  if (nearest.body == nullptr) return tooFar("a poke");
  state_->nextPoke = (state_->nextPoke + 1) % kMostFingers;
  state_->fingers[kMostFingers + state_->nextPoke] =
      Finger::jabbing(*nearest.body, nearest.particle, unit, force);
  return {};
}

void World::step() {
  State& state = *state_;
  for (const auto& body : state.bodies) body->handling.isHeld = false;
  for (Finger& finger : state.fingers) finger.act();
  for (Prop& prop : state.props.all()) {
    if (prop.mass == 0) continue;
    prop.velocity += fencePush(prop.position, prop.velocity, settings) * kStepSeconds;
  }
  for (const auto& body : state.bodies) {
    if (!body->handling.isHeld && !body->isAnyTouching(body->size())) {
      body->accelerate(fencePush(body->motion().centre, body->motion().velocity, settings));
    }
    body->start(settings.gravity, settings.softness, settings.damping * kDampingRate);
  }
  if (!kIsPlayer) state.props.start(state.bodies);
  state.collisions.start();
  for (int substep = 0; substep < state.substeps; ++substep) {
    for (const auto& body : state.bodies) body->move(substep);
    if (!kIsPlayer) state.props.move(settings.gravity);
    state.collisions.collide();
    if (!kIsPlayer) state.props.collide();
    for (const auto& body : state.bodies) body->meetGround();
  }
  for (const auto& body : state.bodies) body->finish();
}

// Marches down by the distance to the prop, which can never pass through it.
float World::floorBelow(vec3 point) const {
  constexpr int kMostMarches = 24;
  constexpr float kCloseEnough = 1e-3f;
  float floor = 0;
  for (const Prop& prop : props()) {
    if (prop.mass > 0 || length(level(point - prop.position)) > reachOf(prop)) continue;
    vec3 probe = point;
    for (int i = 0; i < kMostMarches && probe.y > floor; ++i) {
      const float distance = clearance(prop, probe).distance;
      if (distance < kCloseEnough) floor = probe.y;
      probe.y -= max(distance, 0);
    }
  }
  return floor;
}

}  // namespace hatchery

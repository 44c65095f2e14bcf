#include "clips/bake.h"

#include <algorithm>

#include "base/vector.h"
#include "clips/looping.h"
#include "stage/kinds.h"

namespace hatchery {
namespace {

constexpr int kFewestKeys = 8;
constexpr float kFarAway = 0.9f * kWorldReach;

// Flesh never repeats a stride exactly, so the best of a few is taken.
constexpr int kStridesTried = 2;

int stepsIn(float seconds) { return static_cast<int>(seconds * kStepsPerSecond + 0.5f); }

Key keyOf(Animator& animator) {
  const std::span<const Affine> pose = animator.pose(1);
  Key key{{pose.begin(), pose.end()}};
  animator.acting.spray.draw(1, key.motes);
  return key;
}

}  // namespace

std::vector<ClipPlan> clipPlans(const Genome& genome, const Creature& creature) {
  return repertoireOf(genome).clips(creature);
}

Result<ClipPlan> findClipPlan(const Genome& genome, const Creature& creature,
                              std::string_view name) {
  std::string names;
  for (const ClipPlan& plan : clipPlans(genome, creature)) {
    if (plan.name == name || (plan.isTravel && name == "move")) return plan;
    names += (names.empty() ? "" : ", ") + std::string(plan.name);
  }
  return Failure{"This creature has no clip \"" + std::string(name) + "\"; it has " + names};
}

std::vector<Affine> hatchedPose(const Genome& genome, const Creature& creature) {
  World world;
  const std::unique_ptr<Animator> animator = kindOf(genome).animate(creature, {world});
  const std::span<const Affine> pose = animator->pose(1);
  return {pose.begin(), pose.end()};
}

Clip bakeClip(const Genome& genome, const Creature& creature, const ClipPlan& plan) {
  const int length = std::max(stepsIn(plan.seconds), kFewestKeys);
  const int lead = std::min(length / 2, stepsIn(0.6f / creature.temperament.tempo));
  const int settling = stepsIn(plan.settleSeconds) + lead;
  const int recorded = length * (plan.isTravel ? 1 + kStridesTried : 1);

  World world;
  const std::unique_ptr<Animator> animator = kindOf(genome).animate(creature, {world});
  Take take{.tracers = tracersOf(creature), .length = length, .lead = lead};
  take.home = middleOf(take.tracers, animator->pose(1));
  animator->clock.setLoop(static_cast<float>(length) / kStepsPerSecond);
  // Every rhythm is at phase 0 as recording starts, so that events all begin in one pose.
  for (int step = 0; (step + settling) % length != 0; ++step) animator->clock.tick();
  if (plan.isTravel) animator->send({.goal = kForward * kFarAway, .isPassing = true});

  for (int step = -settling; step <= recorded; ++step) {
    if (step >= -lead) take.keys.push_back(keyOf(*animator));
    if (step == 0 && plan.cue != nullptr) plan.cue(creature, *animator, world);
    if (step % length == 0) animator->acting.spray.rewind();
    animator->step({});
    world.step();
  }
  Clip clip = plan.isTravel ? loopOfTravel(std::move(take)) : loopOnTheSpot(std::move(take));
  if (plan.cue == nullptr) startAtCalmest(tracersOf(creature), clip);
  clip.name = plan.name;
  return clip;
}

}  // namespace hatchery

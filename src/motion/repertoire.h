#pragma once
#include <string_view>
#include <vector>

#include "creature/creature.h"
#include "motion/animator.h"

namespace hatchery {

// How to draw one looping clip out of the live motion.
struct ClipPlan {
  using Cue = void (*)(const Creature&, Animator&, World&);

  std::string_view name;
  float seconds = 1;        // of one loop
  float settleSeconds = 2;  // that the motion needs before it is steady
  bool isTravel = false;    // the creature is sent straight ahead before it settles
  Cue cue = nullptr;        // what happens at the start of a clip that is one event
};

// The skeleton that a game engine gets, and how it stands for the nodes of a live pose.
struct Armature {
  Skeleton joints;
  std::vector<int> leads;         // for each joint, the node that moves most like it
  std::vector<Influence> shares;  // for each node, the joints that take its place
};

// What a kind can show outside the live scene. Players leave it out.
struct Repertoire {
  std::vector<ClipPlan> (*clips)(const Creature&) = nullptr;  // idle comes first
  Armature (*armature)(const Creature&) = nullptr;
};

[[nodiscard]] ClipPlan idlePlan(const Temperament& temperament);

// Its farthest attack, at a target straight ahead.
[[nodiscard]] ClipPlan attackPlan(const Temperament& temperament);

}  // namespace hatchery

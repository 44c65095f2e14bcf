#pragma once
#include "clips/clip.h"
#include "creature/creature.h"

// Turns a recording, which only nearly repeats, into a loop.
namespace hatchery {

// A few hundred vertices that stand for all.
[[nodiscard]] std::vector<Vertex> tracersOf(const Creature& creature);

[[nodiscard]] vec3 middleOf(std::span<const Vertex> tracers, std::span<const Affine> pose);

struct Take {
  std::vector<Vertex> tracers;
  int length = 0;         // of the loop, in keys
  int lead = 0;           // keys before the loop, into which its end is faded
  vec3 home{0};           // the middle of the creature as it hatched
  std::vector<Key> keys;  // in the world: the lead, and then more than one length
};

// For a creature that stays put, or gets somewhere in one bound.
[[nodiscard]] Clip loopOnTheSpot(Take take);

// For one that goes at a steady pace. It takes the stretch that comes nearest to repeating.
[[nodiscard]] Clip loopOfTravel(Take take);

// Turns the loop so that it starts where least is moving. Its root motion must be steady.
void startAtCalmest(std::span<const Vertex> tracers, Clip& clip);

}  // namespace hatchery

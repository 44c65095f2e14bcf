#pragma once
#include "base/result.h"
#include "clips/clip.h"
#include "genome/genome.h"
#include "motion/repertoire.h"

namespace hatchery {

// Idle, walk or fly, attack and flinch. `creature` is the genome's, at any detail.
[[nodiscard]] std::vector<ClipPlan> clipPlans(const Genome& genome, const Creature& creature);

// `move` also names the clip in which it walks or flies. A failure lists the names that it has.
[[nodiscard]] Result<ClipPlan> findClipPlan(const Genome& genome, const Creature& creature,
                                            std::string_view name);

// The pose that pictures show.
[[nodiscard]] std::vector<Affine> hatchedPose(const Genome& genome, const Creature& creature);

// Lets the live motion settle, records it and closes the loop. The clip is as long as the plan, to
// the nearest step. Any length suits an idle; other clips look right only at their own.
[[nodiscard]] Clip bakeClip(const Genome& genome, const Creature& creature, const ClipPlan& plan);

}  // namespace hatchery

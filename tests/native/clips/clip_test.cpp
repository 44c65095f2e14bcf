#include <gtest/gtest.h>

#include <algorithm>

#include "clips/bake.h"
#include "clips/looping.h"
#include "clips/screening.h"
#include "stage/hatch.h"
#include "stage/kinds.h"

namespace hatchery {
namespace {

struct Baked {
  Genome genome;
  Creature creature;
  std::vector<Clip> clips;
};

Genome genomeOf(size_t kind, const char* seed) {
  Genome genome;
  genome.table = geneTables()[kind];
  genome.seed = seed;
  return genome;
}

const std::vector<Baked>& specimens() {
  static const std::vector<Baked> all = [] {
    std::vector<Baked> list;
    for (const Genome& genome : {genomeOf(0, "smaug"), genomeOf(0, "river"), genomeOf(0, "ash"),
                                 genomeOf(1, "gristle"), genomeOf(1, "lump")}) {
      Baked& baked = list.emplace_back(genome, hatch(genome, Detail::Card));
      for (const ClipPlan& plan : clipPlans(genome, baked.creature))
        baked.clips.push_back(bakeClip(genome, baked.creature, plan));
    }
    return list;
  }();
  return all;
}

// The farthest that any of a few hundred vertices moves, in sizes of the creature.
float moveBetween(const Creature& creature, const Clip& clip, float from, float to) {
  std::vector<Affine> before;
  std::vector<Affine> after;
  clip.poseAt(from, before);
  clip.poseAt(to, after);
  float farthest = 0;
  for (const Vertex& vertex : tracersOf(creature))
    farthest = max(farthest, length(posedPosition(vertex, after) - posedPosition(vertex, before)));
  return farthest / creature.temperament.size;
}

TEST(Clips, EveryKindIdlesTravelsAttacksAndFlinches) {
  for (const Baked& baked : specimens()) {
    ASSERT_EQ(baked.clips.size(), 4u);
    EXPECT_EQ(baked.clips[0].name, "idle");
    EXPECT_TRUE(baked.clips[1].name == "walk" || baked.clips[1].name == "fly");
    EXPECT_EQ(baked.clips[2].name, "attack");
    EXPECT_EQ(baked.clips[3].name, "flinch");
    EXPECT_EQ(findClipPlan(baked.genome, baked.creature, "move")->name, baked.clips[1].name);
    const Result<ClipPlan> unknown = findClipPlan(baked.genome, baked.creature, "dance");
    ASSERT_FALSE(unknown);
    EXPECT_NE(unknown.failure().message.find("attack, flinch"), std::string::npos);
  }
}

TEST(Clips, ASeamIsNoLargerThanOtherChangesAtAnyFrameCount) {
  for (const Baked& baked : specimens()) {
    for (const Clip& clip : baked.clips) {
      for (const int frames : {16, 25, static_cast<int>(clip.keys.size())}) {
        float largest = 0;
        for (int frame = 1; frame < frames; ++frame) {
          largest = max(largest, moveBetween(baked.creature, clip, shareOf(frame - 1, frames),
                                             shareOf(frame, frames)));
        }
        EXPECT_GT(largest, 1e-4f) << baked.genome.seed << " " << clip.name;
        EXPECT_LE(moveBetween(baked.creature, clip, shareOf(frames - 1, frames), 1), largest)
            << baked.genome.seed << " " << clip.name << " " << frames;
      }
    }
  }
}

TEST(Clips, RootMotionCarriesACreatureAheadAtItsOwnSpeed) {
  for (const Baked& baked : specimens()) {
    const Clip& clip = baked.clips[1];
    const vec3 twice = clip.rootAt(2);
    EXPECT_NEAR(twice.z / (2 * clip.seconds()) / baked.creature.temperament.speed, 1, 0.25)
        << baked.genome.seed;
    EXPECT_EQ(twice.x, 0);
    EXPECT_EQ(baked.clips[0].travel, vec3(0));
  }
}

TEST(Clips, AScreeningHasRoomForEveryFrame) {
  for (const Baked& baked : specimens()) {
    for (const Clip& clip : {baked.clips[1], baked.clips[3]}) {
      Screening screening(baked.creature, clip, {}, {.hasRootMotion = true});
      for (int index = 0; index < 7; ++index) {
        const Frame frame = screening.frame(shareOf(index, 7));
        EXPECT_TRUE(
            seesAll(frame.camera, 1, {}, subjectOf(baked.creature, frame.figures[0].pose).body))
            << baked.genome.seed << " " << clip.name;
      }
    }
  }
}

}  // namespace
}  // namespace hatchery

#include "dragon/dragon.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "dragon/anatomy.h"
#include "genome/validate.h"

namespace hatchery::dragon {
namespace {

struct Setting {
  GeneId gene;
  int32_t steps;
};

Genome genomeOf(const std::string& seed, std::initializer_list<Setting> settings = {}) {
  Genome genome{.table = &geneTable(), .seed = seed};
  for (const Setting& setting : settings)
    setEdit(genome, geneIndex(geneTable(), setting.gene), setting.steps);
  return genome;
}

Creature hatched(const Genome& genome, StepCache& cache, Build::Observer observer = {}) {
  Build build(express(genome), Detail::Card, cache, std::move(observer));
  return dragonKind().build(build).finish();
}

Creature hatched(const Genome& genome) {
  StepCache cache;
  return hatched(genome, cache);
}

const DragonAnatomy& anatomyOf(const Creature& creature) {
  return static_cast<const DragonAnatomy&>(*creature.anatomy);
}

std::vector<Affine> postureOf(const Creature& creature) {
  std::vector<Affine> pose(creature.skeleton.size());
  poseJoints(anatomyOf(creature), anatomyOf(creature).posture, pose);
  return pose;
}

TEST(DragonGenes, TheTableIsSound) {
  EXPECT_EQ(validateTable(geneTable()), std::vector<std::string>{});
}

TEST(DragonGenes, SizesRunFromWhelpsToGiants) {
  std::vector<float> heads;
  for (int seed = 0; seed < 300; ++seed) {
    heads.push_back(
        express(genomeOf(std::to_string(seed))).at(geneIndex(geneTable(), "body.size")));
  }
  EXPECT_GT(std::ranges::max(heads) / std::ranges::min(heads), 20);
}

TEST(DragonGenes, RareTraitsAreAsRareAsTheManualSays) {
  constexpr int kSeeds = 6000;
  const std::array<std::pair<GeneId, double>, 3> oneIn{
      {{"crest.crystals", 80}, {"wings.torn", 14}, {"colour.albino", 60}}};
  std::array<double, 3> found{};
  for (int seed = 0; seed < kSeeds; ++seed) {
    const GeneValues genes = express(genomeOf("rare" + std::to_string(seed)));
    for (size_t trait = 0; trait < found.size(); ++trait)
      found[trait] += genes.at(geneIndex(geneTable(), oneIn[trait].first));
  }
  for (size_t trait = 0; trait < found.size(); ++trait) {
    const double expected = kSeeds / oneIn[trait].second;
    EXPECT_NEAR(found[trait], expected, 3 * std::sqrt(expected)) << trait;
  }
}

TEST(DragonSkeleton, IsOneTreeOfNamedJointsThatAllMoveSomething) {
  for (int necks = 1; necks <= 3; ++necks) {
    const Creature creature =
        hatched(genomeOf("tree", {{"body.archetype", 0}, {"neck.count", necks}}));
    std::set<std::string> names;
    std::set<int> used;
    for (const Surface& surface : creature.surfaces) {
      for (const Vertex& vertex : surface.mesh->vertices) {
        for (size_t slot = 0; slot < 4; ++slot) {
          if (vertex.influence.weights[slot] > 0.1f) used.insert(vertex.influence.nodes[slot]);
        }
      }
    }
    for (int index = 0; index < static_cast<int>(creature.skeleton.size()); ++index) {
      const Joint& joint = creature.skeleton[index];
      EXPECT_TRUE(names.insert(joint.name).second) << joint.name;
      EXPECT_LT(joint.parent, index);
      EXPECT_EQ(joint.parent < 0, index == 0);
      EXPECT_TRUE(used.contains(index)) << joint.name;
    }
  }
}

TEST(DragonSkeleton, EachEyeOfEachHeadTurnsAboutItsOwnCentre) {
  const Creature creature = hatched(genomeOf("hydra", {{"neck.count", 3}}));
  for (const Surface& surface : creature.surfaces) {
    if (!surface.material.isEye) continue;
    for (const Vertex& vertex : surface.mesh->vertices) {
      const vec3 joint = creature.skeleton[vertex.influence.nodes[0]].position;
      ASSERT_LT(length(vertex.position - joint), 0.2f * anatomyOf(creature).metresPerHead);
    }
  }
}

TEST(DragonPosture, KeepsBoneLengthsAndStandsOnTheGround) {
  for (int pose = 0; pose < 4; ++pose) {
    const Creature creature = hatched(
        genomeOf("stand" + std::to_string(pose), {{"body.archetype", 0}, {"posture.pose", pose}}));
    const DragonAnatomy& anatomy = anatomyOf(creature);
    const std::vector<Affine> posed = postureOf(creature);
    const auto at = [&](int joint) {
      return posed[joint].point(creature.skeleton[joint].position) / anatomy.metresPerHead;
    };
    for (int joint = 1; joint < anatomy.joints.spineCount(); ++joint) {
      EXPECT_NEAR(length(at(joint) - at(creature.skeleton[joint].parent)),
                  anatomy.lengths[joint] / anatomy.metresPerHead, 0.02);
    }
    for (const Side side : {Side::Left, Side::Right}) {
      EXPECT_NEAR(at(anatomy.joints.leg(LegPair::Hind, LegJoint::Foot, side)).y, 0.1, 0.06) << pose;
    }
  }
}

TEST(DragonBuild, AnEditRunsOnlyTheStepsThatReadTheGene) {
  StepCache cache;
  const auto stepsRunFor = [&](std::initializer_list<Setting> settings) {
    (void)hatched(genomeOf("edit"), cache);
    std::set<std::string_view> steps;
    (void)hatched(genomeOf("edit", settings), cache, [&](std::string_view step) {
      if (!step.empty()) steps.insert(step);
    });
    return steps;
  };
  using Steps = std::set<std::string_view>;
  EXPECT_EQ(stepsRunFor({{"posture.chin", 25}}), Steps{});
  EXPECT_EQ(stepsRunFor({{"eyes.pupil", 62}}), Steps{"eye paint"});
  EXPECT_EQ(stepsRunFor({{"tail.tipSize", 150}}), (Steps{"tail tip", "occlusion"}));
}

}  // namespace
}  // namespace hatchery::dragon

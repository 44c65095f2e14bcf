#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "genome/link.h"
#include "genome/validate.h"
#include "genome/value.h"
#include "geometry/topology.h"
#include "monster/genes.h"
#include "monster/layout.h"
#include "monster/monster.h"
#include "monster/palette.h"

namespace hatchery {
namespace {

GeneValues genesOf(const std::string& edits) {
  static const std::array kTables{&monsterGenes()};
  const LinkReading reading =
      readLink("kind=monster&seed=gristle&" + edits,
               {kTables, [](std::string_view text) { return std::string(text); }});
  EXPECT_EQ(reading.problems, std::vector<std::string>{});
  return express(reading.genome);
}

// Edits that leave only these blocks, in metres.
std::string only(const std::vector<std::string>& blocks) {
  std::string edits = "body.size=1";
  for (size_t slot = 0; slot < kBlockSlots; ++slot) {
    edits +=
        "&block." + std::to_string(slot) + "=" + (slot < blocks.size() ? blocks[slot] : "none");
  }
  return edits;
}

template <class T>
T run(Task<T> (*step)(Build&), const std::string& edits) {
  StepCache cache;
  Build build(genesOf(edits), Detail::Card, cache);
  return step(build).finish();
}

Mesh oneWatertightFlesh(const std::string& edits) {
  const Mesh flesh = *run(monsterKind().build, edits).surfaces.front().mesh;
  const Topology topology = topologyOf(flesh);
  EXPECT_TRUE(topology.isWatertight);
  EXPECT_EQ(topology.pieces, 1);
  return flesh;
}

TEST(MonsterBody, TheGeneTableIsSound) {
  EXPECT_EQ(validateTable(monsterGenes()), std::vector<std::string>{});
}

TEST(MonsterBody, EachPrefabAloneIsOneBody) {
  for (const std::string prefab : {"spindle", "hump", "ribs", "paunch", "coil", "head", "eye",
                                   "mouth", "horn", "tentacle", "sac"}) {
    SCOPED_TRACE(prefab);
    EXPECT_GT(signedVolume(oneWatertightFlesh(only({prefab + ",0,0,0,0,0,0,0.5"}))), 0.1);
  }
}

TEST(MonsterBody, EachSkullIsOneBodyWhoseEyesCanBeSeenFromInFront) {
  for (const std::string skull : {"hound", "ghoul", "angler", "boar", "beak", "lamprey", "mantis",
                                  "squid", "wedge", "sabre", "viper"}) {
    SCOPED_TRACE(skull);
    const std::string edits = "body.plan=maw&eyes.pattern=pair&mouth.gape=1&face.skull=" + skull;
    const Mesh flesh = oneWatertightFlesh(edits);
    const Layout layout = run(layOut, edits);
    ASSERT_EQ(layout.eyes.size(), 2);
    for (const Eye& eye : layout.eyes) {
      const vec3 gaze = eye.turn * kForward;
      EXPECT_TRUE(std::ranges::none_of(flesh.vertices, [&](const Vertex& vertex) {
        const vec3 offset = vertex.position - eye.centre;
        return dot(offset, gaze) > eye.radius && length(reject(offset, gaze)) < 0.35f * eye.radius;
      }));
    }
  }
}

TEST(MonsterBody, BlocksThatCoincideMakeOneBody) {
  oneWatertightFlesh(only(std::vector<std::string>(kBlockSlots, "hump,0,1,0,0,0,0,0.5")));
}

TEST(MonsterBody, BlocksFarApartAreBothKept) {
  const Mesh flesh = oneWatertightFlesh(only({"paunch,-5,0,-5,0,0,0,1.5", "eye,5,5,5,0,0,0,0.04"}));
  EXPECT_GT(boundsOf(flesh).size().x, 11.4f);
}

TEST(MonsterBody, ALigamentSpansTheGapBetweenSurfaces) {
  const Layout layout = run(layOut, only({"paunch,0,0,0,0,0,0,0.5", "paunch,2,0,0,0,0,0,0.3"}));
  ASSERT_EQ(layout.ligaments.size(), 1);
  EXPECT_NEAR(layout.ligaments[0].gap, 2 - 0.5f - 0.3f, 1e-4);
}

TEST(MonsterBody, BlocksInACircleCloseItAndBlocksInALineDoNot) {
  std::vector<std::string> circle;
  std::vector<std::string> line;
  for (const std::string place :
       {"1,0", "0.5,0.87", "-0.5,0.87", "-1,0", "-0.5,-0.87", "0.5,-0.87"}) {
    circle.push_back("paunch," + place + ",0,0,0,0,0.35");
    line.push_back("paunch," + std::to_string(line.size()) + ",0,0,0,0,0,0.35");
  }
  EXPECT_EQ(run(layOut, only(circle)).ligaments.size(), 6);
  EXPECT_EQ(run(layOut, only(line)).ligaments.size(), 5);
}

TEST(MonsterBody, ATrunkIsJoinedDirectlyEvenWhereAnArmTouchesBothHalves) {
  const Layout layout = run(layOut, only({"paunch,0,0,0,0,0,0,0.6", "paunch,0,1.35,0,0,0,0,0.6",
                                          "spindle,0.6,0.68,0,0,90,0,0.4"}));
  EXPECT_TRUE(std::ranges::any_of(layout.ligaments,
                                  [](const Ligament& ligament) { return ligament.blockB == 1; }));
}

TEST(MonsterBody, AnEyeBuriedInMuscleComesToTheSurface) {
  const Layout layout = run(layOut, only({"paunch,0,0,0,0,0,0,1", "eye,0,0,0,90,0,0,0.2"}));
  const Eye& eye = layout.eyes.at(0);
  EXPECT_GT(eye.centre.x + eye.radius, layout.blocks[0].centre.x + 1);
  EXPECT_LT(eye.centre.x - eye.radius, layout.blocks[0].centre.x + 1);
}

TEST(MonsterBody, AnyNumberOfAnyLegStandsOnTheGround) {
  const std::array<std::string, 6> prefabs{"paw", "talon", "spider", "hand", "hoof", "stump"};
  for (size_t count = 1; count <= 12; ++count) {
    const std::string edits =
        "legs.count=" + std::to_string(count) + "&legs.prefab=" + prefabs[count % 6];
    SCOPED_TRACE(edits);
    const Layout layout = run(layOut, edits);
    ASSERT_EQ(layout.legs.size(), count);
    for (const Leg& leg : layout.legs) EXPECT_LT(layout.flesh.distance(leg.hip), 0);
    const Box legs = boundsOf(*run(monsterKind().build, edits).surfaces[1].mesh);
    EXPECT_NEAR(legs.low.y, 0, 0.025f * legs.high.y);
  }
}

TEST(MonsterBody, NoEditMakesFleshDarkBrownOrDarkGrey) {
  GeneValues genes = genesOf("");
  for (int trial = 0; trial < 2000; ++trial) {
    for (int gene = 0; gene < std::ssize(monsterGenes().genes); ++gene) {
      if (!monsterGenes().genes[gene].name.starts_with("colour.")) continue;
      const auto [least, most] = stepRange(monsterGenes().genes[gene]);
      genes.steps[gene] = least + static_cast<int>(hashCombine(trial, gene) % (most - least + 1));
    }
    StepCache cache;
    Build build(genes, Detail::Card, cache);
    const Palette palette = paletteOf(build);
    for (const Oklch flesh : {palette.muscle, palette.hide}) {
      const bool isBrownOrGrey = flesh.chroma < 0.03f || (flesh.hue > 45 && flesh.hue < 95) ||
                                 (flesh.hue > 30 && flesh.hue < 110 && flesh.chroma < 0.12f);
      ASSERT_GE(flesh.lightness, isBrownOrGrey ? 0.65f : 0.4f) << trial;
    }
  }
}

TEST(MonsterBody, ANewColourIsPaintedOnTheSameMeshes) {
  StepCache cache;
  std::set<std::string_view> steps;
  for (const char* edits : {"colour.hue=0", "colour.hue=90"}) {
    steps.clear();
    Build build(genesOf(edits), Detail::Card, cache,
                [&](std::string_view step) { steps.insert(step); });
    monsterKind().build(build).finish();
  }
  EXPECT_TRUE(steps.contains("flesh paint"));
  for (const std::string_view step : steps)
    EXPECT_TRUE(step.empty() || step.ends_with("paint")) << step;
}

}  // namespace
}  // namespace hatchery

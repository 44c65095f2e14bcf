#include "monster/leg_model.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>

#include "geometry/topology.h"
#include "import/leg_import.h"
#include "io/glb_file.h"
#include "monster/leg_blank.h"
#include "monster/leg_survey.h"
#include "monster/own_legs.h"

namespace hatchery {
namespace {

using Bytes = std::vector<uint8_t>;

Bytes fileOf(const std::string& name) {
  std::ifstream file(HATCHERY_LEG_MODELS "/" + name + ".glb", std::ios::binary);
  return {std::istreambuf_iterator(file), {}};
}

Bytes storedOf(const std::string& name) { return *importLegModel(fileOf(name)); }

struct Edit {
  GeneId gene;
  int steps;
};

Genome monsterWith(const Bytes& stored, std::initializer_list<Edit> edits = {}) {
  Genome genome{.table = &monsterGenes(), .seed = "egg1", .model = useOf(*decodeLegModel(stored))};
  setEdit(genome, geneIndex(*genome.table, "legs.count"), 2);
  for (const auto& [gene, steps] : edits) setEdit(genome, geneIndex(*genome.table, gene), steps);
  return genome;
}

struct Legs {
  std::shared_ptr<const MonsterNodes> nodes;
  Mesh mesh;
  Image colour;

  explicit Legs(const Genome& genome, StepCache* cache = nullptr) {
    StepCache fresh;
    Build build(express(genome), Detail::Card, cache != nullptr ? *cache : fresh);
    nodes = build.step("nodes", findNodes).finish();
    mesh = ownLegsOf(build)->fit(build, *nodes).finish().mesh;
    colour = ownLegsOf(build)->paint(build).finish().colour;
  }
};

void expectSound(const Legs& legs) {
  ASSERT_FALSE(legs.mesh.indices.empty());
  for (const Vertex& vertex : legs.mesh.vertices) {
    ASSERT_TRUE(std::isfinite(length(vertex.position)));
    ASSERT_NEAR(length(vertex.normal), 1, 1e-3);
    ASSERT_EQ(vertex.uv, glm::clamp(vertex.uv, 0.0f, 1.0f));
    const auto [a, b, c, d] = vertex.influence.weights;
    ASSERT_NEAR(a + b + c + d, 1, 1e-4);
  }
}

// A closed box, one quarter as wide as it is tall.
LegMesh post() {
  LegMesh mesh{.indices = {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                           2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5}};
  for (int corner = 0; corner < 8; ++corner) {
    const auto end = [&](int bit, int size) {
      return static_cast<uint16_t>(corner & bit ? size : 0);
    };
    mesh.vertices.push_back({.position = {end(1, 16384), end(2, 65535), end(4, 16384)}});
  }
  return mesh;
}

TEST(LegModel, CuttingRingsKeepsASolidWholeAndItsVolume) {
  const LegBlank blank = blankOf(post(), {});
  EXPECT_GT(blank.mesh.triangleCount(), 200U);
  EXPECT_TRUE(topologyOf(blank.mesh).isWatertight);
  EXPECT_NEAR(signedVolume(blank.mesh), 0.25 * 0.25, 1e-4);
}

// The figures are those in make.py, beside the models.
TEST(LegModel, FindsTheJointsThatWereModelled) {
  const LegMesh bird = *decodeLegMesh(storedOf("bird"));
  EXPECT_EQ(guessAxis(bird), LegAxis::X);
  const LegSurvey survey = surveyLeg(bird, LegAxis::Auto, 0);
  EXPECT_NEAR(survey.knee.y, 0.52, 0.06);
  EXPECT_NEAR(survey.knee.z, -0.13, 0.04);  // behind, so the toes have been turned to the front
  EXPECT_TRUE(survey.hasFoot);

  const LegMesh stocking = *decodeLegMesh(storedOf("stocking"));
  EXPECT_EQ(guessAxis(stocking), LegAxis::MinusY);
  EXPECT_GT(surveyLeg(stocking, LegAxis::Auto, 0).upright.direction(-kLeft).z, 0.9f);
}

TEST(LegModel, StandsOnTheGroundAndEveryBoneMovesSomething) {
  for (const char* name : {"robot", "bird", "stocking"}) {
    SCOPED_TRACE(name);
    const Legs legs(monsterWith(storedOf(name), {{"legs.count", 5}}));
    expectSound(legs);
    EXPECT_GT(signedVolume(legs.mesh), 0);
    std::vector<Box> carried(legs.nodes->count());
    for (const Vertex& vertex : legs.mesh.vertices) {
      if (vertex.influence.weights[0] > 0.99f)
        carried[vertex.influence.nodes[0]].include(vertex.position);
    }
    for (int leg = 0; leg < 5; ++leg) {
      EXPECT_GT(carried[legs.nodes->legNode(leg, LegBone::Thigh)].size().x, 0);
      EXPECT_GT(carried[legs.nodes->legNode(leg, LegBone::Shin)].size().x, 0);
      EXPECT_NEAR(carried[legs.nodes->legNode(leg, LegBone::Foot)].low.y, 0, 1e-4);
    }
  }
}

TEST(LegModel, KeepsItsColoursUnlessItHasNoneOrIsToldNotTo) {
  enum : uint8_t { kAuto, kOwn, kFlesh };
  const auto paint = [](const char* name, int skin) {
    return Legs(monsterWith(storedOf(name), {{"legs.skin", skin}})).colour.pixels;
  };
  const auto isRobotYellow = [](Rgba8 pixel) {  // make.py's 0.9, 0.5, 0.03, in sRGB
    return std::abs(pixel.r - 243) + std::abs(pixel.g - 188) + std::abs(pixel.b - 48) < 5;
  };
  EXPECT_GT(std::ranges::count_if(paint("robot", kAuto), isRobotYellow), 1000);
  EXPECT_LT(std::ranges::count_if(paint("robot", kFlesh), isRobotYellow), 20);
  EXPECT_EQ(paint("bird", kAuto), paint("bird", kFlesh));
  EXPECT_NE(paint("bird", kAuto), paint("bird", kOwn));
}

TEST(LegModel, ACachedBuildFollowsTheModelAndItsGenes) {
  const Bytes robot = storedOf("robot");
  StepCache cache;
  vec3 last{0};
  for (const Genome& genome :
       {monsterWith(robot), monsterWith(storedOf("bird")), monsterWith(robot, {{"legs.turn", 90}}),
        monsterWith(robot, {{"legs.axis", 3}})}) {
    const vec3 size = boundsOf(Legs(genome, &cache).mesh).size();
    EXPECT_EQ(size, boundsOf(Legs(genome).mesh).size());
    EXPECT_NE(size, std::exchange(last, size));
  }
}

TEST(LegModel, ShapesThatAreNoLegStillFit) {
  for (int flattened = 0; flattened < 8; ++flattened) {
    LegMesh mesh = post();
    for (LegVertex& vertex : mesh.vertices) {
      for (int axis = 0; axis < 3; ++axis) {
        if ((flattened >> axis & 1) != 0) vertex.position[axis] = 0;
      }
    }
    for (const int axis : {0, 1, 3}) {
      SCOPED_TRACE(std::to_string(flattened) + " along " + std::to_string(axis));
      expectSound(Legs(monsterWith(encodeLegMesh(mesh), {{"legs.axis", axis}})));
    }
  }
}

TEST(LegModel, ABundleOfNeedlesGetsASmallTexture) {
  LegMesh mesh;
  for (uint32_t corner = 0; corner < 3 * kMostLegTriangles; ++corner) {
    const uint64_t luck = scramble(corner / 3 * 2 + corner % 3 / 2);
    mesh.vertices.push_back(
        {.position = {static_cast<uint16_t>(luck + corner % 3), static_cast<uint16_t>(luck >> 16),
                      static_cast<uint16_t>(luck >> 32)}});
    mesh.indices.push_back(corner);
  }
  const Legs legs(monsterWith(encodeLegMesh(mesh)));
  expectSound(legs);
  EXPECT_LT(legs.colour.pixels.size(), 1024U * 1024);
}

TEST(LegModel, TheStoredFormIsReadWholeOrNotAtAll) {
  const Bytes stored = storedOf("stocking");
  EXPECT_EQ(encodeLegMesh(*decodeLegMesh(stored)), stored);
  for (size_t size = 0; size < stored.size(); size += 1 + size / 8) {
    EXPECT_FALSE(decodeLegModel(std::span(stored).first(size)));
  }
  Bytes longer = stored;
  longer.push_back(0);
  EXPECT_FALSE(decodeLegModel(longer));
  LegMesh astray = post();
  astray.indices[0] = 8;
  EXPECT_FALSE(decodeLegModel(encodeLegMesh(astray)));
  astray = post();
  astray.vertices[0].texture = 1;
  EXPECT_FALSE(decodeLegModel(encodeLegMesh(astray)));
}

TEST(LegModel, ASpoiltFileIsRefusedOrGivesASoundModel) {
  for (const char* name : {"robot", "stocking"}) {
    const Bytes file = fileOf(name);
    const size_t jsonEnd = glbJson(file)->size() + 28;
    int imported = 0;
    for (int trial = 0; trial < 200; ++trial) {
      Bytes spoilt = file;
      for (int change = 0; change < 4; ++change) {
        const uint64_t luck = hashCombine(trial, change);
        uint8_t& byte = spoilt[luck % (trial % 2 == 0 ? jsonEnd : file.size())];
        // A digit stays one, so that the JSON parses and gives wrong numbers.
        byte = std::isdigit(byte) != 0 ? '0' + (luck >> 32) % 10
               : trial % 2 == 0        ? byte
                                       : luck >> 40;
      }
      const Result<Bytes> stored = importLegModel(spoilt);
      if (!stored) continue;
      ASSERT_TRUE(decodeLegModel(*stored));
      if (++imported % 25 == 0) expectSound(Legs(monsterWith(*stored)));
    }
    EXPECT_GT(imported, 20);
    EXPECT_LT(imported, 200);
  }
}

TEST(GlbFile, FindsAnExtraHoweverItsJsonIsSpelt) {
  EXPECT_EQ(glbExtra(R"({"name":"link","a":"\"link\":\"no\"","extras":{"link" : "a\/b\u0026c"}})",
                     "link"),
            "a/b&c");
  EXPECT_EQ(glbExtra(R"({"link":3,"b":"\)", "link"), "");
}

}  // namespace
}  // namespace hatchery

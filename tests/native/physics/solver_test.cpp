#include <gtest/gtest.h>

#include "base/hash.h"
#include "physics/shapes.h"
#include "physics/simulation.h"

namespace hatchery {
namespace {

// Any tetrahedra and springs at all, with repeats, as `simulate` may be given.
SoftBody tangle(uint64_t seed) {
  int draws = 0;
  const auto below = [&](uint32_t bound) {
    return static_cast<uint32_t>(hashCombine(seed, ++draws) % bound);
  };
  SoftBody body;
  const uint32_t count = 5 + below(60);
  for (uint32_t i = 0; i < count; ++i) {
    body.addParticle(vec3{below(100), 50 + below(100), below(100)} / 100.0f, 1, 0, 0);
  }
  for (uint32_t i = below(150); i > 0; --i) {
    std::set<uint32_t> corners;
    for (const uint32_t first = below(count); corners.size() < 4;)
      corners.insert((first + below(5)) % count);
    std::ranges::copy(corners, body.tetrahedra.emplace_back().begin());
    body.volumeCompliances.push_back(0);
  }
  for (uint32_t i = below(300); i > 0; --i) {
    const uint32_t a = below(count);
    body.addSpring(a, (a + 1 + below(4)) % count, 0);
  }
  return body;
}

template <size_t N>
void countUses(const Pass& pass, const LaneConstraints<N>& four,
               const std::vector<std::array<uint32_t, N>>& constraints, std::vector<int>& uses) {
  for (int lane = 0; lane < 4; ++lane) {
    if (four.items[lane] == kNoItem) continue;
    ++uses[four.items[lane]];
    std::array<uint32_t, N> corners{};
    for (size_t i = 0; i < N; ++i) corners[i] = pass.registers[four.registers[i]][lane];
    EXPECT_TRUE(std::ranges::is_permutation(corners, constraints[four.items[lane]]));
  }
}

void expectSoundSchedule(const SoftBody& body) {
  const Schedule schedule = scheduleConstraints(body);
  std::vector<int> volumeUses(body.tetrahedra.size());
  std::vector<int> springUses(body.springs.size());
  for (const Pass& pass : schedule.passes) {
    EXPECT_LE(pass.registers.size(), size_t{kPassRegisters});
    std::set<int> loaded;
    for (const LaneItems& particles : pass.registers) {
      for (const int particle : particles)
        EXPECT_TRUE(particle == kNoItem || loaded.insert(particle).second);
    }
    for (const auto& four : pass.volumes) countUses(pass, four, body.tetrahedra, volumeUses);
    for (const auto& four : pass.springs) countUses(pass, four, body.springs, springUses);
  }
  for (const LaneItems& springs : schedule.looseSprings) {
    std::set<uint32_t> loaded;
    for (const int spring : springs) {
      if (spring == kNoItem) continue;
      ++springUses[spring];
      for (const uint32_t end : body.springs[spring]) EXPECT_TRUE(loaded.insert(end).second);
    }
  }
  EXPECT_EQ(volumeUses, std::vector<int>(volumeUses.size(), 1));
  EXPECT_EQ(springUses, std::vector<int>(springUses.size(), 1));
}

TEST(Schedule, SolvesEveryConstraintOnceAndNeverLoadsAParticleTwice) {
  expectSoundSchedule(softBun({0, 1, 0}));
  for (uint64_t seed = 0; seed < 60; ++seed) expectSoundSchedule(tangle(seed));
}

TEST(Solver, LeavesAnyBodyAtRestWhereItIs) {
  for (uint64_t seed = 0; seed < 20; ++seed) {
    World world;
    world.settings.gravity = 0;
    const SoftBody rest = tangle(seed);
    const Body& body = world.add(rest);
    world.step();
    for (uint32_t i = 0; i < body.size(); ++i)
      EXPECT_LT(length(body.position(i) - rest.positions[i]), 1e-3f);
  }
}

TEST(Solver, AHangingWeightStretchesItsSpringByHookesLaw) {
  constexpr float kMass = 2;
  constexpr float kCompliance = 0.005f;
  for (const float softness : {1.0f, 3.0f}) {
    SoftBody rest{{{0, 3, 0}, {0, 2, 0}}, {0, 1 / kMass}, {{0, 1}}, {kCompliance}};
    World world;
    world.settings.softness = softness;
    const Body& body = world.add(rest);
    run(world, 6);
    EXPECT_EQ(body.position(0), vec3(0, 3, 0));
    EXPECT_NEAR(2 - body.position(1).y, kMass * kEarthGravity * kCompliance * softness, 0.003f);
  }
}

TEST(Solver, AWobblingSpinningBodyKeepsItsMomentum) {
  World world;
  world.settings.gravity = 0;
  Body& body = world.add(softBun({0, 5, 0}));
  for (uint32_t i = 0; i < body.size(); ++i) {
    const vec3 arm = body.position(i) - body.motion().centre;
    body.accelerate(i, (kLeft + cross(kUp * 2.0f, arm) + vec3(arm.x, -arm.y, 0)) / kStepSeconds);
  }
  run(world, 2);
  EXPECT_LT(length(body.motion().velocity - kLeft), 0.01f);
  EXPECT_LT(length(body.motion().spin - kUp * 2.0f), 0.1f);
}

TEST(Solver, ASlidingWeightStopsWhereCoulombSays) {
  constexpr float kSpeed = 4;
  constexpr float kFriction = 0.9f;
  World world;
  Body& body = world.add({{vec3(0)}, {1}});
  body.kick(kLeft * kSpeed);
  run(world, 2);
  EXPECT_NEAR(body.position(0).x, square(kSpeed) / (2 * kFriction * kEarthGravity), 0.02f);
}

TEST(Solver, PressedFlatOrTurnedInsideOutItRecoversAndLiesStill) {
  const SoftBody rest = softBun({0, 0.3f, 0});
  for (const vec3 scale : {vec3(1, 0.01f, 1), vec3(1, 0, 1), vec3(-1, 1, 1)}) {
    World world;
    Body& body = world.add(rest);
    std::vector<vec3> crushed = rest.positions;
    for (vec3& position : crushed) position *= scale;
    body.place(crushed);
    run(world, 20);
    const vec3 centre = body.motion().centre;
    run(world, 40);
    EXPECT_NEAR(volumeShare(rest, positionsOf(body)), 1, 0.01f);
    EXPECT_EQ(invertedCount(rest, positionsOf(body)), 0);
    EXPECT_LT(length(body.motion().centre - centre), 0.005f);
    EXPECT_LT(topSpeed(body), 0.01f);
  }
}

TEST(Simulation, TakesTheSameStepsAtAnyFrameRate) {
  std::vector<std::vector<vec3>> ends;
  for (const int rate : {30, 60, 144}) {
    Simulation simulation(softBun({0, 1, 0}));
    for (int frame = 0; frame < rate; ++frame) ASSERT_FALSE(simulation.step(1.0 / rate));
    ends.push_back(simulation.positions());
  }
  EXPECT_EQ(ends[0], ends[1]);
  EXPECT_EQ(ends[0], ends[2]);
}

struct Lists {
  std::vector<double> positions{0, 1, 0, 1, 1, 0, 0, 2, 0, 0, 1, 1};
  std::vector<double> inverseMasses{1, 1, 1, 1};
  std::vector<double> springs{0, 1};
  std::vector<double> springCompliances{0};
  std::vector<double> tetrahedra{0, 1, 2, 3};
  std::vector<double> volumeCompliances{0};
  double substeps = 4;
};

std::string faultOf(const Lists& lists) {
  const Result<SoftBody> body =
      readSoftBody({lists.positions, lists.inverseMasses, lists.springs, lists.springCompliances,
                    lists.tetrahedra, lists.volumeCompliances, lists.substeps});
  return body ? "" : body.failure().message;
}

TEST(SoftBody, AMalformedOneIsRefusedByTheEntryAtFault) {
  const double nan = std::nan("");
  EXPECT_EQ(faultOf({}), "");
  const std::vector<std::pair<Lists, std::string>> cases{
      {{.positions = {}}, "positions must have"},
      {{.positions = {0, 1, nan}}, "positions[2]"},
      {{.positions = {0, 1e9, 0}}, "positions[1]"},
      {{.inverseMasses = {1, 1}}, "inverseMasses has 2 entries but needs 4"},
      {{.inverseMasses = {1, 1, -1, 1}}, "inverseMasses[2]"},
      {{.springs = {0, 4}}, "springs[1] must be a particle index below 4"},
      {{.springs = {0.5, 1}}, "springs[0]"},
      {{.springs = {1, 1}}, "springs[1] joins a particle to itself"},
      {{.springs = {1}}, "springs must have 2"},
      {{.springCompliances = {nan}}, "springCompliances[0]"},
      {{.tetrahedra = {0, 1, 2, -1}}, "tetrahedra[3]"},
      {{.volumeCompliances = {}}, "volumeCompliances has 0"},
      {{.substeps = 0}, "substeps"},
      {{.substeps = 1e9}, "substeps"}};
  for (const auto& [lists, cause] : cases) EXPECT_TRUE(faultOf(lists).starts_with(cause)) << cause;
}

}  // namespace
}  // namespace hatchery

#include <gtest/gtest.h>

#include "base/hash.h"
#include "geometry/topology.h"
#include "print/casting.h"
#include "print/relief.h"
#include "probe.h"

namespace hatchery {
namespace {

constexpr float kCell = 0.4f;
constexpr float kRadius = 0.6f;
constexpr Box kRoom{vec3(-16), vec3(16)};

Mesh meshOf(const Solid& solid) {
  Mesh mesh;
  for (const vec3 point : solid.points) mesh.vertices.push_back({point});
  for (const auto& triangle : solid.triangles)
    mesh.indices.insert(mesh.indices.end(), triangle.begin(), triangle.end());
  return mesh;
}

// Along z, from -10 to 10, with pointed ends.
Mesh rod(vec2 centre, float radius) {
  constexpr int kSides = 24;
  constexpr int kRings = 41;
  Mesh mesh;
  for (int ring = 0; ring < kRings; ++ring) {
    for (int side = 0; side < kSides; ++side) {
      const vec3 out = turnAbout(kForward, kTau * shareOf(side, kSides)) * kLeft;
      const bool isEnd = ring == 0 || ring == kRings - 1;
      mesh.vertices.push_back(
          {vec3(centre, 0.5f * static_cast<float>(ring) - 10) + out * (isEnd ? 0 : radius), out});
      if (ring == 0) continue;
      const uint32_t a = (ring - 1) * kSides + side;
      const uint32_t b = (ring - 1) * kSides + (side + 1) % kSides;
      mesh.indices.insert(mesh.indices.end(), {a, b, b + kSides, a, b + kSides, a + kSides});
    }
  }
  computeNormals(mesh);
  return mesh;
}

void addPart(Creature& creature, Mesh mesh, int group, bool isSheet = false) {
  const Image flat(2, 2, {128, 128, 128, 0});
  creature.parts.push_back({static_cast<int>(creature.surfaces.size()), 0,
                            static_cast<uint32_t>(mesh.triangleCount()), group});
  creature.surfaces.push_back(
      {std::make_shared<Mesh>(std::move(mesh)),
       {.maps = std::make_shared<SurfaceMaps>(SurfaceMaps{flat, flat}), .isSheet = isSheet}});
}

Solid printOf(const Creature& creature) {
  const Figurine figurine = figurineOf(creature, std::array{Affine{}});
  Clay clay(kRoom, kCell, kRadius);
  cast(figurine, coreOf(figurine, kRadius), clay);
  return decimated(std::move(clay).surface(), 0.02f);
}

float thicknessAt(const Probe& probe, vec3 point) {
  return probe.exit(point, kUp, 9) + probe.exit(point, -kUp, 9);
}

TEST(Print, AThickRodComesOutTrueAndSolid) {
  Creature creature;
  addPart(creature, rod({0, 0}, 4), 0);
  const Solid solid = printOf(creature);
  EXPECT_NEAR(thicknessAt(Probe(solid), {0.01f, 0, 0.01f}), 8, 0.1);
  EXPECT_NEAR(signedVolume(meshOf(solid)) / (kPi * 16 * 19.33), 1, 0.04);
}

TEST(Print, AHairIsThickenedToTheLeastWall) {
  Creature creature;
  addPart(creature, rod({0.13f, 0.07f}, 0.02f), 0);
  const Solid solid = printOf(creature);
  const Probe probe(solid);
  EXPECT_GT(thicknessAt(probe, {0.13f, 0.07f, 1}), 1);
  EXPECT_LT(thicknessAt(probe, {0.13f, 0.07f, 1}), 1.3);
  EXPECT_EQ(probe.wallsUnder(1).thin, 0);
  EXPECT_GT(probe.wallsUnder(1.5f).thin, 0);
}

TEST(Print, AFingerStillStandsOutFromItsThickenedMembrane) {
  Creature creature;
  addPart(creature, {{{{-8, 0, -8}}, {{8, 0, -8}}, {{0, 0, 8}}}, {0, 2, 1}}, 3, true);
  addPart(creature, rod({0, 0}, 0.35f), 3);
  const Solid solid = printOf(creature);
  const Probe probe(solid);
  const float membrane = thicknessAt(probe, {3, 0, -5});
  EXPECT_NEAR(membrane, 2 * kRadius, 0.05);
  EXPECT_NEAR(thicknessAt(probe, {0.01f, 0, -5}) - membrane, 0.7, 0.15);
}

TEST(Print, AnyTangleOfTrianglesGivesOneClosedSolid) {
  for (uint64_t seed = 0; seed < 6; ++seed) {
    Clay clay(kRoom, kCell, kRadius);
    int draws = 0;
    const auto somewhere = [&] {
      draws += 3;
      return vec3(signedDraw(seed, draws), signedDraw(seed, draws + 1),
                  signedDraw(seed, draws + 2));
    };
    for (int triangle = 0; triangle < 500; ++triangle) {
      const vec3 a = 7.0f * somewhere();
      const vec3 b = a + 2.0f * somewhere();
      clay.addCore(a, b, triangle % 5 == 0 ? b : a + 2.0f * somewhere());
    }
    const Solid solid = decimated(std::move(clay).surface(), 0.05f);
    const Mesh mesh = meshOf(solid);
    EXPECT_TRUE(topologyOf(mesh).isWatertight) << seed;
    EXPECT_EQ(topologyOf(mesh).pieces, 1) << seed;
    EXPECT_GT(signedVolume(mesh), 500) << seed;
  }
}

TEST(Print, PaintedRipplesBecomeTheHeightsThatWouldCastThem) {
  constexpr float kWavelength = 12;  // texels
  SurfaceMaps maps{{48, 48}, {48, 48}};
  for (int y = 0; y < 48; ++y) {
    for (int x = 0; x < 48; ++x) {
      const float slope =
          kTau / kWavelength * portable::cos(kTau * static_cast<float>(y) / kWavelength);
      const float tilt = -slope / std::sqrt(1 + square(slope));
      maps.relief.at(x, y) = {128, static_cast<uint8_t>(128.5f + 127 * tilt)};
    }
  }
  const Relief relief({std::make_shared<SurfaceMaps>(maps)});
  EXPECT_NEAR(relief.heightAt({0.5f, 27.5f / 48}), 1, 0.25);
  EXPECT_NEAR(relief.heightAt({0.5f, 21.5f / 48}), -1, 0.25);
}

}  // namespace
}  // namespace hatchery

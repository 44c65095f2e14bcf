#include "geometry/field.h"

#include <gtest/gtest.h>

#include "geometry/field_sampler.h"
#include "geometry/random_field.h"
#include "geometry/topology.h"

namespace hatchery {
namespace {

Mesh meshOf(const Field& field, float cell, bool leftHalfOnly = false) {
  return meshField(field, {cell, leftHalfOnly}).finish();
}

TEST(Field, AnEllipsoidHasItsVolumeAndNoHandles) {
  Field field;
  field.add(Ellipsoid{{0.3f, 1, -2}, {0.5f, 0.2f, 0.3f}, yawPitchRoll(0.4f, 0.7f)}, 0);
  const Mesh mesh = meshOf(field, 0.02f);
  const double volume = 4.0 / 3 * kPi * 0.5 * 0.2 * 0.3;
  EXPECT_NEAR(signedVolume(mesh), volume, 0.005 * volume);
  EXPECT_EQ(mesh.vertices.size(), mesh.triangleCount() / 2 + 2);  // Euler's formula
}

TEST(Field, ALimbIsTheLeastDistanceToItsBalls) {
  const Limb limb{{0, 0, 0}, {0.3f, 1, 0.2f}, 0.5f, 0.1f};
  Field field;
  field.add(limb, 0);
  for (int trial = 0; trial < 200; ++trial) {
    const vec3 point =
        1.5f * vec3(signedDraw(1, trial), signedDraw(2, trial), signedDraw(3, trial));
    float least = 1e9f;
    for (int step = 0; step <= 1000; ++step) {
      const float t = static_cast<float>(step) / 1000;
      least = min(least, length(point - limb.to * t) - mix(limb.fromRadius, limb.toRadius, t));
    }
    EXPECT_NEAR(field.distance(point), least, 1e-4);
  }
}

TEST(Field, AnEvenStrandHasATubesVolume) {
  const Strand strand{{0, 0, 0}, {0.5f, 0.35f, 0.1f}, {1, 0, 0}, vec3(0.1f)};
  Field field;
  field.add(strand, 0);
  float arc = 0;
  for (int step = 0; step < 100; ++step) {
    arc += length(strand.at(shareOf(step + 1, 100)) - strand.at(shareOf(step, 100)));
  }
  const float volume = kPi * 0.01f * (arc + 0.4f / 3);  // Pappus's theorem, and two caps
  EXPECT_NEAR(signedVolume(meshOf(field, 0.01f)), volume, 0.01 * volume);
}

TEST(Field, AHullPassesThroughItsSectionsAndCaps) {
  Field field;
  field.add(Hull{{{0, 0.2f, -0.1f, 0.3f}, {0.4f, 0.3f, 0, 0.2f}, {1, 0.1f, 0, 0.1f}}}, 0);
  EXPECT_NEAR(field.exit({0, 0.1f, 0.4f}, kLeft).x, 0.3f, 1e-3);
  EXPECT_NEAR(field.exit({0, 0.1f, 0.4f}, kUp).y, 0.2f, 1e-3);
  EXPECT_NEAR(field.exit({0, 0.1f, 0}, -kUp).y, -0.1f, 1e-3);
  EXPECT_NEAR(field.exit({0, 0.05f, 0.5f}, kForward).z, 1.1f, 1e-3);
  EXPECT_NEAR(field.normal({0, 0.05f, 1.1f}).z, 1, 1e-3);
}

TEST(Field, AFilletAddsAQuarterOfItsWidthWhereTwoShapesAreEquallyNear) {
  Field field;
  field.add(Ellipsoid{{-1, 0, 0}, vec3(0.5f)}, 0);
  field.add(Ellipsoid{{1, 0, 0}, vec3(0.5f)}, 0.2f);
  EXPECT_NEAR(field.distance(vec3(0)), 0.5f - 0.05f, 1e-5);
}

TEST(Field, VerticesFindTheSharpRimOfABite) {
  Field field;
  field.add(Ellipsoid{vec3(0), vec3(1)}, 0);
  const vec3 bite = normalize(vec3(1, 2, 3));
  field.carve(Ellipsoid{bite, vec3(1)}, 0);
  const Mesh mesh = meshOf(field, 0.05f);
  EXPECT_NEAR(signedVolume(mesh), kPi * (4.0 / 3 - 5.0 / 12), 0.015);  // a ball less the lens
  float highest = 0;
  for (const Vertex& vertex : mesh.vertices) highest = max(highest, dot(vertex.position, bite));
  EXPECT_NEAR(highest, 0.5f, 0.01f);
}

TEST(Field, AnyTangleGivesAClosedSurfaceThatLiesOnIt) {
  for (uint64_t seed = 0; seed < 12; ++seed) {
    const Field field = randomField(seed);
    const float cell = 0.025f + 0.05f * unitDraw(seed, -1);
    const Mesh mesh = meshOf(field, cell);
    EXPECT_TRUE(topologyOf(mesh).isWatertight) << seed;
    const FieldSampler sampler(field);
    size_t strays = 0;
    for (const Vertex& vertex : mesh.vertices) {
      if (std::abs(sampler.distance(vertex.position)) > 0.15f * cell) ++strays;
    }
    EXPECT_LT(strays, mesh.vertices.size() / 50) << seed;
  }
}

TEST(Field, AHalfAndItsMirrorImageCloseUp) {
  for (uint64_t seed = 20; seed < 28; ++seed) {
    const Mesh half = meshOf(randomField(seed), 0.04f, true);
    EXPECT_EQ(boundsOf(half).low.x, 0);
    EXPECT_FALSE(topologyOf(half).isWatertight);
    Mesh whole = half;
    append(whole, half, kMirror);
    EXPECT_TRUE(topologyOf(whole).isWatertight) << seed;
  }
}

TEST(Field, NothingGivesAnEmptyMesh) { EXPECT_TRUE(meshOf({}, 0.1f).vertices.empty()); }

}  // namespace
}  // namespace hatchery

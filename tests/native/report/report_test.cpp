#include "report/report.h"

#include <gtest/gtest.h>

#include <functional>
#include <set>

#include "report/fingerprint.h"
#include "report/json.h"

namespace hatchery {
namespace {

// A creature's ingredients, while they can still be changed.
struct Sample {
  Mesh mesh{.vertices = {{}, {{1, 0, 0}}, {{0, 1, 0}}}, .indices = {0, 1, 2}};
  SurfaceMaps maps{Image(2, 1), Image(2, 1)};
  std::vector<uint8_t> openness{1, 2, 3};
  Skeleton skeleton{{"root"}};
  SoftBody body{.positions = {vec3(0), vec3(1)}, .springs = {{0, 1}}, .springCompliances = {0}};

  [[nodiscard]] Creature creature() const {
    return {.surfaces = {{std::make_shared<Mesh>(mesh),
                          {std::make_shared<SurfaceMaps>(maps)},
                          std::make_shared<std::vector<uint8_t>>(openness)}},
            .skeleton = skeleton,
            .softBody = std::make_shared<SoftBody>(body)};
  }
};

TEST(Fingerprint, ChangesWithTheLeastChangeToAnyIngredient) {
  const std::function<void(Sample&)> changes[] = {
      [](Sample&) {},
      [](Sample& s) { s.mesh.vertices[1].position.x = std::nextafter(1.0f, 2.0f); },
      [](Sample& s) { s.mesh.vertices[1].normal.z = 1; },
      [](Sample& s) { s.mesh.vertices[1].uv.y = 1; },
      [](Sample& s) { s.mesh.vertices[1].influence.nodes[3] = 1; },
      [](Sample& s) { s.mesh.vertices[1].influence.weights[3] = 1; },
      [](Sample& s) { s.mesh.indices = {0, 2, 1}; },
      [](Sample& s) { s.maps.colour.at(1, 0).a = 1; },
      [](Sample& s) { s.maps.relief.at(1, 0).a = 1; },
      [](Sample& s) { s.maps.colour = Image(1, 2); },
      [](Sample& s) { s.openness[2] = 4; },
      [](Sample& s) { s.skeleton[0].position.y = 1; },
      [](Sample& s) { s.body.positions[1].z = 2; },
      [](Sample& s) { s.body.springCompliances[0] = 1; },
  };
  std::set<uint64_t> hashes;
  for (const auto& change : changes) {
    Sample sample;
    change(sample);
    EXPECT_TRUE(hashes.insert(fingerprint(sample.creature())).second) << &change - changes;
  }
}

TEST(Fingerprint, TakesBothZerosAsOne) {
  Sample negative;
  negative.mesh.vertices[0].position.x = -0.0f;
  EXPECT_EQ(fingerprint(negative.creature()), fingerprint(Sample().creature()));
}

TEST(InspectReport, CountsWhatIsThere) {
  EXPECT_TRUE(inspectReport(Sample().creature())
                  .starts_with("{\n  \"triangles\": 1,\n  \"joints\": 1,\n  \"particles\": 2,\n"));
}

TEST(Json, EscapesQuotesBackslashesAndControlCharactersOnly) {
  EXPECT_EQ(jsonString("a\"\\\n\x1f/竜"), R"("a\"\\\u000a\u001f/竜")");
}

}  // namespace
}  // namespace hatchery

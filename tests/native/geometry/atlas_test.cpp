#include "geometry/atlas.h"

#include <gtest/gtest.h>

#include <optional>

#include "geometry/random_field.h"

namespace hatchery {
namespace {

constexpr float kTexel = 0.01f;

template <class T>
T blended(const Mesh& mesh, size_t triangle, vec3 weights, T Vertex::* member) {
  T sum{0};
  for (int corner = 0; corner < 3; ++corner) {
    sum += mesh.vertices[mesh.indices[3 * triangle + corner]].*member * weights[corner];
  }
  return sum;
}

// Paints each texel with its rest position, and reads that back as a graphics card would. Gives the
// share of triangles that get a point farther than a texel and a half from their own.
float misreadShare(const Atlas& atlas) {
  std::vector<std::optional<vec3>> painted(static_cast<size_t>(atlas.width) * atlas.height);
  for (const Texel& texel : atlas.texels) {
    EXPECT_FALSE(painted.at(texel.index).has_value());
    painted[texel.index] = blended(atlas.mesh, texel.triangle, texel.weights, &Vertex::position);
  }
  float misread = 0;
  for (size_t triangle = 0; triangle < atlas.mesh.triangleCount(); ++triangle) {
    const vec3 weights{0.9f, 0.08f, 0.02f};
    const vec2 at =
        blended(atlas.mesh, triangle, weights, &Vertex::uv) * vec2(atlas.width, atlas.height) -
        0.5f;
    vec3 read{0};
    for (int corner = 0; corner < 4; ++corner) {
      const glm::ivec2 texel = glm::ivec2(at) + glm::ivec2(corner & 1, corner >> 1);
      const vec2 share = 1.0f - glm::abs(at - vec2(texel));
      read += painted.at(texel.y * atlas.width + texel.x).value_or(vec3(1e9f)) * share.x * share.y;
    }
    const vec3 wanted = blended(atlas.mesh, triangle, weights, &Vertex::position);
    if (length(read - wanted) > 1.5f * kTexel) ++misread;
  }
  return misread / static_cast<float>(atlas.mesh.triangleCount());
}

TEST(Atlas, EachPointReadsBackWhatWasPaintedForIt) {
  for (uint64_t seed = 0; seed < 4; ++seed) {
    const Mesh mesh = meshField(randomField(seed), {.cell = 0.025f}).finish();
    const Atlas atlas = unwrap(mesh, kTexel).finish();
    EXPECT_LT(misreadShare(atlas), 0.002f) << seed;
    EXPECT_GT(atlas.texels.size(), atlas.width * atlas.height / 2) << seed;
    for (size_t corner = 0; corner < mesh.indices.size(); ++corner) {
      ASSERT_EQ(atlas.origins[atlas.mesh.indices[corner]], mesh.indices[corner]);
    }
  }
}

TEST(Atlas, ASpiralRampDoesNotCoverItself) {
  Field field;
  const auto at = [](int step) {
    const float angle = static_cast<float>(step) * 0.2f;
    return vec3(0.5f * portable::cos(angle), 0.05f * angle, 0.5f * portable::sin(angle));
  };
  for (int step = 0; step < 80; ++step) field.add(Limb{at(step), at(step + 1), 0.1f, 0.1f}, 0);
  EXPECT_EQ(misreadShare(unwrap(meshField(field, {.cell = 0.03f}).finish(), kTexel).finish()), 0);
}

TEST(Atlas, RegionsAreCutApart) {
  Field field;
  field.add(Ellipsoid{vec3(0), vec3(0.5f)}, 0);
  const Mesh ball = meshField(field, {.cell = 0.03f}).finish();
  std::vector<uint8_t> regions;
  regions.reserve(ball.vertices.size());
  for (const Vertex& vertex : ball.vertices) regions.push_back(vertex.position.y > 0.1f ? 1 : 0);
  const Atlas atlas = unwrap(ball, kTexel, regions).finish();
  std::vector<int> copies(ball.vertices.size());
  for (const uint32_t origin : atlas.origins) ++copies[origin];
  for (size_t corner = 0; corner < ball.indices.size(); corner += 3) {
    const uint32_t a = ball.indices[corner];
    const uint32_t b = ball.indices[corner + 1];
    if (regions[a] != regions[b]) EXPECT_GT(copies[a] + copies[b], 2);
  }
}

}  // namespace
}  // namespace hatchery

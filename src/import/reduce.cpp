#include "import/reduce.h"

#include <meshoptimizer.h>

#include "base/colour.h"
#include "geometry/disjoint_sets.h"

namespace hatchery {
namespace {

using Corners = std::span<const uint32_t>;
using glm::dvec3;

dvec3 pointOf(const LegMesh& mesh, uint32_t vertex) {
  const auto [x, y, z] = mesh.vertices[vertex].position;
  return {x, y, z};
}

// Exact, since positions are whole numbers.
dvec3 twiceAreaOf(const LegMesh& mesh, Corners corners) {
  const dvec3 first = pointOf(mesh, corners[0]);
  return cross(pointOf(mesh, corners[1]) - first, pointOf(mesh, corners[2]) - first);
}

// Merges equal vertices, and drops unused ones.
void index(LegMesh& mesh) {
  const uint32_t* old = mesh.indices.empty() ? nullptr : mesh.indices.data();
  const size_t corners = old != nullptr ? mesh.indices.size() : mesh.vertices.size();
  std::vector<uint32_t> remap(mesh.vertices.size());
  std::vector<LegVertex> vertices(meshopt_generateVertexRemap(
      remap.data(), old, corners, mesh.vertices.data(), remap.size(), sizeof(LegVertex)));
  meshopt_remapVertexBuffer(vertices.data(), mesh.vertices.data(), remap.size(), sizeof(LegVertex),
                            remap.data());
  mesh.vertices = std::move(vertices);
  mesh.indices.resize(corners);
  meshopt_remapIndexBuffer(mesh.indices.data(), old, corners, remap.data());
}

void dropFlatTriangles(LegMesh& mesh) {
  std::vector<uint32_t> kept;
  for (size_t first = 0; first < mesh.indices.size(); first += 3) {
    const Corners corners = Corners(mesh.indices).subspan(first, 3);
    if (twiceAreaOf(mesh, corners) == dvec3(0)) continue;
    kept.insert(kept.end(), corners.begin(), corners.end());
  }
  mesh.indices = std::move(kept);
}

// Triangles that hang together.
struct Island {
  dvec3 anchor{0};    // one of its points
  dvec3 opening{0};   // the sum of its triangles' areas as vectors: 0 if it is closed
  dvec3 moment{0};    // of their areas about the anchor
  double area = 0;    // these are all twice the true figure
  double volume = 0;  // about the anchor; six times

  [[nodiscard]] bool isSheet() const { return length(opening) > area / 2; }
  [[nodiscard]] bool isInsideOut() const { return volume < dot(moment / area, opening); }
};

// Modelling programs draw both faces, so a part that is inside out, or a sheet, goes unnoticed.
void faceOutward(LegMesh& mesh) {
  const std::vector<uint32_t> welds = weldsOf(mesh.vertices);
  DisjointSets sets(welds.size());
  for (size_t corner = 0; corner < mesh.indices.size(); ++corner) {
    sets.unite(welds[mesh.indices[corner]], welds[mesh.indices[corner - corner % 3]]);
  }
  std::vector<Island> islands(welds.size());
  const size_t count = mesh.indices.size();
  for (size_t first = 0; first < count; first += 3) {
    const Corners corners = Corners(mesh.indices).subspan(first, 3);
    Island& island = islands[sets.find(welds[corners[0]])];
    if (island.area == 0) island.anchor = pointOf(mesh, corners[0]);
    const dvec3 area = twiceAreaOf(mesh, corners);
    const dvec3 centre =
        (pointOf(mesh, corners[0]) + pointOf(mesh, corners[1]) + pointOf(mesh, corners[2])) / 3.0;
    island.opening += area;
    island.moment += (centre - island.anchor) * length(area);
    island.area += length(area);
    island.volume += dot(centre - island.anchor, area);
  }
  for (size_t first = 0; first < count; first += 3) {
    std::vector<uint32_t>& indices = mesh.indices;
    const Island& island = islands[sets.find(welds[indices[first]])];
    if (island.isSheet()) {
      indices.insert(indices.end(), {indices[first], indices[first + 2], indices[first + 1]});
    } else if (island.isInsideOut()) {
      std::swap(indices[first + 1], indices[first + 2]);
    }
  }
}

// Keeps the shape first, and then the colours. `isRough` gives up the way that it hangs together.
std::vector<uint32_t> simplified(const LegMesh& mesh, size_t triangles, bool isRough) {
  struct Row {
    PackedVec3 position;
    PackedVec3 colour;
    vec2 uv;
  };
  constexpr std::array kWeights{0.3f, 0.3f, 0.3f, 0.3f, 0.3f};
  constexpr float kMostError = 0.03f;  // of the model's length
  std::vector<Row> rows;
  rows.reserve(mesh.vertices.size());
  for (const LegVertex& vertex : mesh.vertices) {
    const auto [red, green, blue] = vertex.colour;
    rows.push_back({vertex.point(), vec3(red, green, blue) / 255.0f, vertex.texturePoint()});
  }
  const Corners all = mesh.indices;
  std::vector<uint32_t> kept(all.size());
  kept.resize(isRough
                  ? meshopt_simplifySloppy(kept.data(), all.data(), all.size(), &rows[0].position.x,
                                           rows.size(), sizeof(Row), 3 * triangles, 1, nullptr)
                  : meshopt_simplifyWithAttributes(
                        kept.data(), all.data(), all.size(), &rows[0].position.x, rows.size(),
                        sizeof(Row), &rows[0].colour.x, sizeof(Row), kWeights.data(),
                        kWeights.size(), nullptr, 3 * triangles, kMostError, 0, nullptr));
  return kept;
}

// No edge can be collapsed across a seam, so a mesh that is all seams has its textures painted onto
// its vertices and is welded.
void removeSeams(LegMesh& mesh) {
  const std::vector<uint32_t> welds = weldsOf(mesh.vertices);
  for (uint32_t& vertex : mesh.indices) vertex = welds[vertex];
  index(mesh);
  for (LegVertex& vertex : mesh.vertices) {
    if (vertex.texture == 0) continue;
    const Rgba8 colour = srgb8FromLinear(
        vertex.tint() * mesh.textures[vertex.texture - 1].colourAt(vertex.texturePoint()));
    vertex.colour = {colour.r, colour.g, colour.b};
    vertex.uv = {};
    vertex.texture = 0;
  }
  mesh.textures.clear();
}

void simplify(LegMesh& mesh, size_t triangles) {
  if (mesh.indices.size() <= 3 * triangles) return;
  std::vector<uint32_t> kept = simplified(mesh, triangles, false);
  if (kept.size() > 3 * triangles) {
    removeSeams(mesh);
    kept = simplified(mesh, triangles, false);
  }
  mesh.indices = std::move(kept);
  if (mesh.indices.size() > 3 * triangles) mesh.indices = simplified(mesh, triangles, true);
}

}  // namespace

void reduce(LegMesh& mesh) {
  index(mesh);
  const LegMesh whole = mesh;
  // The second try leaves room for every triangle to be given a back.
  for (const size_t triangles : {kMostLegTriangles, kMostLegTriangles / 2}) {
    mesh = whole;
    simplify(mesh, triangles);
    dropFlatTriangles(mesh);
    if (mesh.indices.empty()) return;
    index(mesh);
    faceOutward(mesh);
    if (mesh.indices.size() <= 3 * kMostLegTriangles) return;
  }
}

}  // namespace hatchery

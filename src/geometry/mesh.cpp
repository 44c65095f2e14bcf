#include "geometry/mesh.h"

#include <utility>

namespace hatchery {

Influence blend(const Influence& from, const Influence& to, float share) {
  std::array<uint16_t, 8> nodes{};
  std::array<float, 8> weights{};
  size_t count = 0;
  const auto gather = [&](const Influence& influence, float scale) {
    for (size_t slot = 0; slot < 4; ++slot) {
      if (influence.weights[slot] * scale <= 0) continue;
      size_t entry = 0;
      while (entry < count && nodes[entry] != influence.nodes[slot]) ++entry;
      if (entry == count) nodes[count++] = influence.nodes[slot];
      weights[entry] += influence.weights[slot] * scale;
    }
  };
  gather(from, 1 - share);
  gather(to, share);

  Influence blended{.weights = {}};
  float total = 0;
  for (size_t slot = 0; slot < 4 && slot < count; ++slot) {
    size_t strongest = 0;
    for (size_t entry = 1; entry < count; ++entry) {
      if (weights[entry] > weights[strongest]) strongest = entry;
    }
    blended.nodes[slot] = nodes[strongest];
    blended.weights[slot] = std::exchange(weights[strongest], -1.0f);
    total += blended.weights[slot];
  }
  for (float& weight : blended.weights) weight /= total;
  return blended;
}

void append(Mesh& whole, const Mesh& part, const Affine& placement) {
  const auto first = static_cast<uint32_t>(whole.vertices.size());
  const bool isMirrored = placement.determinant() < 0;
  // The inverse transpose, up to a positive factor.
  const float sign = isMirrored ? -1 : 1;
  const Affine forNormals{cross(placement.y, placement.z) * sign,
                          cross(placement.z, placement.x) * sign,
                          cross(placement.x, placement.y) * sign};
  for (Vertex vertex : part.vertices) {
    vertex.position = placement.point(vertex.position);
    vertex.normal = normalizeOr(forNormals.direction(vertex.normal), kUp);
    whole.vertices.push_back(vertex);
  }
  for (size_t corner = 0; corner < part.indices.size(); corner += 3) {
    whole.indices.push_back(first + part.indices[corner]);
    whole.indices.push_back(first + part.indices[corner + (isMirrored ? 2 : 1)]);
    whole.indices.push_back(first + part.indices[corner + (isMirrored ? 1 : 2)]);
  }
}

void computeNormals(Mesh& mesh) {
  for (Vertex& vertex : mesh.vertices) vertex.normal = vec3(0);
  for (size_t corner = 0; corner < mesh.indices.size(); corner += 3) {
    Vertex& a = mesh.vertices[mesh.indices[corner]];
    Vertex& b = mesh.vertices[mesh.indices[corner + 1]];
    Vertex& c = mesh.vertices[mesh.indices[corner + 2]];
    const vec3 twiceArea = cross(b.position - a.position, c.position - a.position);
    a.normal += twiceArea;
    b.normal += twiceArea;
    c.normal += twiceArea;
  }
  for (Vertex& vertex : mesh.vertices) vertex.normal = normalizeOr(vertex.normal, kUp);
}

double signedVolume(const Mesh& mesh) {
  double sixTimes = 0;
  for (size_t corner = 0; corner < mesh.indices.size(); corner += 3) {
    const auto at = [&](size_t offset) {
      return glm::dvec3(mesh.vertices[mesh.indices[corner + offset]].position);
    };
    sixTimes += dot(at(0), cross(at(1), at(2)));
  }
  return sixTimes / 6;
}

Box boundsOf(const Mesh& mesh) {
  Box bounds;
  for (const Vertex& vertex : mesh.vertices) bounds.include(vertex.position);
  return bounds;
}

vec3 posedPosition(const Vertex& vertex, std::span<const Affine> pose) {
  vec3 position{0};
  for (size_t slot = 0; slot < 4; ++slot) {
    const float weight = vertex.influence.weights[slot];
    if (weight != 0) position += pose[vertex.influence.nodes[slot]].point(vertex.position) * weight;
  }
  return position;
}

}  // namespace hatchery

#pragma once
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/transform.h"

namespace hatchery {

// Which of a pose's transforms move a vertex, and how much. The weights sum to 1.
struct Influence {
  std::array<uint16_t, 4> nodes{};
  std::array<float, 4> weights{1, 0, 0, 0};
};

[[nodiscard]] inline Influence boundTo(int node) { return {{static_cast<uint16_t>(node)}}; }

// `share` of the way from one influence to another, cut to the four strongest nodes.
[[nodiscard]] Influence blend(const Influence& from, const Influence& to, float share);

struct Vertex {
  vec3 position{0};  // at rest
  vec3 normal = kUp;
  vec2 uv{0};
  Influence influence;
};

// Triangles wind anticlockwise seen from outside.
struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<uint32_t> indices;

  [[nodiscard]] size_t triangleCount() const { return indices.size() / 3; }
};

struct Box {
  vec3 low{1e30f};
  vec3 high{-1e30f};

  void include(vec3 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  [[nodiscard]] vec3 centre() const { return (low + high) * 0.5f; }
  [[nodiscard]] vec3 size() const { return high - low; }
  [[nodiscard]] int longestAxis() const {
    const int axis = size().x > size().y ? 0 : 1;
    return size().z > size()[axis] ? 2 : axis;
  }
};

// Adds a copy of `part`, moved by `placement`. A mirrored copy still faces outward.
void append(Mesh& whole, const Mesh& part, const Affine& placement = {});

// Area-weighted normals from the triangles round each vertex.
void computeNormals(Mesh& mesh);

// Positive for a closed mesh that faces outward.
[[nodiscard]] double signedVolume(const Mesh& mesh);

[[nodiscard]] Box boundsOf(const Mesh& mesh);

// Where `pose`, a transform from rest for each node, puts the vertex.
[[nodiscard]] vec3 posedPosition(const Vertex& vertex, std::span<const Affine> pose);

}  // namespace hatchery

#include "monster/leg_blank.h"

namespace hatchery {
namespace {

using Lists = std::vector<std::vector<uint32_t>>;

// A file's own normals are not kept, since flat shading leaves no edge that could be simplified.
// Faces that meet at a gentler angle than a hexagon's are rounded into one another.
std::vector<vec3> cornerNormals(const LegMesh& model, const Affine& upright) {
  constexpr float kLeastAgreement = 0.55f;  // cosine
  const std::vector<uint32_t> welds = weldsOf(model.vertices);
  std::vector<vec3> areas;
  Lists fans(model.vertices.size());
  for (uint32_t first = 0; first < model.indices.size(); first += 3) {
    std::array<vec3, 3> points{};
    for (uint32_t corner = 0; corner < 3; ++corner) {
      points[corner] = upright.point(model.vertices[model.indices[first + corner]].point());
      fans[welds[model.indices[first + corner]]].push_back(first / 3);
    }
    areas.push_back(cross(points[1] - points[0], points[2] - points[0]));
  }
  std::vector<vec3> normals;
  for (size_t corner = 0; corner < model.indices.size(); ++corner) {
    const vec3 own = normalizeOr(areas[corner / 3], kUp);
    vec3 sum{0};
    for (const uint32_t triangle : fans[welds[model.indices[corner]]]) {
      const vec3 area = areas[triangle];
      if (dot(area, own) > kLeastAgreement * length(area)) sum += area;
    }
    normals.push_back(normalizeOr(sum, own));
  }
  return normals;
}

LegBlank creased(const LegMesh& model, const Affine& upright) {
  const std::vector<vec3> normals = cornerNormals(model, upright);
  LegBlank blank;
  std::vector<Vertex>& vertices = blank.mesh.vertices;
  Lists copies(model.vertices.size());
  for (size_t corner = 0; corner < model.indices.size(); ++corner) {
    const uint32_t source = model.indices[corner];
    auto index = static_cast<uint32_t>(vertices.size());
    for (const uint32_t copy : copies[source]) {
      if (vertices[copy].normal == normals[corner]) index = copy;
    }
    blank.mesh.indices.push_back(index);
    if (index < vertices.size()) continue;
    const LegVertex& vertex = model.vertices[source];
    vertices.push_back({upright.point(vertex.point()), normals[corner], vertex.texturePoint()});
    blank.tints.push_back(vertex.tint());
    blank.sources.push_back(source);
    copies[source].push_back(index);
  }
  return blank;
}

// Cuts every triangle at evenly spaced heights, so that even a plain box can bend at the knee.
class RingCutter {
 public:
  RingCutter(LegBlank& blank, int rings)
      : blank_(blank), rings_(static_cast<float>(rings)), cuts_(blank.mesh.vertices.size()) {}

  void cut(std::span<const uint32_t> corners, std::vector<uint32_t>& indices) {
    const vec3 levels{levelOf(corners[0]), levelOf(corners[1]), levelOf(corners[2])};
    const float top = max(levels.x, max(levels.y, levels.z));
    auto ring = static_cast<int>(std::floor(min(levels.x, min(levels.y, levels.z))));
    do {
      const std::vector<uint32_t> outline = outlineIn(ring, corners);
      for (size_t last = 2; last < outline.size(); ++last) {
        indices.insert(indices.end(), {outline[0], outline[last - 1], outline[last]});
      }
    } while (static_cast<float>(++ring) < top);
  }

 private:
  struct Cut {
    uint32_t upper;
    int level;
    uint32_t vertex;
  };

  [[nodiscard]] float levelOf(uint32_t vertex) const {
    return blank_.mesh.vertices[vertex].position.y * rings_;
  }

  std::vector<uint32_t> outlineIn(int ring, std::span<const uint32_t> corners) {
    std::vector<uint32_t> outline;
    for (int side = 0; side < 3; ++side) {
      const uint32_t from = corners[side];
      const uint32_t to = corners[(side + 1) % 3];
      const auto floor = static_cast<float>(ring);
      if (levelOf(from) >= floor && levelOf(from) <= floor + 1) outline.push_back(from);
      const bool rises = levelOf(from) < levelOf(to);
      const uint32_t lower = rises ? from : to;
      const uint32_t upper = rises ? to : from;
      for (const int level : {rises ? ring : ring + 1, rises ? ring + 1 : ring}) {
        const auto height = static_cast<float>(level);
        if (levelOf(lower) < height && height < levelOf(upper)) {
          outline.push_back(vertexAt(lower, upper, level));
        }
      }
    }
    return outline;
  }

  uint32_t vertexAt(uint32_t lower, uint32_t upper, int level) {
    for (const Cut& made : cuts_[lower]) {
      if (made.upper == upper && made.level == level) return made.vertex;
    }
    std::vector<Vertex>& vertices = blank_.mesh.vertices;
    const float share = ramp(levelOf(lower), levelOf(upper), static_cast<float>(level));
    const Vertex from = vertices[lower];
    const Vertex to = vertices[upper];
    cuts_[lower].push_back({upper, level, static_cast<uint32_t>(vertices.size())});
    vertices.push_back({mix(from.position, to.position, share),
                        normalizeOr(mix(from.normal, to.normal, share), from.normal),
                        mix(from.uv, to.uv, share)});
    blank_.tints.push_back(mix(blank_.tints[lower], blank_.tints[upper], share));
    blank_.sources.push_back(blank_.sources[lower]);
    return cuts_[lower].back().vertex;
  }

  LegBlank& blank_;
  float rings_;
  std::vector<std::vector<Cut>> cuts_;  // for each vertex, on the edges that rise from it
};

// As many as add no more than a fixed number of triangles.
int ringCount(const Mesh& mesh) {
  constexpr float kMostRings = 24;
  constexpr float kMostAdded = 2400;
  float addedPerRing = 1;
  for (size_t first = 0; first < mesh.indices.size(); first += 3) {
    Box bounds;
    for (size_t corner = first; corner < first + 3; ++corner) {
      bounds.include(mesh.vertices[mesh.indices[corner]].position);
    }
    addedPerRing += 2 * bounds.size().y;
  }
  return static_cast<int>(clamp(kMostAdded / addedPerRing, 1, kMostRings));
}

}  // namespace

LegBlank blankOf(const LegMesh& model, const Affine& upright) {
  LegBlank blank = creased(model, upright);
  RingCutter cutter(blank, ringCount(blank.mesh));
  std::vector<uint32_t> indices;
  for (size_t first = 0; first < blank.mesh.indices.size(); first += 3) {
    cutter.cut(std::span(blank.mesh.indices).subspan(first, 3), indices);
  }
  blank.mesh.indices = std::move(indices);
  return blank;
}

}  // namespace hatchery

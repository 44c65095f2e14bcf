#include "geometry/charts.h"

namespace hatchery {
namespace {

constexpr uint32_t kNone = ~0U;
constexpr float kLeastFacing = 0.48f;  // cosine; below 0.577, so that no slivers are left over
constexpr float kSteepest = 2.0f;      // the slope that goes with that

uint32_t nextCorner(uint32_t corner) { return corner % 3 == 2 ? corner - 2 : corner + 1; }

// For each corner, the triangle across the edge that leaves it.
std::vector<uint32_t> findNeighbours(const Mesh& mesh) {
  const auto corners = static_cast<uint32_t>(mesh.indices.size());
  std::vector<uint32_t> neighbours(corners, kNone);
  // Edges that wait for their twins, in a list for each lower vertex.
  std::vector<uint32_t> waiting(mesh.vertices.size(), kNone);
  std::vector<uint32_t> later(corners);
  for (uint32_t corner = 0; corner < corners; ++corner) {
    const uint32_t from = mesh.indices[corner];
    const uint32_t to = mesh.indices[nextCorner(corner)];
    uint32_t* link = &waiting[std::min(from, to)];
    while (*link != kNone &&
           (mesh.indices[*link] != to || mesh.indices[nextCorner(*link)] != from)) {
      link = &later[*link];
    }
    if (*link == kNone) {
      later[corner] = kNone;
      *link = corner;
    } else {
      neighbours[corner] = *link / 3;
      neighbours[*link] = corner / 3;
      *link = later[*link];
    }
  }
  return neighbours;
}

int dominantAxis(vec3 normal) {
  const vec3 size = glm::abs(normal);
  if (size.x >= size.y && size.x >= size.z) return 0;
  return size.y >= size.z ? 1 : 2;
}

// A coarse picture of the chart in hand, which stops it from winding round over itself.
class Footprint {
 public:
  Footprint(const Box& bounds, float cell)
      : low_(bounds.low),
        cell_(cell),
        side_(static_cast<int>(max(bounds.size().x, max(bounds.size().y, bounds.size().z)) / cell) +
              3),
        marks_(static_cast<size_t>(side_) * side_) {}

  // False if the chart already has another layer near there.
  bool claim(vec3 position, int axis, uint32_t chart) {
    const vec3 scaled = (position - low_) / cell_;
    const vec3 point{scaled[(axis + 1) % 3], scaled[(axis + 2) % 3], scaled[axis]};
    const int centre = (static_cast<int>(point.y) + 1) * side_ + static_cast<int>(point.x) + 1;
    for (const int row : {centre - side_, centre, centre + side_}) {
      for (int index = row - 1; index <= row + 1; ++index) {
        if (marks_[index].chart != chart) continue;
        const vec3 gap = point - marks_[index].point;
        if (square(gap.z) > square(kSteepest) * (square(gap.x) + square(gap.y)) + 1) return false;
      }
    }
    marks_[centre] = {point, chart};
    return true;
  }

 private:
  struct Mark {
    vec3 point{0};
    uint32_t chart = kNone;
  };
  vec3 low_;
  float cell_;
  int side_;
  std::vector<Mark> marks_;
};

class ChartGrower {
 public:
  ChartGrower(const Mesh& mesh, float footprintCell, std::span<const uint8_t> regions)
      : mesh_(mesh),
        neighbours_(findNeighbours(mesh)),
        faces_(mesh.triangleCount()),
        chartOfVertex_(mesh.vertices.size(), kNone),
        footprint_(boundsOf(mesh), footprintCell) {
    for (size_t triangle = 0; triangle < faces_.size(); ++triangle) {
      const uint32_t* corners = &mesh.indices[3 * triangle];
      const Vertex& a = mesh.vertices[corners[0]];
      const Vertex& b = mesh.vertices[corners[1]];
      const Vertex& c = mesh.vertices[corners[2]];
      Face& face = faces_[triangle];
      face.normal = normalizeOr(a.normal + b.normal + c.normal, kUp);
      face.plane =
          normalizeOr(cross(b.position - a.position, c.position - a.position), face.normal);
      if (regions.empty()) continue;
      const bool lastTwoAgree = regions[corners[1]] == regions[corners[2]];
      face.region = regions[corners[lastTwoAgree ? 1 : 0]];
    }
  }

  [[nodiscard]] bool canSeed(uint32_t triangle, float leastFacing) const {
    const Face& face = faces_[triangle];
    const int axis = dominantAxis(face.plane);
    return face.chart == kNone && face.normal[axis] * face.plane[axis] >= leastFacing;
  }

  Chart grow(uint32_t seed, uint32_t id) {
    const int axis = dominantAxis(faces_[seed].plane);
    const float sign = faces_[seed].plane[axis] < 0 ? -1 : 1;
    Chart chart{.triangles = {seed}};
    chart.across[(axis + 1) % 3] = 1;
    chart.down[(axis + 2) % 3] = sign;
    faces_[seed].chart = id;
    for (size_t done = 0; done < chart.triangles.size(); ++done) {
      for (int side = 0; side < 3; ++side) {
        const uint32_t next = neighbours_[3 * chart.triangles[done] + side];
        if (next == kNone) continue;
        Face& face = faces_[next];
        if (face.chart != kNone || face.region != faces_[seed].region ||
            face.normal[axis] * sign < kLeastFacing || face.plane[axis] * sign <= 0 ||
            !claimCorners(next, axis, id)) {
          continue;
        }
        face.chart = id;
        chart.triangles.push_back(next);
      }
    }
    return chart;
  }

  [[nodiscard]] std::vector<uint8_t> outlines() const {
    std::vector<uint8_t> isOutline(neighbours_.size());
    for (size_t corner = 0; corner < neighbours_.size(); ++corner) {
      const uint32_t across = neighbours_[corner];
      isOutline[corner] =
          across == kNone || faces_[across].chart != faces_[corner / 3].chart ? 1 : 0;
    }
    return isOutline;
  }

 private:
  struct Face {
    vec3 normal{0};  // of its vertices, which gives calmer outlines
    vec3 plane{0};   // its own, which tells whether it would be folded over
    uint32_t chart = kNone;
    uint8_t region = 0;
  };

  bool claimCorners(uint32_t triangle, int axis, uint32_t chart) {
    for (int corner = 0; corner < 3; ++corner) {
      const uint32_t vertex = mesh_.indices[3 * triangle + corner];
      if (chartOfVertex_[vertex] == chart) continue;
      if (!footprint_.claim(mesh_.vertices[vertex].position, axis, chart)) return false;
      chartOfVertex_[vertex] = chart;
    }
    return true;
  }

  const Mesh& mesh_;
  std::vector<uint32_t> neighbours_;
  std::vector<Face> faces_;
  std::vector<uint32_t> chartOfVertex_;
  Footprint footprint_;
};

float meanEdge(const Mesh& mesh) {
  float total = 0;
  for (size_t corner = 0; corner < mesh.indices.size(); corner += 3) {
    total += length(mesh.vertices[mesh.indices[corner]].position -
                    mesh.vertices[mesh.indices[corner + 1]].position);
  }
  return total / static_cast<float>(mesh.triangleCount());
}

}  // namespace

Task<Charts> findCharts(const Mesh& mesh, float clearance, std::span<const uint8_t> regions) {
  constexpr size_t kTrianglesPerPause = 20000;
  ChartGrower grower(mesh, max(meanEdge(mesh), clearance), regions);
  Charts found;
  size_t sincePause = mesh.triangleCount();
  // Seeds that face an axis squarely go first: their charts are the large ones.
  for (const float leastFacing : {0.96f, 0.7f, -1.0f}) {
    for (uint32_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
      if (!grower.canSeed(triangle, leastFacing)) continue;
      if (sincePause > kTrianglesPerPause) {
        sincePause = 0;
        co_await Pause{};
      }
      found.charts.push_back(grower.grow(triangle, static_cast<uint32_t>(found.charts.size())));
      sincePause += found.charts.back().triangles.size();
    }
  }
  found.isOutline = grower.outlines();
  co_return found;
}

}  // namespace hatchery

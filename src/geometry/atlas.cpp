#include "geometry/atlas.h"

#include <algorithm>

#include "base/order.h"
#include "geometry/charts.h"

namespace hatchery {
namespace {

constexpr float kGutter = 2;  // texels
constexpr int kColumn = 4;    // texels; charts are packed in columns this wide

int floorToInt(float value) { return static_cast<int>(std::floor(value)); }
float crossOf(vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; }

// A chart in texels, gutter included, as the rows that it takes up in each column.
struct Cutout {
  vec3 across{0};
  vec3 down{0};
  vec2 shift{0};
  int height = 0;
  std::vector<int> tops;
  std::vector<int> bottoms;

  [[nodiscard]] vec2 place(vec3 position) const {
    return vec2(dot(position, across), dot(position, down)) + shift;
  }
  [[nodiscard]] int columns() const { return static_cast<int>(tops.size()); }

  void turnHalfRound() {
    across = -across;
    down = -down;
    shift = vec2(columns() * kColumn, height) - shift;
    std::swap(tops, bottoms);
    for (std::vector<int>* rows : {&tops, &bottoms}) {
      std::ranges::reverse(*rows);
      for (int& row : *rows) row = height - row;
    }
  }
};

// Lays the chart on its long side.
Cutout cutOut(const Mesh& mesh, const Chart& chart, std::span<const uint8_t> isOutline,
              float texelSize) {
  std::vector<std::pair<vec3, vec3>> outline;
  Box box;
  for (const uint32_t triangle : chart.triangles) {
    for (uint32_t side = 0; side < 3; ++side) {
      const vec3 from = mesh.vertices[mesh.indices[3 * triangle + side]].position;
      box.include(from);
      if (isOutline[3 * triangle + side] == 0) continue;
      outline.emplace_back(from,
                           mesh.vertices[mesh.indices[3 * triangle + (side + 1) % 3]].position);
    }
  }
  const bool isTall = std::abs(dot(box.size(), chart.down)) > dot(box.size(), chart.across);
  Cutout cutout{.across = (isTall ? chart.down : chart.across) / texelSize,
                .down = (isTall ? -chart.across : chart.down) / texelSize};
  const vec2 size = glm::abs(cutout.place(box.size())) + 2 * kGutter + 0.02f;
  cutout.shift = size / 2.0f - cutout.place(box.centre());
  cutout.height = floorToInt(size.y) + 1;
  cutout.tops.assign(floorToInt(size.x) / kColumn + 1, cutout.height);
  cutout.bottoms.assign(cutout.tops.size(), 0);
  for (const auto& [from, to] : outline) {
    const vec2 low = glm::min(cutout.place(from), cutout.place(to)) - kGutter;
    const vec2 high = glm::max(cutout.place(from), cutout.place(to)) + kGutter;
    for (int column = floorToInt(low.x) / kColumn; column <= floorToInt(high.x) / kColumn;
         ++column) {
      cutout.tops[column] = std::min(cutout.tops[column], floorToInt(low.y));
      cutout.bottoms[column] = std::max(cutout.bottoms[column], floorToInt(high.y) + 1);
    }
  }
  return cutout;
}

struct Berth {
  int column = 0;
  int row = 0;
  int cost = 1 << 30;
};

// Where the chart comes to rest against the skyline with the least height and waste.
Berth findBerth(const Cutout& cutout, std::span<const int> skyline) {
  Berth best;
  int hollow = 0;
  for (const int top : cutout.tops) hollow += top;
  for (int column = 0; column + cutout.columns() <= std::ssize(skyline); ++column) {
    int row = 0;
    int filled = 0;
    for (int step = 0; step < cutout.columns(); ++step) {
      row = std::max(row, skyline[column + step] - cutout.tops[step]);
      filled += skyline[column + step];
    }
    const int meanWaste = row + (hollow - filled) / cutout.columns();
    if (row + 2 * meanWaste < best.cost) best = {column, row, row + 2 * meanWaste};
  }
  return best;
}

// Drops the charts in like falling blocks, largest first (Levy et al. 2002, section 5).
void pack(std::vector<Cutout>& cutouts, Atlas& atlas) {
  constexpr float kUsualSlack = 1.2f;
  std::vector<double> smallness;
  int total = 0;
  int widest = 0;
  for (const Cutout& cutout : cutouts) {
    int area = 0;
    for (int step = 0; step < cutout.columns(); ++step) {
      area += std::max(cutout.bottoms[step] - cutout.tops[step], 0) * kColumn;
    }
    smallness.push_back(-area);
    total += area;
    widest = std::max(widest, cutout.columns());
  }

  const int side = floorToInt(std::sqrt(static_cast<float>(total) * kUsualSlack));
  std::vector<int> skyline(std::max(widest, side / kColumn));
  for (const int chart : ascendingOrder(smallness)) {
    Cutout& cutout = cutouts[chart];
    const Berth upright = findBerth(cutout, skyline);
    cutout.turnHalfRound();
    Berth berth = findBerth(cutout, skyline);
    if (upright.cost <= berth.cost) {
      cutout.turnHalfRound();
      berth = upright;
    }
    cutout.shift += vec2(berth.column * kColumn, berth.row);
    for (int step = 0; step < cutout.columns(); ++step) {
      int& level = skyline[berth.column + step];
      level = std::max(level, berth.row + cutout.bottoms[step]);
    }
    atlas.height = std::max(atlas.height, berth.row + cutout.height);
  }
  atlas.width = static_cast<int>(skyline.size()) * kColumn;
  atlas.height = (atlas.height + kColumn - 1) / kColumn * kColumn;
}

// Copies the vertices that each chart uses. Their uv is left in texels.
void cutMesh(const Mesh& mesh, std::span<const Chart> charts, std::span<const Cutout> cutouts,
             Atlas& atlas) {
  atlas.mesh.indices.resize(mesh.indices.size());
  atlas.mesh.vertices.reserve(mesh.vertices.size() * 3 / 2);
  std::vector<int> copies(mesh.vertices.size(), -1);
  for (size_t chart = 0; chart < charts.size(); ++chart) {
    const auto first = static_cast<int>(atlas.origins.size());
    for (const uint32_t triangle : charts[chart].triangles) {
      for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
        const uint32_t origin = mesh.indices[corner];
        if (copies[origin] < first) {
          copies[origin] = static_cast<int>(atlas.origins.size());
          atlas.origins.push_back(origin);
          Vertex& copy = atlas.mesh.vertices.emplace_back(mesh.vertices[origin]);
          copy.uv = cutouts[chart].place(copy.position);
        }
        atlas.mesh.indices[corner] = copies[origin];
      }
    }
  }
}

// A triangle as it lies in the texture.
struct FlatTriangle {
  std::array<vec2, 3> corners{};
  float twiceArea = 0;  // negative where it is folded over
  vec3 perX{0};         // how its corners' weights change from texel to texel
  vec3 perY{0};

  FlatTriangle(const Mesh& mesh, uint32_t triangle) {
    for (int corner = 0; corner < 3; ++corner) {
      corners[corner] = mesh.vertices[mesh.indices[3 * triangle + corner]].uv;
    }
    const auto [a, b, c] = corners;
    twiceArea = crossOf(b - a, c - a);
    if (twiceArea <= 0) return;
    perX = vec3(b.y - c.y, c.y - a.y, a.y - b.y) / twiceArea;
    perY = vec3(c.x - b.x, a.x - c.x, b.x - a.x) / twiceArea;
  }

  [[nodiscard]] vec3 weightsAt(int x, int y) const {
    const vec2 offset = vec2(x, y) + 0.5f - corners[0];
    return vec3(1, 0, 0) + perX * offset.x + perY * offset.y;
  }
};

// Hands each texel to one triangle.
class Rasteriser {
 public:
  explicit Rasteriser(Atlas& atlas)
      : atlas_(atlas), gaps_(static_cast<size_t>(atlas.width) * atlas.height, kUnclaimed) {
    atlas.texels.reserve(gaps_.size() * 7 / 8);
  }

  void fill(uint32_t triangle) {
    constexpr float kTolerance = -1e-3f;  // rounding must not open cracks between triangles
    const FlatTriangle flat(atlas_.mesh, triangle);
    if (flat.twiceArea < 1e-6f) return;
    const auto [a, b, c] = flat.corners;
    const glm::ivec2 first(glm::min(a, glm::min(b, c)) + 0.499f);
    const glm::ivec2 end(glm::max(a, glm::max(b, c)) + 0.501f);
    for (int y = first.y; y < end.y; ++y) {
      vec3 weights = flat.weightsAt(first.x, y);
      for (int x = first.x; x < end.x; ++x, weights += flat.perX) {
        const uint32_t index = y * atlas_.width + x;
        if (min(weights.x, min(weights.y, weights.z)) < kTolerance || gaps_[index] == 0) continue;
        gaps_[index] = 0;
        atlas_.texels.push_back({index, triangle, weights});
      }
    }
  }

  // Bids for the free texels near the edge that leaves `corner`. The nearest edge wins.
  void bidForGutter(uint32_t corner) {
    constexpr float kLeastAltitude = 0.1f;  // of the edge; a sliver's plane says little
    const FlatTriangle flat(atlas_.mesh, corner / 3);
    const vec2 from = flat.corners[corner % 3];
    const vec2 edge = flat.corners[(corner + 1) % 3] - from;
    const float squared = dot(edge, edge) + 1e-9f;
    const bool isSound = flat.twiceArea > kLeastAltitude * squared;
    const glm::ivec2 first(glm::min(from, from + edge) - kGutter + 0.5f);
    const glm::ivec2 end(glm::max(from, from + edge) + kGutter + 0.5f);
    for (int y = first.y; y < end.y; ++y) {
      for (int x = first.x; x < end.x; ++x) {
        const uint32_t index = y * atlas_.width + x;
        if (gaps_[index] == 0) continue;
        const vec2 offset = vec2(x, y) + 0.5f - from;
        const float along = saturate(dot(offset, edge) / squared);
        const float gap = dot(offset - edge * along, offset - edge * along) / square(kGutter);
        if (gap > 1) continue;
        const auto bid = static_cast<uint8_t>(gap * 120 + (isSound ? 1 : 121));
        if (bid >= gaps_[index]) continue;
        gaps_[index] = bid;
        vec3 onEdge{0};
        onEdge[static_cast<int>(corner % 3)] = 1 - along;
        onEdge[static_cast<int>((corner + 1) % 3)] = along;
        bids_.push_back({{index, corner / 3, isSound ? flat.weightsAt(x, y) : onEdge}, bid});
      }
    }
  }

  void settleBids() {
    for (const auto& [texel, bid] : bids_) {
      if (gaps_[texel.index] == bid) atlas_.texels.push_back(texel);
    }
  }

 private:
  static constexpr uint8_t kUnclaimed = 255;
  Atlas& atlas_;
  std::vector<uint8_t> gaps_;  // 0 inside a triangle; in a gutter, the best bid so far
  std::vector<std::pair<Texel, uint8_t>> bids_;
};

}  // namespace

Task<Atlas> unwrap(const Mesh& mesh, float texelSize, std::span<const uint8_t> regions) {
  constexpr uint32_t kTrianglesPerPause = 8192;
  Atlas atlas;
  if (mesh.indices.empty()) co_return atlas;
  const Charts found = co_await findCharts(mesh, kGutter * texelSize, regions);
  std::vector<Cutout> cutouts;
  cutouts.reserve(found.charts.size());
  for (const Chart& chart : found.charts) {
    cutouts.push_back(cutOut(mesh, chart, found.isOutline, texelSize));
  }
  co_await Pause{};
  pack(cutouts, atlas);
  co_await Pause{};
  cutMesh(mesh, found.charts, cutouts, atlas);

  Rasteriser rasteriser(atlas);
  for (uint32_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
    if (triangle % kTrianglesPerPause == 0) co_await Pause{};
    rasteriser.fill(triangle);
  }
  for (uint32_t corner = 0; corner < mesh.indices.size(); ++corner) {
    if (corner % (6 * kTrianglesPerPause) == 0) co_await Pause{};
    if (found.isOutline[corner] != 0) rasteriser.bidForGutter(corner);
  }
  rasteriser.settleBids();
  for (Vertex& vertex : atlas.mesh.vertices) vertex.uv /= vec2(atlas.width, atlas.height);
  co_return atlas;
}

}  // namespace hatchery

#include "geometry/loft.h"

namespace hatchery {

void stitch(Mesh& mesh, int rows, int columns, bool wrapped) {
  const auto first = static_cast<uint32_t>(mesh.vertices.size()) - rows * columns;
  for (int row = 0; row + 1 < rows; ++row) {
    for (int column = 0; column < (wrapped ? columns : columns - 1); ++column) {
      const uint32_t here = first + row * columns + column;
      const uint32_t beside = first + row * columns + (column + 1) % columns;
      for (const uint32_t corner :
           {here, beside, beside + columns, here, beside + columns, here + columns}) {
        mesh.indices.push_back(corner);
      }
    }
  }
}

void cap(Mesh& mesh, size_t first, int sides, const Vertex& pole, bool isLastRow) {
  const auto centre = static_cast<uint32_t>(mesh.vertices.size());
  mesh.vertices.push_back(pole);
  for (int side = 0; side < sides; ++side) {
    const auto here = static_cast<uint32_t>(first + side);
    const auto beside = static_cast<uint32_t>(first + (side + 1) % sides);
    for (const uint32_t corner : {centre, isLastRow ? here : beside, isLastRow ? beside : here}) {
      mesh.indices.push_back(corner);
    }
  }
}

Mesh buildTube(std::span<const vec3> path, const TubeParams& tube,
               const std::function<TubeSection(float)>& sectionAt) {
  std::vector<vec2> circle;
  for (int side = 0; side < tube.sides; ++side) {
    const float angle = kTau * shareOf(side, tube.sides);
    circle.emplace_back(-portable::sin(angle), portable::cos(angle));
  }
  const std::vector<quat> frames = carryFrames(path, tube.up);
  const int last = static_cast<int>(path.size()) - 1;
  // An end of no radius is a point, and needs no ring.
  const bool isPointed = sectionAt(1).radii == vec2(0);
  const int rings = isPointed ? last : last + 1;

  Mesh mesh;
  mesh.vertices.reserve(static_cast<size_t>(rings + 2) * tube.sides + 2);
  for (int ring = 0; ring < rings; ++ring) {
    const float along = shareOf(ring, last);
    const TubeSection section = sectionAt(along);
    const Affine frame = placed(path[ring], frames[ring], vec3(section.radii, 1));
    for (int side = 0; side < tube.sides; ++side) {
      const float across = 1 - std::abs(1 - 2 * shareOf(side, tube.sides));
      mesh.vertices.push_back({.position = frame.point(vec3(circle[side], 0)),
                               .uv = tube.strip.uv(across, along),
                               .influence = section.influence});
    }
  }
  stitch(mesh, rings, tube.sides, true);
  const auto pole = [&](vec3 position, float along) {
    return Vertex{.position = position,
                  .uv = tube.strip.uv(0.5f, along),
                  .influence = sectionAt(along).influence};
  };
  // A flat end has a ring of its own, so that the wall's shading does not bend round the corner.
  const auto closeEnd = [&](size_t ring, bool isLast) {
    const size_t first = mesh.vertices.size();
    for (int side = 0; side < tube.sides; ++side)
      mesh.vertices.push_back(Vertex(mesh.vertices[ring + side]));
    cap(mesh, first, tube.sides, isLast ? pole(path.back(), 1) : pole(path.front(), 0), isLast);
  };
  const size_t lastRing = static_cast<size_t>(rings - 1) * tube.sides;
  closeEnd(0, false);
  if (isPointed) {
    cap(mesh, lastRing, tube.sides, pole(path.back(), 1), true);
  } else {
    closeEnd(lastRing, true);
  }
  computeNormals(mesh);
  return mesh;
}

}  // namespace hatchery

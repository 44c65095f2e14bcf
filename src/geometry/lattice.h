#pragma once
#include <array>
#include <vector>

#include "geometry/field.h"

namespace hatchery {

class FieldSampler;

// The largest connected solid of a field, as cubic cells drawn in to its surface. Where two masses
// pass through one cell without touching, each gets its own copy of that cell, so no cell ever
// joins them across a gap (Teran et al. 2005, "Creating and Simulating Skeletal Muscle from the
// Visible Human Data Set").
class Lattice {
 public:
  // In cells. A limb of this radius is sure to come out in one piece.
  static constexpr float kLeastRadius = 0.7f;

  // Empty if the field has no solid of that radius. There may be at most 65,535 points.
  Lattice(const Field& field, float cellSize);

  float cell;
  std::vector<vec3> points;
  std::vector<float> depths;  // how far below the surface each point lies
  // Five to a cell, each of positive volume.
  std::vector<std::array<uint32_t, 4>> tetrahedra;
  // The next point towards -x, +x, -y, +y, -z and +z, or the point itself where there is none.
  std::vector<std::array<uint32_t, 6>> neighbours;

  // Four points of the nearest solid, with weights that vary continuously over its surface.
  [[nodiscard]] Influence embed(vec3 point) const;

 private:
  using Coordinates = glm::ivec3;
  using Corners = std::array<uint32_t, 8>;

  // The solid in one cell that hangs together.
  struct Piece {
    Coordinates cell{0};
    vec3 middle{0};  // of its samples
    Corners corners{};
  };

  [[nodiscard]] size_t sampleIndex(Coordinates sample) const;
  [[nodiscard]] vec3 samplePosition(Coordinates sample) const;
  void findPieces(FieldSampler& sampler);
  void addPieces(Coordinates at, unsigned solid);
  void joinPieces();
  void connectPoints();
  void drawIn(const FieldSampler& sampler);
  void spreadOwners();
  [[nodiscard]] const Piece& ownerOf(Coordinates sample) const;
  [[nodiscard]] uint32_t walk(uint32_t from, Coordinates goal) const;
  [[nodiscard]] uint32_t pointFor(const Piece& piece, Coordinates corner) const;

  vec3 origin_{0};
  Coordinates samples_{0};  // along each axis: two for each cell
  std::vector<Piece> pieces_;
  std::vector<int32_t> owners_;       // for each sample, the piece that it is in or nearest to
  std::vector<Coordinates> corners_;  // where each point is on the grid
};

}  // namespace hatchery

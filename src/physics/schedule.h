#pragma once
#include "physics/soft_body.h"

// Moving particles into and out of SIMD lanes costs more than solving a constraint. So tetrahedra
// are bundled into stars: one tetrahedron and those on its four faces, eight particles in all,
// which is one cell of a lattice. Four stars are loaded side by side, and all of their tetrahedra
// and springs are solved before they are stored again.
namespace hatchery {

inline constexpr int kNoItem = -1;

// How many registers, each of four particles, one pass may load.
inline constexpr int kPassRegisters = 64;

// For each lane, the index of a particle or a constraint, or kNoItem.
using LaneItems = std::array<int, 4>;

// Four constraints whose N corners are in these registers.
template <size_t N>
struct LaneConstraints {
  std::array<int, N> registers{};
  LaneItems items{};
};

// No particle is in more than one lane of one register.
struct Pass {
  std::vector<LaneItems> registers;
  std::vector<LaneConstraints<4>> volumes;
  std::vector<LaneConstraints<2>> springs;
};

// Every constraint of a body, once.
struct Schedule {
  std::vector<Pass> passes;
  std::vector<LaneItems> looseSprings;  // in no star; the four share no particle
};

[[nodiscard]] Schedule scheduleConstraints(const SoftBody& body);

}  // namespace hatchery

#pragma once
#include <array>
#include <vector>

#include "creature/build.h"
#include "geometry/field.h"

// Where a monster's parts are as it stands at rest: metres, facing +Z, soles on y = 0.
namespace hatchery {

inline constexpr int kBlockSlots = 48;

// In the order of the choices of the gene block.prefab. The muscles come first.
enum class Prefab : uint8_t {
  None,
  Spindle,
  Hump,
  Ribs,
  Paunch,
  Coil,
  Head,
  Eye,
  Mouth,
  Horn,
  Tentacle,
  Sac
};

struct Block {
  Prefab prefab = Prefab::Spindle;
  int slot = 0;
  vec3 centre{0};
  quat turn = kNoTurn;  // +Z runs along a muscle; any other block points that way
  float size = 1;
  vec3 radii{1};           // of the ellipsoid that its flesh fills
  uint64_t variation = 0;  // the source of its small irregularities

  [[nodiscard]] bool isMuscle() const { return prefab < Prefab::Eye; }
  // From its own axes, in which its ellipsoid is a ball of radius 1.
  [[nodiscard]] Affine space() const { return placed(centre, turn, radii); }
  // How far a ray from a point inside that ellipsoid runs before it leaves.
  [[nodiscard]] float reach(vec3 inside, vec3 direction) const;
  [[nodiscard]] float thickness() const { return min(radii.x, min(radii.y, radii.z)); }
};

// Joins two blocks. Together the ligaments reach every block, and may form loops.
struct Ligament {
  int blockA = 0;
  int blockB = 0;
  vec3 from{0};      // inside block A
  vec3 to{0};        // inside block B
  float radius = 0;  // of the whole bundle of cords
  float gap = 0;     // between the blocks' surfaces; negative where they overlap and no cord shows
};

struct Leg {
  int block = 0;
  vec3 hip{0};  // inside that block
  vec3 knee{0};
  vec3 ankle{0};
  vec3 toe{0};           // on the ground, under the middle of the toes
  float footRadius = 0;  // of a ball about the ankle that touches the ground
  float girth = 0;       // the haunch's radius
};

struct Tentacle {
  static constexpr int kPoints = 7;
  int block = 0;
  std::array<vec3, kPoints> points{};  // from the root, inside that block, to the tip
  std::array<float, kPoints> radii{};
};

struct Eye {
  int block = 0;
  vec3 centre{0};
  quat turn = kNoTurn;  // it looks along +Z, and its lids turn about X
  float radius = 0;
  float upperCover = 0;  // see LidParams
  float lowerCover = 0;
  float side = 0;  // of its head: 1 on the left, -1 on the right
};

struct Mouth {
  int block = 0;
  vec3 hinge{0};
  quat turn = kNoTurn;  // it faces +Z, and its jaws turn about X
  float gape = 0;       // radians between the jaws at rest
};

struct Layout {
  std::vector<Block> blocks;  // at least one
  std::vector<Ligament> ligaments;
  std::vector<Leg> legs;  // in pairs from the front, left first; an odd one comes last
  std::vector<Tentacle> tentacles;
  std::vector<Eye> eyes;
  std::vector<Mouth> mouths;
  // The flesh in the rough: one shape for each block, in order, and then one for each ligament.
  Field flesh;
  vec3 centreOfGravity{0};
  vec3 origin{0};  // from which the genes measure the blocks' places
};

// The step "layout".
[[nodiscard]] Task<Layout> layOut(Build& build);

}  // namespace hatchery

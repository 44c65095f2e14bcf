#pragma once
#include <array>

#include "creature/creature.h"
#include "genome/genome.h"

// What a kind offers to be shaped by hand. Points are metres in a space in which an edit moves only
// what it edits, even if the creature then stands taller or finds a new balance.
namespace hatchery {

// The fields of a slot that is a solid handle.
enum SolidField : uint8_t {
  kSolidPrefab,
  kSolidPlace,
  kSolidTurn = 4,
  kSolidSize = 7,
  kSolidFields
};
using SolidValues = std::array<float, kSolidFields>;

// A point in the scene that is bound to genes. A solid one fills a slot, and also turns and scales.
struct Handle {
  std::string_view name;
  int gene = 0;    // the first of three in a row that place it; no other handle has the same
  Affine placing;  // from their values to the point
  vec3 centre{0};  // where it is built, which may be off that point if that is buried
  // The index of the handle that a bare point is drawn joined to, or that a solid rides on.
  int parent = -1;
  vec3 plane{0};  // the normal of a plane in which it is best dragged, if it has one

  quat turn = kNoTurn;
  vec3 radii{0};            // of the ellipsoid that a solid fills
  bool clings = false;      // slides over the solids that do not
  Affine mirror = kMirror;  // to the place of its twin

  [[nodiscard]] bool isSolid() const { return radii.x > 0; }
  [[nodiscard]] Affine space() const { return placed(centre, turn, radii); }
};

// A creature that holds still to be shaped.
struct Still {
  std::vector<Affine> pose;
  float ground = 0;  // its height
  Viewpoint viewpoint;
};

struct Shaping {
  std::string_view title;
  std::string_view advice;   // how to begin
  std::string_view trial;    // a verb for trying it out
  std::string_view absence;  // why there are no handles, when there are none
  // Names of genes of one group, with spaces between, that are worth having at hand.
  std::string_view companions;

  // The creature may be from a few edits ago.
  std::vector<Handle> (*handles)(const GeneValues&, const Creature&) = nullptr;
  // As near to the handles as posing can bring it, until it is rebuilt.
  Still (*still)(const Creature&, const GeneValues&, std::span<const Handle>) = nullptr;

  // The rest is for kinds with solids.
  // The `gene` of the handle that a vertex belongs to.
  int (*owner)(const Creature&, const GeneValues&, const Vertex&) = nullptr;
  // A new solid, on or beside the handle `near` (-1 for wherever suits it) and if possible on the
  // side of `view`, a unit vector. With no handles it stands alone.
  SolidValues (*seat)(const GeneValues&, std::span<const Handle>, int prefab, int near,
                      vec3 view) = nullptr;
  // A creature that is nothing but one solid, in the colours and styles of this one.
  Genome (*sample)(Genome, int prefab) = nullptr;
  int firstPrefab = 0;  // to start from
};

}  // namespace hatchery

#pragma once
#include "creature/assembly.h"
#include "geometry/loft.h"
#include "monster/layout.h"
#include "monster/nodes.h"
#include "monster/palette.h"

// The lofted parts that are set into the flesh, and the texture that they share.
namespace hatchery {

// The bands of that texture.
enum class Band : uint8_t {
  Horn,
  Shell,
  Beak,
  Cord,
  Claw,
  Tooth,
  OddTooth,
  Lid,
  Tongue,
  Spit,
  Sucker,
  Ray,
  Web,
  Tentacle
};

[[nodiscard]] Strip stripOf(Band band);

struct Trim {
  Piece hard;  // horns, teeth and claws
  Piece soft;  // lids, tongues and tentacles
  Piece webs;
  Piece eyeballs;
};

// What a group of lofted parts moves with and belongs to.
struct Mount {
  Influence fixed;
  Influence jaw;  // for whatever is hinged
  int group = 0;
  bool isInPortrait = false;
  uint64_t variation = 0;
};

// What each maker of trim works with.
struct Fitting {
  Build& build;
  const Layout& layout;
  const MonsterNodes& nodes;
  float fineness;  // 1 on screen; less for a card, or where there are very many parts
  Trim trim;

  // `onScreen` sides or segments, scaled by fineness.
  [[nodiscard]] int divisions(float onScreen, int least = 3) const {
    return std::max(least, static_cast<int>(onScreen * fineness + 0.5f));
  }
};

[[nodiscard]] Task<SurfaceMaps> paintTrim(Build& build);

}  // namespace hatchery

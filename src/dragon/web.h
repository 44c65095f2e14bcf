#pragma once
#include "creature/horn.h"
#include "dragon/trim.h"

// Membranes and the ribs that stretch them: what wings, sails, ear frills and tail fans are made
// of.
namespace hatchery::dragon {

struct Rib {
  Path points;
  std::vector<Influence> influences;

  void add(vec3 point, const Influence& influence);
  [[nodiscard]] Influence influenceAt(float share) const;
};

struct WebParams {
  float reach = 1;       // the share of the ribs' length that the web covers
  float scallop = 0.2f;  // how far its free edge is pulled in, as a share of the gap between ribs
  vec3 billow{0};        // how far its middle sags, likewise
  int columns = 4;
  int rows = 4;
  Webbing webbing = Webbing::Fin;
  uint64_t tears = 0;  // which rips its edge has; 0 for none
};

[[nodiscard]] Mesh buildWeb(const Rib& first, const Rib& second, const WebParams& web);

// A leaf-shaped sheet that faces as `root` does, with its shaft from `root` to `tip`.
[[nodiscard]] Mesh buildFeather(const Vertex& root, const Vertex& tip, float width, int rows);

// Makes a horn into a lock of mane, which flicks up at the end like a flame.
[[nodiscard]] HornParams asLock(HornParams horn, float stoutness);

// Solid parts and membranes, not yet fitted to the dragon.
struct Finery {
  Mesh trim;
  Mesh webbing;

  void add(const HornParams& horn) { append(trim, buildHorn(horn)); }
  // The rays, with a web between each and the next.
  void addFan(std::span<const HornParams> rays, const WebParams& web);
};

}  // namespace hatchery::dragon

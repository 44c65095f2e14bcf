#pragma once
#include "base/math.h"

namespace hatchery {

// What a particle is made of, which sets its colours. The first four are the dragons' elements.
enum class Matter : uint8_t { Fire, Frost, Venom, Lightning, Spit, Dust, Glow };

enum class Silhouette : uint8_t {
  Billow,  // curls, and burns away with age
  Shard,   // pointed at both ends
  Drop,    // round and wet
  Bolt,    // an even line
  Ring,    // lies flat on the ground
};

// One particle of flame, dust or the like, laid out as shaders/mote.vert reads it.
struct Mote {
  PackedVec3 position{0};
  float radius = 0;
  PackedVec3 trail{0};  // from its position to its far end
  float age = 0;        // as a share of its life
  Matter matter = Matter::Fire;
  Silhouette silhouette = Silhouette::Billow;
  uint8_t luck = 0;
};

}  // namespace hatchery

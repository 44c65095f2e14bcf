#pragma once
#include "print/figurine.h"

// Clay grows its core by a radius all round. So the core is the skin drawn in by that radius where
// the body is thick, which then comes out true, and by less where it is thin, which thickens it.
namespace hatchery {

struct CorePoint {
  vec3 position{0};
  float bulk = 0;  // from 0 on a sheet to 1 where the body is thick enough to come out true
};

// One for each of the figurine's points.
[[nodiscard]] std::vector<CorePoint> coreOf(const Figurine& figurine, float radius);

}  // namespace hatchery

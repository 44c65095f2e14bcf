#pragma once
#include "geometry/loft.h"

namespace hatchery {

// A horn, tooth, claw or spike. Lengths are in the caller's unit and angles in radians.
struct HornParams {
  vec3 root{0};
  vec3 direction = kUp;
  vec3 curlsTowards = -kForward;
  float length = 0.3f;    // along the centre line
  float radius = 0.04f;   // at the root
  float fullness = 0.7f;  // radius goes as (share left to the tip)^fullness; 1 is a bare cone
  float curl = 0.8f;      // turned from root to tip, ever more tightly
  float recurve = 0;      // turned back again near the tip, for an S
  float twist = 0;        // of the plane of the curl, which draws a spiral out sideways
  float thinness = 1;     // breadth across the plane of the curl, as a share of that in it
  int ridges = 0;         // growth rings; each needs four or more `segments`
  int sides = 6;          // at least 3
  int segments = 5;
  Strip strip;  // u crosses from the inside of the curl to the outside; v runs from root to tip
  Influence influence;
};

[[nodiscard]] Path hornPath(const HornParams& horn);

// The radius at `along`, from 0 at the root to 1 at the tip, without ridges.
[[nodiscard]] float hornRadius(const HornParams& horn, float along);

// A closed mesh.
[[nodiscard]] Mesh buildHorn(const HornParams& horn);

}  // namespace hatchery

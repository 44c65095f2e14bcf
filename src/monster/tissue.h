#pragma once
#include "monster/palette.h"
#include "monster/sculpt.h"
#include "paint/canvas.h"
#include "paint/grain.h"
#include "paint/ramp.h"

namespace hatchery {

// A patch, made ready for painting.
struct Fibres {
  Stuff stuff;
  vec3 middle;
  vec3 along;  // scaled to give -1 and 1 at the ends
  vec3 outward;
  vec3 aside;
  float bow;
  float radius;
  float halfLength;
  vec3 luck;  // each from -1 to 1

  Fibres(const Patch& patch, uint32_t seed);
};

// A point of the surface, and some slow noise that is known there.
struct Spot {
  vec3 position;
  float upward;  // its normal's y
  float relief;  // texels in one grain
  float focus;   // 1 on the face and 0 far from it
  float mottle;
  float flush;  // finer than the mottle

  vec2 veins;  // each lies where one of these is 0

  // Fades out what is too small for the texels.
  [[nodiscard]] float fineness() const { return ramp(3.5f, 7, relief); }
};

// Paints each tissue as its genes have it.
class TissuePainter {
 public:
  TissuePainter(Build& build, const Shell& shell);

  // `lead` is how many metres nearer `first` is than `second`: 0 in the crease between them.
  [[nodiscard]] Dab dab(const Spot& spot, const Fibres& first, const Fibres& second,
                        float lead) const;

 private:
  struct Place;
  [[nodiscard]] Dab paint(const Spot& spot, const Fibres& fibres) const;
  [[nodiscard]] Dab muscle(const Spot& spot, const Fibres& fibres, const Place& place) const;
  [[nodiscard]] Dab hide(const Spot& spot, const Fibres& fibres, const Place& place) const;
  [[nodiscard]] Dab bone(const Spot& spot, const Fibres& fibres, const Place& place) const;
  [[nodiscard]] Dab sac(const Spot& spot, const Place& place) const;
  [[nodiscard]] float speckle(vec3 position, float scale) const;
  [[nodiscard]] float wart(vec3 position) const;
  void addVeins(Dab& dab, const Spot& spot, float strength) const;

  Palette palette_;
  Grain grain_;
  float perGrain_;

  float tendons_;
  float veins_;
  float warts_;

  bool isStitched_;
  Ramp muscle_;
  Ramp sinew_;
  Ramp hide_;
  Ramp bone_;

  Ramp gum_;
  Ramp sac_;
  vec3 bruise_;
  vec3 crease_;
  vec3 vein_;
  float glow_;
};

[[nodiscard]] Task<SurfaceMaps> paintShell(Build& build, const Shell& shell);

}  // namespace hatchery

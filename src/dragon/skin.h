#pragma once
#include "creature/build.h"
#include "dragon/genes.h"

namespace hatchery::dragon {

struct Palette {
  explicit Palette(Build& genes);

  // The light that glowing markings give.
  [[nodiscard]] vec3 glow() const;

  Oklch primary;
  Oklch alteration;
  Oklch secondary;
  Oklch belly;
  Oklch accent;
  Oklch horn;

 private:
  void bleachAll();
};

// One scale.
struct Hide {
  vec3 colour;
  float glow;       // 0-1
  float quirk = 0;  // -1..1: tilts and dulls it, so that no two catch the light alike

  [[nodiscard]] Hide towards(vec3 other, float share) const {
    return {mix(colour, other, share), glow * (1 - share), quirk};
  }
};

// The colour of the hide at each place on the body: the one pattern that every part takes.
class Skin {
 public:
  explicit Skin(Build& genes);

  // `z` is along the body at rest; `around` runs from 0 on the back to 1 under the belly.
  // `luck` is the scale's own hash, which makes it differ a little from its neighbours.
  [[nodiscard]] Hide colour(float z, float around, uint32_t luck) const;

  // A plate of the brow or back, which on some dragons is bare horn.
  [[nodiscard]] Hide armoured(Hide hide, float share) const;

  // The mean over the head.
  [[nodiscard]] Oklch faceColour() const;

  [[nodiscard]] uint32_t variation() const { return variation_; }

 private:
  [[nodiscard]] float marking(float z, float around) const;

  vec3 back_;  // these four are Oklab
  vec3 primary_;
  vec3 alteration_;
  vec3 secondary_;
  vec3 horn_;  // linear
  float bony_;
  Scheme scheme_;
  float patternSize_;
  float coverage_;
  uint32_t variation_;
  float skullZ_;
  float tipZ_;
  bool glows_;
};

// One scale's colour at a point of it. `light` is 0 in the dark gap between scales, 1 on the body
// of the scale and up to 2 on a worn edge.
inline vec3 scaleTone(vec3 colour, float light) {
  constexpr vec3 kInGap{0.13f, 0.1f, 0.17f};
  constexpr vec3 kWear{0.075f, 0.062f, 0.04f};
  if (light < 1) return colour * mix(kInGap, vec3(1), light * light * (2 - light));
  return colour + (colour * 0.6f + kWear) * (1.0f - colour) * (light - 1);
}

}  // namespace hatchery::dragon

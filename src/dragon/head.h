#pragma once
#include "creature/build.h"
#include "geometry/curve.h"
#include "geometry/field.h"

// The head's own space: the skull starts at z = 0 and is about 1 long, and the lips meet at y = 0.
// Parts are sculpted with a straight, shut mouth, and then bent.
namespace hatchery::dragon {

inline constexpr vec3 kJawHinge{0, 0, 0.15f};
// The model's mouth is ajar, so that its inside is lit and can be seen in other programs.
inline constexpr float kGapeAtRest = radians(20);

// The proportions that all parts of the head are placed by.
class Head {
 public:
  explicit Head(Build& genes);

  // The z of a landmark that lies at `usualZ` on a snout of the usual length.
  [[nodiscard]] float z(float usualZ) const;
  [[nodiscard]] float usualZ(float z) const;
  // How far a snarl has drawn the upper lip back from the teeth.
  [[nodiscard]] float bared(float z) const;
  [[nodiscard]] float halfWidth(float usualZ) const { return halfWidth_(usualZ); }
  [[nodiscard]] float height(float usualZ) const { return height_(usualZ); }
  // Shares of the half width and height there.
  [[nodiscard]] vec3 point(float aside, float up, float usualZ) const {
    return {aside * halfWidth(usualZ), up * height(usualZ), z(usualZ)};
  }
  [[nodiscard]] const Hull& cranium() const { return cranium_; }

  // Likewise for the lower jaw, with `down` a share of its depth.
  [[nodiscard]] vec3 jawPoint(float aside, float down, float usualZ) const;

  // Waves the lips and arches the snout.
  [[nodiscard]] vec3 bent(vec3 point) const;
  void bend(Mesh& mesh) const;
  // Bends a part of the jaw, and swings it open to where the model has it.
  [[nodiscard]] Mesh hungOnJaw(Mesh mesh) const;

 private:
  float snout_;
  float arch_;
  float snarl_;

  float jawDepth_;
  float underbite_;
  Profile halfWidth_;
  Profile height_;
  Profile lipLine_;
  Hull cranium_;
};

// The left eye.
struct EyeSocket {
  EyeSocket(Build& genes, const Head& head);

  vec3 centre;
  float radius;
  float upperLid;  // the share of the eye that it hides
  float lowerLid;
  quat turn;  // from an eye that looks along +Z, slanted down towards the nose
  quat gaze;  // the ball's, which looks further forward
};

[[nodiscard]] Field skullField(Build& genes, const Head& head);
[[nodiscard]] Field jawField(Build& genes, const Head& head);

// The line of the left brow, from the bridge of the nose back to the horn.
[[nodiscard]] std::array<vec3, 4> browLine(const Head& head, const EyeSocket& eye);

// The middle of the left nostril's opening.
[[nodiscard]] Limb nostrilPit(Build& genes, const Head& head);

}  // namespace hatchery::dragon

#pragma once
#include <memory>
#include <span>
#include <vector>

#include "base/colour.h"
#include "frame/line.h"
#include "frame/mote.h"
#include "geometry/mesh.h"

namespace hatchery {

struct Material {
  std::shared_ptr<const SurfaceMaps> maps;  // u and v are clamped
  float wrap = 0.2f;     // how far light spreads past the terminator: 0.2 scales, 0.5 flesh
  float wetness = 0;     // strength of a second, sharp highlight
  bool isSheet = false;  // has no inside, so both faces show
  bool isEye = false;    // carries a catch-light that no shadow puts out
};

// A mesh with one material. What the pointers lead to never changes, so a renderer may keep its
// own copy for as long as they live.
struct Surface {
  std::shared_ptr<const Mesh> mesh;
  Material material;
  // For each vertex, the share of ambient light that reaches it, of 255. Null for all of it.
  std::shared_ptr<const std::vector<uint8_t>> openness;
};

// Surfaces that move together.
struct Figure {
  std::span<const Surface> surfaces;
  std::span<const Affine> pose;  // rest to world, for each node that the vertices name
};

struct Camera {
  vec3 position{0, 1, 5};
  quat turn = kNoTurn;     // looks along its -Z, with +Y up
  float fieldOfView = 28;  // degrees, from the bottom edge to the top

  // The tangents of half the field of view, across and up.
  [[nodiscard]] vec2 spread(float aspect) const {
    return vec2(aspect, 1) * portable::tan(radians(fieldOfView) / 2);
  }
  // A point of the world along the camera's own axes.
  [[nodiscard]] vec3 local(vec3 point) const { return glm::conjugate(turn) * (point - position); }
};

enum class Habitat : uint8_t { Peaks, Sea, Cavern, Forest, Storm, Ember };

// What a generated backdrop must suit.
struct Scenery {
  Habitat habitat = Habitat::Peaks;
  Oklch subject;          // the colour that has to stand out against it
  float subjectSize = 1;  // metres; landmarks are scaled so that this can be read
  uint32_t variation = 0;

  // 0 for a subject that could sit on a table, 1 for one that could sit on a castle.
  [[nodiscard]] float grandeur() const {
    constexpr float kSmall = 1.2f;  // metres
    constexpr float kGiant = 30;
    return saturate(portable::log(subjectSize / kSmall) / portable::log(kGiant / kSmall));
  }
};

// What the lights and the backdrop are arranged round. It holds still while the creature idles.
struct Focus {
  vec3 centre{0};      // what the camera turns about
  vec3 face{0};        // the middle of the head
  float faceSide = 1;  // 1 if the face looks to the right of the picture, -1 if to the left
  float reach = 1;     // metres from the centre to the corners of the subject
  float orbit = 0;     // radians that the camera has gone round, counting whole turns
};

// What to draw now. It borrows from the stage that made it.
struct Frame {
  Camera camera;
  std::vector<Figure> figures;
  Box bounds;  // of the figures, in the world; the ground is y = 0
  Scenery scenery;
  Focus focus;
  std::vector<Line> lines;
  std::vector<Mote> motes;
};

}  // namespace hatchery

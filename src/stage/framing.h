#pragma once
#include <optional>
#include <span>
#include <vector>

#include "creature/creature.h"
#include "stage/view.h"

namespace hatchery {

// A creature's vertices in one pose, as far as a camera cares.
struct Subject {
  std::vector<vec3> body;  // all of them
  std::vector<vec3> head;  // those that a portrait never crops; all, if no part says so
  vec3 eyes{0};            // the middle of the eyes, or of the head if it has none
};

[[nodiscard]] Subject subjectOf(const Creature& creature, std::span<const Affine> pose);

[[nodiscard]] Box boundsOf(std::span<const vec3> points);

// A rectangle in the picture, which runs from -1 to 1 with +Y up.
struct Window {
  vec2 low{-1};
  vec2 high{1};

  // With shares of its own size taken off.
  [[nodiscard]] Window inset(const Margins& margins) const;
};

// How a subject is to sit in the picture.
struct Composition {
  float fieldOfView = 28;  // see Camera
  float aspect = 1;
  Window window;             // the points fill this one way or the other
  std::optional<vec3> eyes;  // brought as near to `eyeLevel` as the window allows
  float eyeLevel = 0;
};

// `faceSide` is 1 for a face that looks to the right, and -1 for one that looks to the left.
[[nodiscard]] Composition compose(const View& view, const Presentation& presentation, vec3 eyes,
                                  float faceSide);

// The turn of a camera at this viewpoint.
[[nodiscard]] quat turnFrom(const Viewpoint& viewpoint);

// The nearest camera with this turn that sees all the points inside the window.
[[nodiscard]] Camera fitCamera(std::span<const vec3> points, quat turn,
                               const Composition& composition);

// Whether the camera sees all the points inside the window.
[[nodiscard]] bool seesAll(const Camera& camera, float aspect, const Window& window,
                           std::span<const vec3> points);

}  // namespace hatchery

#pragma once
#include <array>
#include <optional>

#include "render/gl.h"
#include "render/uniforms.h"

namespace hatchery {

// The painted scene behind the figures. It is painted again only when the view changes: coarsely
// while the camera moves, and sharply once it rests.
class Backdrop {
 public:
  // The uniforms must be the ones that are bound. Leaves the painting bound to its unit.
  void paint(Habitat habitat, const Uniforms& uniforms, const Sampling& sampling, bool isStill);

 private:
  // All that a painting depends on.
  struct Subject {
    Habitat habitat = Habitat::Peaks;
    std::array<vec4, 7> view{};

    bool operator==(const Subject&) const = default;
  };

  const gl::Program& programFor(Habitat habitat);

  std::array<std::optional<gl::Program>, 6> programs_;  // built when first needed
  gl::Layer coarse_{GL_RGBA8, GL_NONE};
  gl::Layer sharp_{GL_RGBA8, GL_NONE};
  Subject painted_;
  int framesAtRest_ = 0;
};

}  // namespace hatchery

#pragma once
#include <functional>

#include "geometry/atlas.h"
#include "geometry/field.h"

namespace hatchery {

enum class Tissue : uint8_t { Muscle, Hide, Bone, Gut, Pucker, Gum, Throat, Socket, Sac };

// What one shape is made of.
struct Stuff {
  Tissue tissue = Tissue::Muscle;
  vec2 tendon{1};  // how freely muscle turns to tendon at the start and the end; 4 is all of it
  float seam = 1;  // how dark a crease it makes with its neighbours
};

// A shape's stuff, and the line that its fibres follow.
struct Patch {
  Stuff stuff;
  Strand line;
};

// A field that knows what each of its shapes is made of.
class Sculpt {
 public:
  // No cord is made thinner than `finest`, so that a mesh of that cell can hold it.
  explicit Sculpt(float finest) : finest_(finest) {}

  void add(Strand strand, float blend, Stuff stuff);
  void add(Limb limb, float blend, Stuff stuff);
  // Its fibres run along its Z.
  void add(const Ellipsoid& ellipsoid, float blend, Stuff stuff);
  // Takes the last shape away instead; its stuff lines the hollow.
  void carveLast() { field_.shapes.back().carves = true; }

  [[nodiscard]] const Field& field() const { return field_; }
  [[nodiscard]] std::span<const Patch> patches() const { return patches_; }

 private:
  float finest_;
  Field field_;
  std::vector<Patch> patches_;
};

// Where a viewer looks, and texels are worth most.
struct Spotlight {
  vec3 centre{0};
  float radius = 1e-6f;

  // How much finer they are at a point: about twice at the centre, and less from there.
  [[nodiscard]] float zoom(vec3 point) const {
    const vec3 offset = (point - centre) / radius;
    return 1 + 1 / std::sqrt(1 + dot(offset, offset));
  }
};

// A sculpt, meshed and ready to paint.
struct Shell {
  Sculpt sculpt;
  Atlas atlas;
  Spotlight focus;
  float texelSize = 0;  // metres, before the zoom
  float grain = 0;      // metres across a bundle of fibres
};

struct ShellBudget {
  float area = 0;  // roughly, of the surface
  float triangles = 0;
  float texels = 0;
  float grain = 0;
  Spotlight focus;
  bool findsCreases = true;
};

// Gives one watertight piece, of at most a fifth more triangles than the budget.
[[nodiscard]] Task<Shell> castShell(std::function<void(Sculpt&)> model, ShellBudget budget);

}  // namespace hatchery

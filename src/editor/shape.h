#pragma once
#include "base/result.h"
#include "creature/shaping.h"

namespace hatchery {

// A turn and a scaling about a handle's own centre, and then a shift.
struct Change {
  vec3 shift{0};
  quat turn = kNoTurn;
  float scale = 1;
};

// What an edit of one solid also applies to.
struct Company {
  bool riders = true;  // the solids that ride on it
  bool twin = true;    // its mirror image, if it has one
};

// A genome after an edit, and the `gene` of the handle that is of most interest now, or -1.
struct Reshaped {
  Genome genome;
  int picked = -1;
};

// A genome seen as handles, and the edits that can be made with them. Handles go by their index.
class Shape {
 public:
  Shape() = default;
  Shape(Genome genome, const Creature& creature);

  [[nodiscard]] const Genome& genome() const { return genome_; }
  [[nodiscard]] const GeneValues& values() const { return values_; }
  [[nodiscard]] const Shaping& shaping() const { return *shaping_; }
  [[nodiscard]] std::span<const Handle> handles() const { return handles_; }
  [[nodiscard]] bool hasSolids() const { return shaping_->seat != nullptr; }

  [[nodiscard]] int find(int gene) const;     // -1 if no handle has it
  [[nodiscard]] int twinOf(int index) const;  // likewise
  // Whether one handle is the other, or rides on it at any remove.
  [[nodiscard]] bool isCarriedBy(int index, int carrier) const;

  // As much of a change as the ranges of the handle's genes allow.
  [[nodiscard]] Change allowed(int index, Change change) const;
  [[nodiscard]] Genome changed(int index, const Change& change, Company company) const;

  // Each of these keeps at least one solid, and fails if there are too few free slots.
  // `near` may be -1. `view` and `aside` are unit vectors, towards the viewer and across the view.
  [[nodiscard]] Result<Reshaped> added(int prefab, int near, vec3 view) const;
  [[nodiscard]] Result<Reshaped> duplicated(int index, vec3 aside, Company company) const;
  // A solid on the midline first steps aside, to make room for its twin.
  [[nodiscard]] Result<Reshaped> mirrored(int index, Company company) const;
  [[nodiscard]] Result<Reshaped> removed(int index, Company company) const;
  [[nodiscard]] Reshaped onlySolid(int prefab) const;

  // Any genome of its kind, with no edit of a handle left.
  [[nodiscard]] Genome unshaped(Genome genome) const;

 private:
  [[nodiscard]] std::vector<int> familyOf(int index, Company company) const;
  [[nodiscard]] std::vector<int> freeSlots() const;
  [[nodiscard]] std::optional<Failure> checkRoom(size_t needed) const;
  [[nodiscard]] int slotOf(int index) const;
  [[nodiscard]] SolidValues valuesAfter(int index, vec3 pivot, const Change& change) const;
  void apply(Genome& genome, int index, const Change& change, Company company) const;

  Genome genome_;
  GeneValues values_;
  const Shaping* shaping_ = nullptr;
  std::vector<Handle> handles_;
};

}  // namespace hatchery

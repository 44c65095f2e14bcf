#pragma once
#include "creature/assembly.h"
#include "dragon/joints.h"
#include "dragon/torso.h"

namespace hatchery::dragon {

// What most steps make: solid parts, in the trim's texture, and membranes.
struct Fittings {
  Piece trim;
  Piece webbing;
};

enum class Symmetry : uint8_t { Single, Paired, Mirrored };  // as made, both, or the image alone

// Puts parts on the dragon. A part is made once, in head lengths, for the left side and the first
// neck; this copies it to the other side and the other necks, and brings it to metres.
class Fitter {
 public:
  Fitter(Build& genes, std::string_view group);

  [[nodiscard]] const Torso& torso() const { return torso_; }
  [[nodiscard]] const Joints& joints() const { return joints_; }

  // Lowers a count of sides or segments where several heads share the triangle budget.
  [[nodiscard]] int divisions(int card, int screen, int print) const;

  void addToTrunk(Piece& piece, const Mesh& part, Symmetry symmetry) const;
  void addToNecks(Piece& piece, const Mesh& part, Symmetry symmetry) const;
  // `part` is in the head's own space.
  void addToHeads(Piece& piece, const Mesh& part, Symmetry symmetry, bool inPortrait = true) const;
  // As it is, on one neck.
  void addToNeck(Piece& piece, Mesh part, int neck) const;

 private:
  [[nodiscard]] Mesh withMirrorImage(const Mesh& part, Symmetry symmetry) const;

  Torso torso_;
  Joints joints_;
  Detail detail_;
  float metresPerHead_;
  int group_;
};

}  // namespace hatchery::dragon

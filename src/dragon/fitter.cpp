#include "dragon/fitter.h"

#include <algorithm>

namespace hatchery::dragon {
namespace {

void rebind(Vertex& vertex, const Joints& joints, Side side, int neck) {
  for (uint16_t& node : vertex.influence.nodes) {
    node = static_cast<uint16_t>(joints.counterpart(node, side, neck));
  }
}

}  // namespace

Fitter::Fitter(Build& genes, std::string_view group)
    : torso_(genes),
      joints_(genes),
      detail_(genes.detail()),
      metresPerHead_(genes["body.size"]),
      group_(genes.group(group)) {}

int Fitter::divisions(int card, int screen, int print) const {
  const int thinned =
      joints_.necks() == 1 ? screen : (joints_.necks() == 2 ? (card + screen) / 2 : card);
  return byDetail(detail_, card, thinned, print);
}

Mesh Fitter::withMirrorImage(const Mesh& part, Symmetry symmetry) const {
  if (symmetry == Symmetry::Single) return part;
  Mesh whole = symmetry == Symmetry::Paired ? part : Mesh{};
  append(whole, part, kMirror);
  for (Vertex& vertex : std::span(whole.vertices).last(part.vertices.size())) {
    rebind(vertex, joints_, Side::Right, 0);
  }
  return whole;
}

void Fitter::addToTrunk(Piece& piece, const Mesh& part, Symmetry symmetry) const {
  piece.add(withMirrorImage(part, symmetry), placed({}, kNoTurn, vec3(metresPerHead_)), group_,
            false);
}

void Fitter::addToNeck(Piece& piece, Mesh part, int neck) const {
  for (Vertex& vertex : part.vertices) {
    vertex.position.x += torso_.neckShift(neck, vertex.position.z);
    rebind(vertex, joints_, Side::Left, neck);
  }
  piece.add(part, placed({}, kNoTurn, vec3(metresPerHead_)), group_, false);
}

void Fitter::addToNecks(Piece& piece, const Mesh& part, Symmetry symmetry) const {
  const Mesh whole = withMirrorImage(part, symmetry);
  for (int neck = 0; neck < joints_.necks(); ++neck) addToNeck(piece, whole, neck);
}

void Fitter::addToHeads(Piece& piece, const Mesh& part, Symmetry symmetry, bool inPortrait) const {
  const Mesh whole = withMirrorImage(part, symmetry);
  for (int neck = 0; neck < joints_.necks(); ++neck) {
    Mesh copy = whole;
    for (Vertex& vertex : copy.vertices) rebind(vertex, joints_, Side::Left, neck);
    const vec3 shift = kLeft * torso_.neckShift(neck, torso_.skullZ());
    piece.add(
        copy,
        placed(shift * metresPerHead_, kNoTurn, vec3(metresPerHead_)) * torso_.headPlacement(),
        group_, inPortrait);
  }
}

}  // namespace hatchery::dragon

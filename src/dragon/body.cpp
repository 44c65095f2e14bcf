#include <array>

#include "dragon/plating.h"
#include "dragon/steps.h"
#include "geometry/loft.h"

namespace hatchery::dragon {
namespace {

// A line along the body at one place round it.
struct Seam {
  float around;
  float side;  // 1 on the left, -1 on the right
  vec2 outline;
  float plated;  // 1 under the plates of back or belly
  float skew;    // how far the plates' edges reach tailward here, as a share of their length
};

std::vector<Seam> seamsRound(Build& genes, const Plating& plating, int perSide) {
  const float chevron = genes["scales.chevron"];
  std::vector<Seam> seams;
  for (int seam = 0; seam < 2 * perSide; ++seam) {
    const float around = 1 - std::abs(1 - shareOf(seam, perSide));
    const float intoBelly = ramp(plating.bellyEdge(), 1, around);
    const float intoBack = ramp(Plating::backEdge(), 0, around);
    seams.push_back({around, seam < perSide ? 1.0f : -1.0f, sectionOutline(around),
                     max(smoothstep(0, 0.3f, intoBelly), smoothstep(0, 0.7f, intoBack)),
                     0.75f * chevron * intoBelly + 0.4f * intoBack});
  }
  return seams;
}

// The hide from inside the skull back to the end of plate `plates`.
Mesh loftHide(Build& genes, const Fitter& fitter, const Plating& plating, int plates) {
  // Where rings cross each plate, and how far the plate has risen there.
  constexpr std::array<vec2, 3> kRings{{{0, 0}, {0.45f, 0.62f}, {0.9f, 1}}};
  const Torso& torso = fitter.torso();
  const std::vector<Seam> seams = seamsRound(genes, plating, fitter.divisions(10, 18, 30));
  const int sides = static_cast<int>(seams.size());
  const float jut = 0.05f + 0.15f * genes["scales.armour"];  // of a plate's length

  Mesh mesh;
  std::vector<float> lifts;
  for (int plate = 0; plate < plates; ++plate) {
    for (const vec2 ring : kRings) {
      const float rung = static_cast<float>(plate) + ring.x;
      const float plateLength = plating.zAt(rung) - plating.zAt(rung + 1);
      const float freedom = smoothstep(0, 3, static_cast<float>(plates) - rung - 0.5f);
      for (const Seam& seam : seams) {
        const float z = plating.zAt(rung + seam.skew * freedom);
        const BodySection section = torso.section(z);
        // A further neck shrinks away inside the trunk, which the first has made already.
        const float size =
            plates < plating.count() ? mix(0.15f, 0.97f, smoothstep(-0.6f, 0.25f, z)) : 1;
        const vec2 point =
            seam.outline * vec2(seam.side * section.halfWidth, section.halfDepth) * size;
        mesh.vertices.push_back({.position = {point.x, point.y + section.centre, z},
                                 .uv = {seam.around, plating.vAt(rung)},
                                 .influence = torso.influence(z)});
        lifts.push_back(seam.plated * jut * plateLength * (ring.y - 0.25f));
      }
    }
  }
  const int rings = plates * static_cast<int>(kRings.size());
  stitch(mesh, rings, sides, true);
  const auto pole = [&](float rung, float beyond) {
    const float z = plating.zAt(rung) + beyond;
    return Vertex{.position = {0, torso.section(z).centre, z},
                  .uv = {0.5f, plating.vAt(rung)},
                  .influence = torso.influence(z)};
  };
  cap(mesh, 0, sides, pole(0, 0.08f), false);
  cap(mesh, static_cast<size_t>(rings - 1) * sides, sides, pole(static_cast<float>(plates), -0.05f),
      true);
  // The plates notch the outline, but their shading comes from the texture.
  computeNormals(mesh);
  for (size_t vertex = 0; vertex < lifts.size(); ++vertex) {
    mesh.vertices[vertex].position += mesh.vertices[vertex].normal * lifts[vertex];
  }
  return mesh;
}

}  // namespace

Task<Piece> buildBody(Build& genes) {
  const Fitter fitter(genes, "body");
  const Plating plating(genes, fitter.torso());
  Piece piece;
  fitter.addToNeck(piece, loftHide(genes, fitter, plating, plating.count()), 0);
  constexpr float kBuriedZ = -0.5f;
  int neckPlates = 1;
  while (plating.zAt(static_cast<float>(neckPlates)) > kBuriedZ) ++neckPlates;
  for (int neck = 1; neck < fitter.joints().necks(); ++neck) {
    fitter.addToNeck(piece, loftHide(genes, fitter, plating, neckPlates), neck);
  }
  co_return piece;
}

}  // namespace hatchery::dragon

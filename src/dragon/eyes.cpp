#include "creature/eye.h"
#include "dragon/head.h"
#include "dragon/steps.h"
#include "dragon/trim.h"

namespace hatchery::dragon {
namespace {

Mesh setInSocket(Build& genes, const Mesh& part, quat EyeSocket::* turn) {
  const Head head(genes);
  const EyeSocket eye(genes, head);
  Mesh set;
  append(set, part, placed(head.bent(eye.centre), eye.*turn, vec3(eye.radius)));
  return set;
}

}  // namespace

Task<Piece> buildEyeballs(Build& genes) {
  const Fitter fitter(genes, "eyes");
  const Mesh ball =
      buildEyeball(fitter.divisions(12, 20, 32), boundTo(fitter.joints().eye(EyeJoint::Ball)));
  Piece piece;
  fitter.addToHeads(piece, setInSocket(genes, ball, &EyeSocket::gaze), Symmetry::Paired);
  co_return piece;
}

Task<Fittings> buildLids(Build& genes) {
  const Fitter fitter(genes, "eyes");
  const int sides = fitter.divisions(8, 14, 22);
  const EyeSocket eye(genes, Head(genes));
  Mesh lids = buildLid({.cover = eye.upperLid,
                        .thickness = 0.12f,
                        .sides = sides,
                        .strip = stripOf(Trim::Lid),
                        .influence = boundTo(fitter.joints().eye(EyeJoint::Lid))});
  append(lids, buildLid({.isUpper = false,
                         .cover = eye.lowerLid,
                         .thickness = 0.08f,
                         .sides = sides,
                         .strip = stripOf(Trim::Lid),
                         .influence = boundTo(Joints::head())}));
  Fittings fittings;
  fitter.addToHeads(fittings.trim, setInSocket(genes, lids, &EyeSocket::turn), Symmetry::Paired);
  co_return fittings;
}

Task<SurfaceMaps> paintEyes(Build& genes) {
  constexpr float kAlbinoHue = 20;
  const float hue = genes.count("colour.albino") == 1 ? kAlbinoHue : genes["colour.eyeHue"];
  // Reds and blues lose all their colour at the lightness that suits a yellow.
  const float lightness = 0.78f + 0.08f * bump(130, 110, hue);
  co_return paintEyeball({.colour = {lightness, 0.17f, hue},
                          .size = 0.95f,
                          .pupil = {genes["eyes.pupil"], 0.62f},
                          .glow = 0.55f,
                          .variation = static_cast<uint32_t>(genes.count("skin.variation"))},
                         byDetail(genes.detail(), 48, 96, 192));
}

}  // namespace hatchery::dragon

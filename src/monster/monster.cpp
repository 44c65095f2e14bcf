#include "monster/monster.h"

#include "geometry/occlusion.h"
#include "monster/animator.h"
#include "monster/attacks.h"
#include "monster/eyes.h"
#include "monster/flesh.h"
#include "monster/frills.h"
#include "monster/growths.h"
#include "monster/identity.h"
#include "monster/legs.h"
#include "monster/mouth.h"
#include "monster/own_legs.h"
#include "monster/palette.h"
#include "monster/tissue.h"

namespace hatchery {
namespace {

template <class T>
using Shared = std::shared_ptr<const T>;
using Openness = std::vector<std::vector<uint8_t>>;

Task<Shared<Layout>> layoutOf(Build& build) { return build.step("layout", layOut); }
Task<Shared<MonsterNodes>> nodesOf(Build& build) { return build.step("nodes", findNodes); }

Task<Shell> shapeFlesh(Build& build) {
  const auto layout = co_await layoutOf(build);
  co_return co_await castFlesh(build, *layout);
}

Task<SurfaceMaps> paintFlesh(Build& build) {
  const auto shell = co_await build.step("flesh shape", shapeFlesh);
  co_return co_await paintShell(build, *shell);
}

Task<Piece> weightFlesh(Build& build) {
  const auto layout = co_await layoutOf(build);
  const auto nodes = co_await nodesOf(build);
  const auto shell = co_await build.step("flesh shape", shapeFlesh);
  co_return co_await bindFlesh(build, *layout, *nodes, shell->atlas.mesh);
}

Task<Shell> shapeLeg(Build& build) {
  const auto layout = co_await layoutOf(build);
  co_return co_await castLeg(build, *layout, grainOf(*layout));
}

Task<SurfaceMaps> paintLeg(Build& build) {
  if (const OwnLegs* own = ownLegsOf(build)) co_return co_await own->paint(build);
  const auto shell = co_await build.step("leg shape", shapeLeg);
  co_return co_await paintShell(build, *shell);
}

Task<Piece> weightLegs(Build& build) {
  const auto layout = co_await layoutOf(build);
  if (layout->legs.empty()) co_return {};
  const auto nodes = co_await nodesOf(build);
  if (const OwnLegs* own = ownLegsOf(build)) co_return co_await own->fit(build, *nodes);
  const auto shell = co_await build.step("leg shape", shapeLeg);
  co_return co_await copyLegs(build, *layout, *nodes, shell->atlas.mesh);
}

// Crowds of organs are drawn more coarsely, so that their triangles add up to no more than a few's.
float finenessOf(Detail detail, const Layout& layout) {
  constexpr float kUncrowded = 14;  // eyes
  const size_t load = layout.eyes.size() + 3 * layout.mouths.size() + layout.tentacles.size() +
                      (layout.blocks.size() + layout.legs.size()) / 6;
  return byDetail(detail, 0.6f, 1.0f, 1.8f) *
         std::sqrt(kUncrowded / max(static_cast<float>(load), kUncrowded));
}

Task<Trim> fitTrim(Build& build) {
  const auto layout = co_await layoutOf(build);
  const auto nodes = co_await nodesOf(build);
  Fitting fitting{build, *layout, *nodes, finenessOf(build.detail(), *layout)};
  for (const auto fit : {fitEyes, fitMouths, fitHorns, fitHeads, fitFins, fitTentacles, fitClaws}) {
    fit(fitting);
    co_await Pause{};
  }
  co_return std::move(fitting.trim);
}

// In the order in which they become surfaces.
enum PieceIndex : uint8_t { kFlesh, kLegs, kHard, kSoft, kWebs, kEyeballs, kPieceCount };
using Pieces = std::array<Shared<Piece>, kPieceCount>;

Task<Pieces> gatherPieces(Build& build) {
  const auto flesh = co_await build.step("flesh", weightFlesh);
  const auto legs = co_await build.step("legs", weightLegs);
  const auto trim = co_await build.step("trim", fitTrim);
  co_return {flesh,
             legs,
             {trim, &trim->hard},
             {trim, &trim->soft},
             {trim, &trim->webs},
             {trim, &trim->eyeballs}};
}

Task<Openness> shade(Build& build) {
  constexpr float kReachGrains = 7;
  const auto layout = co_await layoutOf(build);
  const Pieces pieces = co_await gatherPieces(build);
  std::array<const Mesh*, kEyeballs> meshes{};
  for (size_t piece = 0; piece < meshes.size(); ++piece) meshes[piece] = &pieces[piece]->mesh;
  co_return co_await bakeOpenness(meshes, kReachGrains * grainOf(*layout));
}

Task<Creature> buildMonster(Build& build) {
  constexpr float kFleshWrap = 0.5f;
  const auto layout = co_await layoutOf(build);
  const Pieces pieces = co_await gatherPieces(build);
  const auto openness = co_await build.step("occlusion", shade);
  Creature creature;
  setRig(creature, co_await build.step("rig", rigMonster));
  const auto add = [&](PieceIndex piece, Material material) {
    addSurface(creature, pieces[piece], std::move(material), {openness, &(*openness)[piece]});
  };
  const float wetness = build["flesh.wetness"];
  add(kFlesh, {co_await build.step("flesh paint", paintFlesh), kFleshWrap, wetness});
  if (!layout->legs.empty())
    add(kLegs, {co_await build.step("leg paint", paintLeg), kFleshWrap, wetness});
  const auto trimMaps = co_await build.step("trim paint", paintTrim);
  add(kHard, {.maps = trimMaps, .wetness = wetness / 2});
  add(kSoft, {trimMaps, kFleshWrap, wetness});
  add(kWebs, {.maps = trimMaps, .wrap = kFleshWrap, .isSheet = true});
  addSurface(creature, pieces[kEyeballs],
             {.maps = co_await build.step("eye paint", paintEyes), .wetness = 1, .isEye = true});
  identify(creature, build, *layout);
  temper(creature, prowessOf(creature));
  co_return creature;
}

}  // namespace

const Kind& monsterKind() {
  static const Kind kind{&monsterGenes(), buildMonster, animateMonster, coloursOf};
  return kind;
}

}  // namespace hatchery

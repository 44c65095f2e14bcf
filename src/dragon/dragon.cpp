#include "dragon/dragon.h"

#include <array>

#include "creature/eye.h"
#include "dragon/anatomy.h"
#include "dragon/animator.h"
#include "dragon/head.h"
#include "dragon/identity.h"
#include "dragon/skin.h"
#include "dragon/steps.h"
#include "geometry/occlusion.h"

namespace hatchery::dragon {
namespace {

// A part with a texture of its own.
struct HideSteps {
  std::string_view name;
  Task<Piece> (*build)(Build&);
  std::string_view paintName;
  Task<SurfaceMaps> (*paint)(Build&);
  bool isEye = false;
};

constexpr std::array<HideSteps, 6> kHides{{
    {"body", buildBody, "body paint", paintBody},
    {"skull", buildSkull, "skull paint", paintSkull},
    {"jaw", buildJaw, "jaw paint", paintJaw},
    {"forelegs", buildForelegs, "foreleg paint", paintForelegs},
    {"hind legs", buildHindLegs, "hind leg paint", paintHindLegs},
    {"eyes", buildEyeballs, "eye paint", paintEyes, true},
}};

struct FittingStep {
  std::string_view name;
  Task<Fittings> (*build)(Build&);
  // A wing is modelled close over the back, whose shade would stay on it when it is raised.
  bool isShaded = true;
};

constexpr std::array<FittingStep, 9> kFittings{{
    {"lids", buildLids},
    {"mouth", buildMouth},
    {"horns", buildHorns},
    {"face", buildFace},
    {"crest", buildCrest},
    {"fins", buildFins},
    {"wings", buildWings, false},
    {"toes", buildToes},
    {"tail tip", buildTailTip},
}};

using Pieces = std::vector<std::shared_ptr<const Piece>>;
using Openness = std::vector<std::vector<uint8_t>>;

// The hides, and then the trim and the webbing of each fitting.
Task<Pieces> buildPieces(Build& genes) {
  Pieces pieces;
  for (const HideSteps& hide : kHides) pieces.push_back(co_await genes.step(hide.name, hide.build));
  for (const FittingStep& fitting : kFittings) {
    const auto made = co_await genes.step(fitting.name, fitting.build);
    pieces.emplace_back(made, &made->trim);
    pieces.emplace_back(made, &made->webbing);
  }
  co_return pieces;
}

Task<Openness> bakeOcclusion(Build& genes) {
  constexpr float kReach = 0.4f;  // heads
  const Pieces pieces = co_await buildPieces(genes);
  std::vector<const Mesh*> meshes;
  for (const auto& piece : pieces) meshes.push_back(&piece->mesh);
  co_return co_await bakeOpenness(meshes, kReach * genes["body.size"]);
}

Task<std::vector<Material>> paintMaterials(Build& genes) {
  std::vector<Material> materials;
  for (const HideSteps& hide : kHides) {
    materials.push_back(
        {.maps = co_await genes.step(hide.paintName, hide.paint), .isEye = hide.isEye});
  }
  const Material trim{.maps = co_await genes.step("trim paint", paintTrim)};
  const Material webbing{
      .maps = co_await genes.step("webbing paint", paintWebbing), .wrap = 0.4f, .isSheet = true};
  for (size_t fitting = 0; fitting < kFittings.size(); ++fitting) {
    materials.push_back(trim);
    materials.push_back(webbing);
  }
  co_return materials;
}

void measure(Build& genes, DragonAnatomy& anatomy) {
  const Torso torso(genes);
  anatomy.skeleton = buildSkeleton(genes);
  anatomy.metresPerHead = genes["body.size"];
  for (int joint = 0; joint < anatomy.joints.spineCount(); ++joint) {
    const Joint& here = anatomy.skeleton[joint];
    const BodySection section = torso.section(here.position.z / anatomy.metresPerHead);
    anatomy.radii.push_back((section.halfDepth - section.centre) * anatomy.metresPerHead);
    anatomy.lengths.push_back(
        joint > 0 ? std::abs(here.position.z - anatomy.skeleton[here.parent].position.z) : 0);
  }
  const EyeSocket eye(genes, Head(genes));
  anatomy.lidAxis = eye.turn * kLeft;
  anatomy.blinkAngle = blinkAngle(eye.upperLid, eye.lowerLid);
  anatomy.variation = genes.count("skin.variation");
}

Colours coloursOf(Build& genes) {
  const Palette palette(genes);
  return {palette.primary, palette.belly, palette.accent};
}

Task<Creature> buildDragon(Build& genes) {
  Creature creature;
  const Pieces pieces = co_await buildPieces(genes);
  const std::vector<Material> materials = co_await paintMaterials(genes);
  const auto openness = co_await genes.step("occlusion", bakeOcclusion);
  for (size_t piece = 0; piece < pieces.size(); ++piece) {
    // Sheets lie in ranks or close to their ribs, where baked shade would only dirty them.
    std::shared_ptr<const std::vector<uint8_t>> shade;
    const bool isShaded = piece < kHides.size() || kFittings[(piece - kHides.size()) / 2].isShaded;
    if (isShaded && !materials[piece].isSheet) shade = {openness, &(*openness)[piece]};
    addSurface(creature, pieces[piece], materials[piece], shade);
  }
  const auto anatomy = std::make_shared<DragonAnatomy>(genes);
  measure(genes, *anatomy);
  creature.skeleton = anatomy->skeleton;
  creature.presentation = strikePosture(genes, *anatomy);
  creature.presentation.scenery = {genes.choice<Habitat>("nature.habitat"),
                                   Skin(genes).faceColour(), overallLength(genes),
                                   anatomy->variation};
  creature.palette = coloursOf(genes);
  creature.anatomy = anatomy;
  christen(genes, creature);
  enliven(genes, *anatomy, creature);
  co_return creature;
}

}  // namespace
}  // namespace hatchery::dragon

namespace hatchery {

const Kind& dragonKind() {
  static const Kind kind{&dragon::geneTable(), dragon::buildDragon, dragon::animateDragon,
                         dragon::coloursOf};
  return kind;
}

}  // namespace hatchery

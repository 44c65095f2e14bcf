#include "monster/genes.h"

#include "creature/variant.h"
#include "monster/layout.h"
#include "monster/plans.h"

namespace hatchery {
namespace {

constexpr Range kFactor{-1, 1};
constexpr Range kShare{0, 1};
constexpr Range kSource{0, 9999, 1};
constexpr Range kPlace{-5, 5};
constexpr Range kTurn{-180, 180, 1};

float drawName(const Draw& draw) { return draw.unit("body.name") * kSource.most; }

float drawGrain(const Draw& draw) { return draw.unit("flesh.grain") * kSource.most; }

float drawRarity(const Draw& draw) {
  constexpr float kChanceOfEach = 0.03f;
  const float rarity = std::floor(draw.unit("colour.rarity") / kChanceOfEach) + 1;
  return rarity <= static_cast<float>(Rarity::Stitched) ? rarity : 0;
}

// clang-format off
constexpr Gene kGenes[] = {
  choice("body.plan", "heap crawler tower ring brute strider maw hydra slug", "252166321", "How the blocks are laid out"),
  {"body.bulk", kFactor, "", {-1, 0, 1}, "Lean or massive"},
  {"body.age", kFactor, "", {-1, 0, 1}, "Young and wide-eyed, or old and warty"},
  {"body.spikiness", kFactor, "", {-1, 0, 1}, "Soft, or all horns and teeth"},
  {"body.size", {0.4f, 2}, "m", {0.4f, 0.8f, 1.7f}, "The length of one unit of the blocks' places and sizes", {.age = 0.25f}},
  {"body.spacing", {0.3f, 2}, "", {0.95f, 1.1f, 1.35f}, "How far apart the plan sets its masses", {.bulk = -0.05f}},
  {"body.lopsidedness", kShare, "", {0.25f, 0.7f, 1}, "How much the two sides differ"},
  choice("body.tail", "none whip club sting", "2322", "What trails behind"),
  choice("body.arms", "none claws tentacles pincers", "6212", "What hangs from the shoulders, on plans that have them"),
  choice("body.fins", "none sail wings", "422", "What spreads from the back"),
  {"body.sacs", {0, 4, 1}, "", {-4, -1, 2.5f}, "Clusters of blisters on the back"},
  ruled("body.name", kSource, "", drawName, "Picks the name"),

  {"flesh.softness", {0.5f, 2}, "", {0.8f, 1, 1.3f}, "How readily the flesh yields"},
  ruled("flesh.grain", kSource, "", drawGrain, "Picks the small irregularities of every part"),
  {"flesh.tendons", kShare, "", {0.2f, 0.5f, 0.9f}, "How far pale tendon runs into each muscle", {.bulk = -0.15f}},
  {"flesh.hide", kShare, "", {-0.3f, 0.4f, 1.2f}, "How many masses keep a shell on their back"},
  {"flesh.veins", kShare, "", {0.1f, 0.5f, 1}, "How boldly veins show"},
  {"flesh.warts", kShare, "", {-0.2f, 0.3f, 0.9f}, "Warts on the hide", {.age = 0.25f}},
  {"flesh.wetness", kShare, "", {0.5f, 0.65f, 0.85f}, "The strength of the wet sheen"},

  choice("colour.palette", "raw pallid bruised bile smouldering drowned amber moss orchid abyss frost violet verdigris ashen wine cobalt venom", "32222222212222221", "The family of colours"),
  {"colour.hue", kTurn, "degrees", {-18, 0, 18}, "Turns every colour round the hue circle"},
  {"colour.hide", kTurn, "degrees", {-40, 0, 40}, "Turns the hide's hue alone"},
  {"colour.lightness", {-0.15f, 0.15f}, "", {-0.03f, 0, 0.04f}, "Lightens or darkens the muscle"},
  {"colour.richness", {0, 1.5f}, "", {0.75f, 1, 1.12f}, "From grey to vivid"},
  {.name = "colour.rarity", .help = "A rare colouring", .choices = "none glowing albino gilded stitched", .rule = drawRarity},
  kVariantGene,

  choice("face.skull", "hound ghoul angler boar beak lamprey mantis squid wedge sabre viper", "54333122433", "The shape of the head and jaws"),
  choice("face.crown", "none dome crest brain shield quills tendrils", "3332222", "What tops a head"),
  choice("face.cover", "raw hide bone", "083", "What covers a head"),
  {"face.breadth", {0.8f, 1.25f}, "", {0.9f, 1, 1.12f}, "How broad the head is", {.bulk = 0.05f}},
  choice("face.ears", "none bat frills", "711", "The kind of ears"),
  choice("face.mood", "fierce sly sleepy manic glum", "85021", "The set of the lids and brows"),

  choice("eyes.pattern", "pair single odd three cluster stalks", "922000", "How the plan arranges the eyes"),
  {"eyes.size", {0.6f, 1.4f}, "", {1.04f, 1.1f, 1.22f}, "How large the plan makes the eyes", {.age = -0.04f}},
  choice("eyes.pupil", "round slit bar ember blind", "59230", "The kind of eye"),
  {"eyes.hue", kTurn, "degrees", {-15, 5, 35}, "Turns the iris away from the accent colour"},

  {"mouth.size", {0.5f, 1.2f}, "", {0.95f, 1.03f, 1.12f}, "How wide the plan makes the mouth"},
  {"mouth.gape", kShare, "", {-0.25f, 0.8f, 1.2f}, "How far it hangs open"},
  {"mouth.smile", kFactor, "", {-1.2f, 0.2f, 1.2f}, "From a scowl to a grin"},
  {"mouth.snout", {0.8f, 1.3f}, "", {0.95f, 1.02f, 1.12f}, "How far the jaws jut", {.age = 0.04f}},
  {"mouth.underbite", kFactor, "", {-0.5f, 0, 0.5f}, "Pushes the lower jaw forward", {.bulk = 0.2f}},
  {"mouth.snarl", kShare, "", {-0.3f, 0.5f, 1.2f}, "How far one side of the mouth is drawn up", {.spikiness = 0.2f}},
  choice("mouth.teeth", "fangs pegs needles tusks snaggle", "51332", "The kind of teeth"),
  {"mouth.tongue", kShare, "", {-0.9f, 0, 1.1f}, "How far the tongue lolls"},
  {"mouth.drool", {0, 3, 1}, "", {-1.5f, 1, 3}, "Strings of spit between the jaws"},

  {"horns.pairs", {0, 2, 1}, "", {-1, 0.4f, 1.7f}, "Pairs of horns that the plan puts on a head", {.spikiness = 0.5f}},
  {"horns.spines", {0, 3, 1}, "", {-1.5f, 0.8f, 3}, "Spines that it puts on each mass of the back", {.spikiness = 1}},
  choice("horns.style", "bull ram spike glass", "9572", "The kind of horn"),
  {"horns.length", {2, 10, 0.1f}, "radii", {3.4f, 4.4f, 5.8f}, "The length of a horn", {.age = 0.8f, .spikiness = 0.6f}},

  {"tentacles.length", {5, 18, 0.1f}, "radii", {8, 11, 14}, "The length of a tentacle"},
  {"tentacles.curl", {0, 300, 1}, "degrees", {120, 200, 280}, "How far its tip curls"},

  {"legs.count", {0, 12, 1}, "", {3, 4, 6}, "How many legs"},
  choice("legs.prefab", "paw talon spider hand hoof stump", "", "The kind of leg, unless a model takes its place"),
  {"legs.length", {0.2f, 2.5f}, "units", {0.4f, 0.55f, 0.8f}, "How high the legs carry the belly"},
  {"legs.girth", {0.6f, 1.5f}, "", {0.95f, 1.12f, 1.3f}, "How thick they are", {.bulk = 0.15f}},
  {"legs.splay", {0.3f, 1.6f}, "", {0.8f, 1, 1.25f}, "How wide the feet are planted"},
  {.name = "legs.axis", .help = "Which way a leg model runs, from hip to foot", .choices = "auto plus-x minus-x plus-y minus-y plus-z minus-z", .odds = "1000000", .needsModel = true},
  {.name = "legs.turn", .range = kTurn, .unit = "degrees", .help = "Turns a leg model about its length", .needsModel = true},
  {.name = "legs.skin", .help = "Whether a leg model keeps its colours or grows the monster's flesh", .choices = "auto own flesh", .odds = "100", .needsModel = true},

  choice("rig.weights", "biharmonic proximity", "10", "How the skin is weighted to the skeleton"),
  choice("walk.drive", "acceleration legs body", "100", "What leads when it walks"),
};

constexpr Gene kBlockFields[] = {
  choice("block.prefab", "none spindle hump ribs paunch coil head eye mouth horn tentacle sac", "", "What the block is"),
  {"block.x", kPlace, "units", {}, "Its place, to the left"},
  {"block.y", kPlace, "units", {}, "Its place, upward"},
  {"block.z", kPlace, "units", {}, "Its place, forward"},
  {"block.yaw", kTurn, "degrees", {}, "Turns it to the left"},
  {"block.pitch", kTurn, "degrees", {}, "Turns it upward"},
  {"block.roll", kTurn, "degrees", {}, "Lifts its left side"},
  {"block.size", {0.04f, 1.5f}, "units", {}, "Its radius"},
};

constexpr Bias kHeap[] = {
  {"legs.count", {3.6f, 4, 6.8f}}, {"legs.length", {0.4f, 0.48f, 0.6f}}, odds("legs.prefab", "310423"),
  odds("body.fins", "100"), {"body.sacs", {-2, 0, 2.5f}}, 
};
constexpr Bias kCrawler[] = {
  {"legs.count", {5.6f, 6, 9.5f}}, {"legs.length", {0.36f, 0.44f, 0.58f}}, odds("legs.prefab", "322500"),
  odds("body.tail", "0224"),
};
constexpr Bias kTower[] = {
  {"legs.count", {3.6f, 4, 4.4f}}, {"legs.length", {0.36f, 0.45f, 0.6f}}, odds("legs.prefab", "330221"),
  odds("body.arms", "0410"), odds("body.fins", "100"), odds("body.tail", "1200"), {"legs.girth", {1.3f, 1.4f, 1.5f}},
};
constexpr Bias kRing[] = {
  {"legs.count", {5.6f, 6, 6.4f}}, {"legs.length", {0.35f, 0.42f, 0.55f}}, odds("legs.prefab", "210100"), {"legs.splay", {0.7f, 0.8f, 0.9f}},
  odds("body.arms", "1000"),
};
constexpr Bias kBrute[] = {
  {"legs.count", {3.5f, 4, 4.4f}}, {"legs.length", {0.45f, 0.6f, 0.8f}}, odds("legs.prefab", "400232"),
  {"legs.girth", {1.05f, 1.2f, 1.35f}}, {"horns.pairs", {0, 1.1f, 2}}, odds("face.mood", "72111"),
  odds("eyes.pattern", "822100"), {"body.size", {0.7f, 1.2f, 1.9f}},
};
constexpr Bias kStrider[] = {
  {"legs.count", {3.6f, 4, 6.8f}}, {"legs.length", {0.75f, 0.9f, 1.15f}}, odds("legs.prefab", "340130"),
  {"legs.girth", {1, 1.15f, 1.3f}},
};
constexpr Bias kMaw[] = {
  {"legs.count", {1.6f, 2, 2.4f}}, {"legs.length", {0.5f, 0.7f, 1}}, odds("legs.prefab", "440121"),
  {"mouth.size", {1, 1.1f, 1.2f}}, {"mouth.gape", {0.4f, 0.8f, 1}}, odds("body.tail", "0322"),
  {"legs.girth", {1.3f, 1.4f, 1.5f}}, {"body.size", {0.4f, 0.6f, 1.3f}},
};
constexpr Bias kHydra[] = {
  {"legs.count", {3.6f, 4, 5.4f}}, {"legs.length", {0.35f, 0.48f, 0.7f}}, odds("eyes.pattern", "411000"), odds("face.ears", "100"), {"horns.pairs", {-1, 0, 1}}, {"eyes.size", {1.05f, 1.15f, 1.3f}},
  odds("body.tail", "0322"),
};
constexpr Bias kSlug[] = {
  {"legs.count", {0, 0, 0.4f}}, {"legs.length", {0.5f, 0.6f, 0.8f}}, odds("eyes.pattern", "411200"), odds("body.fins", "120"),
  odds("body.tail", "0411"), {"body.sacs", {-1, 1, 3}},
};
constexpr std::span<const Bias> kPlans[] = {kHeap, kCrawler, kTower, kRing, kBrute, kStrider, kMaw, kHydra, kSlug};
// clang-format on

}  // namespace

const GeneTable& monsterGenes() {
  static constexpr GeneTable kTable{
      "monster", kGenes, kPlans, {kBlockSlots, kBlockFields, drawBlocks}, "legs.model"};
  return kTable;
}

}  // namespace hatchery

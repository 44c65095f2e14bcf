#include "dragon/genes.h"

#include <array>

#include "creature/variant.h"
#include "dragon/palettes.h"

namespace hatchery::dragon {
namespace {

constexpr Range kShare{0, 1};
constexpr Range kSigned{-1, 1};
constexpr Range kHue{0, 359, 1};
constexpr Range kLightness{0.15f, 0.97f};
constexpr Range kChroma{0, 0.25f, 0.001f};
constexpr Range kVariation{0, 999999, 1};
constexpr Range kWingShift{-0.7f, 0.7f};
constexpr Range kTipShift{-1.2f, 1.2f};
constexpr Range kBend{-40, 40, 1};
constexpr Spread kAnyVariation{0, 500000, 999999};
constexpr Spread kSlightShift{-0.12f, 0, 0.12f};
constexpr Spread kSlightBend{-9, 0, 9};
constexpr std::string_view kRidgeStyles = "none saw spines sail mane";
constexpr std::string_view kNoOrYes = "no yes";

// The rules for traits too rare for the odds in a table's row.
float oneIn(float dragons, const Draw& draw, GeneId name) {
  return draw.unit(name) * dragons < 1 ? 1 : 0;
}
float isAlbino(const Draw& draw) { return oneIn(60, draw, "colour.albino"); }
float glows(const Draw& draw) {
  // A glow needs a dark hide to show against.
  return draw.value("colour.primaryLightness") < 0.48f ? oneIn(7, draw, "colour.glow") : 0;
}
float isTorn(const Draw& draw) { return oneIn(14, draw, "wings.torn"); }
float hasCrystals(const Draw& draw) { return oneIn(100, draw, "crest.crystals"); }

float snarlOf(const Draw& draw) {
  const auto look = static_cast<Expression>(draw.value("eyes.expression"));
  const float temper = look == Expression::Fierce ? 0.6f : (look < Expression::Sleepy ? 0 : -1);
  return temper + draw.value("mouth.open") / 60 - 0.4f * draw.unit("mouth.snarl");
}
float bearingOf(const Draw& draw) {
  const float luck = draw.unit("posture.bearing");
  const Bearing raised = draw.value("mouth.open") > 24 ? Bearing::Roar : Bearing::Aloof;
  return static_cast<float>(luck < 0.32f ? raised
                                         : (luck < 0.58f ? Bearing::Loom : Bearing::Level));
}

// A row for each gene: name, range, unit, spread, help, and how the shared factors move it.
// clang-format off
constexpr Gene kGenes[] = {
  choice("body.archetype", "sovereign wyvern river sea brute viper whelp amphithere", "96434323", "The body plan that all other genes start from"),
  {"body.bulk", kSigned, "", {-1, 0, 1}, "Thickens neck, jaw, limbs and horns together"},
  {"body.age", kSigned, "", {-1, 0, 1}, "Lengthens snout and horns, and shrinks eyes and scales"},
  {"body.spikiness", kSigned, "", {-1, 0, 1}, "Adds spikes and sharpens the crest"},
  {"body.size", {0.08f, 4}, "m", {0.7f, 0.9f, 1.8f}, "The length of a usual head: the unit of the other lengths", {.age = 0.5f}},
  {"body.length", {1.3f, 7}, "heads", {1.8f, 2.15f, 2.7f}, "From shoulders to hips"},
  {"body.girth", {0.2f, 0.62f}, "heads", {0.36f, 0.4f, 0.44f}, "The radius of the trunk", {.bulk = 0.05f}},
  {"body.chest", {1, 1.7f}, "x", {1.35f, 1.5f, 1.6f}, "How much deeper the chest is than the hips"},

  {"neck.length", {0.8f, 3.6f}, "heads", {1.9f, 2.3f, 3}, "From shoulders to skull", {.bulk = -0.2f}},
  {"neck.girth", {0.8f, 1.6f}, "x", {1.12f, 1.24f, 1.36f}, "The thickness of the middle of the neck", {.bulk = 0.15f}},
  {"neck.count", {1, 3, 1}, "", {0, 0, 1.64f}, "Necks, each with a head"},
  {"neck.hood", kShare, "", {0, 0, 0}, "Spreads the neck like a cobra's"},

  {"head.size", {0.8f, 1.6f}, "x", {1.12f, 1.2f, 1.28f}, "The head against the body", {.age = -0.04f}},
  {"head.snout", {0.38f, 1.3f}, "x", {0.72f, 0.88f, 1.04f}, "The length of the face before the eyes", {.bulk = -0.06f, .age = 0.1f}},
  {"head.backWidth", {0.34f, 0.52f}, "heads", {0.38f, 0.41f, 0.44f}, "The width of the back of the skull", {.bulk = 0.02f}},
  {"head.backHeight", {0.25f, 0.42f}, "heads", {0.3f, 0.33f, 0.36f}, "The height of the back of the skull"},
  {"head.cheekWidth", {0.4f, 0.64f}, "heads", {0.44f, 0.48f, 0.53f}, "The width at the cheeks", {.bulk = 0.03f}},
  {"head.cheekHeight", {0.25f, 0.46f}, "heads", {0.31f, 0.345f, 0.38f}, "The height at the cheeks"},
  {"head.bridgeWidth", {0.26f, 0.48f}, "heads", {0.29f, 0.32f, 0.36f}, "The width just before the eyes", {.bulk = 0.03f}},
  {"head.bridgeHeight", {0.16f, 0.32f}, "heads", {0.19f, 0.22f, 0.26f}, "The height just before the eyes", {.bulk = 0.015f}},
  {"head.snoutWidth", {0.17f, 0.4f}, "heads", {0.21f, 0.24f, 0.28f}, "The width of the snout", {.bulk = 0.03f}},
  {"head.snoutHeight", {0.1f, 0.26f}, "heads", {0.13f, 0.16f, 0.2f}, "The height of the snout", {.bulk = 0.02f}},
  {"head.noseWidth", {0.13f, 0.38f}, "heads", {0.17f, 0.21f, 0.25f}, "The width of the nose", {.bulk = 0.03f}},
  {"head.noseHeight", {0.08f, 0.24f}, "heads", {0.11f, 0.14f, 0.17f}, "The height of the nose", {.bulk = 0.015f}},
  {"head.dome", kShare, "", {0, 0.1f, 0.4f}, "Rounds the skull and smooths its ridges"},
  {"head.arch", kSigned, "", {-0.5f, 0.1f, 0.7f}, "Bends the snout down, or up below 0"},
  {"head.brow", {0.5f, 1.5f}, "x", {0.95f, 1.1f, 1.3f}, "The weight of the brow", {.bulk = 0.1f, .age = 0.1f}},
  {"head.cheek", {0.5f, 1.5f}, "x", {0.8f, 1, 1.25f}, "The weight of cheekbone and jaw muscle", {.bulk = 0.15f}},
  {"head.nostril", {0.6f, 1.6f}, "x", {0.98f, 1.1f, 1.3f}, "The size of the nostrils"},
  {"head.beak", kShare, "", {-0.3f, 0.3f, 0.9f}, "Hooks the tip of the snout", {.spikiness = 0.2f}},
  {"head.ridges", kShare, "", {-0.2f, 0.6f, 1.1f}, "Folds across the top of the snout", {.age = 0.25f}},

  {"eyes.size", {0.1f, 0.26f, 0.001f}, "heads", {0.142f, 0.155f, 0.168f}, "The diameter of the eyeball", {.age = -0.012f}},
  {"eyes.along", {0.34f, 0.44f}, "heads", {0.37f, 0.39f, 0.42f}, "How far forward the eyes sit"},
  {"eyes.height", {0.52f, 0.78f}, "", {0.6f, 0.66f, 0.72f}, "How far up the skull the eyes sit"},
  choice("eyes.expression", "fierce proud sly sleepy curious", "84311", "Sets lids and brow"),
  {"eyes.upperLid", {-0.12f, 0.12f}, "", {-0.05f, 0, 0.05f}, "Lowers the upper lid"},
  {"eyes.lowerLid", {-0.06f, 0.1f}, "", {-0.04f, 0, 0.04f}, "Raises the lower lid"},
  {"eyes.tilt", {-10, 10, 1}, "deg", {-5, 0, 5}, "Slants lids and brow down towards the nose", {.spikiness = 3}},
  {"eyes.pupil", {0.1f, 0.62f}, "", {0.17f, 0.21f, 0.28f}, "The width of the pupil, from slit to round"},

  {"mouth.open", {3, 45, 1}, "deg", {-44, 36, 56}, "How far the jaw hangs open"},
  ruled("mouth.snarl", kShare, "", snarlOf, "Draws the upper lip back from the gums"),
  {"mouth.jaw", {0.7f, 1.5f}, "x", {0.98f, 1.08f, 1.2f}, "The depth of the lower jaw", {.bulk = 0.15f}},
  {"mouth.underbite", kShare, "", {-0.5f, 0, 0.3f}, "Pushes the chin out past the snout"},
  {"mouth.lipCurve", kShare, "", {0.3f, 0.7f, 1}, "The wave in the line of the lips"},
  {"mouth.smile", kSigned, "", {-0.6f, 0, 0.6f}, "Lifts the corners of the mouth"},
  {"mouth.teeth", {4, 11, 1}, "", {5, 6, 8}, "Teeth along each side of each jaw"},
  {"mouth.toothLength", {0.02f, 0.12f, 0.001f}, "heads", {0.052f, 0.064f, 0.08f}, "The length of the usual tooth", {.spikiness = 0.008f}},
  {"mouth.fang", {1, 3.2f}, "x", {1.4f, 1.8f, 2.2f}, "The fangs against the other teeth"},
  {"mouth.tongue", {0.6f, 1.4f}, "x", {0.75f, 0.9f, 1.15f}, "The length of the tongue"},

  choice("horns.style", "none swept hooked ram antler bull lance ibex spiral brow", "0531111222", "The shape of the main horns"),
  {"horns.length", {0.3f, 1.5f}, "x", {0.72f, 0.9f, 1.08f}, "The length of the horns", {.age = 0.12f}},
  {"horns.thickness", {0.6f, 1.5f}, "x", {0.85f, 1, 1.2f}, "The thickness at the root", {.bulk = 0.2f}},
  {"horns.curl", {0.4f, 1.4f}, "x", {0.75f, 1, 1.25f}, "How far the horns turn"},
  {"horns.spread", {-10, 25, 1}, "deg", {-5, 1, 10}, "Splays the horns"},
  {"horns.lift", {-20, 25, 1}, "deg", {-12, 0, 14}, "Stands the horns up"},
  {"horns.place", {0.1f, 0.26f}, "heads", {0.11f, 0.14f, 0.18f}, "How far forward the horns root"},
  {"horns.prongs", {0, 3, 1}, "", {-3, 0, 1.4f}, "Branches on each horn"},
  {"horns.ridges", {0, 16, 1}, "", {-5, 10, 17}, "Growth rings"},
  {"horns.lesser", {0, 4, 1}, "", {-1.5f, 1, 4}, "Further pairs round the main one", {.spikiness = 0.8f}},

  {"face.cheekSpikes", {0, 5, 1}, "", {2, 3, 4}, "Spikes along the back of the jaw", {.spikiness = 1}},
  {"face.browSpikes", {0, 4, 1}, "", {0, 2.5f, 4}, "Spikes over each eye", {.spikiness = 1}},
  {"face.chinSpikes", {0, 4, 1}, "", {-1, 1.5f, 3.5f}, "Spikes under the jaw", {.age = 0.5f, .spikiness = 1}},
  {"face.spikeLength", {0.5f, 1.6f}, "x", {0.8f, 1, 1.25f}, "The length of the face's spikes", {.spikiness = 0.25f}},
  {"face.noseHorn", {0, 0.4f}, "heads", {-0.3f, 0, 0.28f}, "The length of the horn on the nose", {.spikiness = 0.05f}},
  {"face.ears", {0, 1}, "heads", {-2, -0.4f, 0.6f}, "The length of the webbed frills behind the cheeks"},
  {"face.frill", kShare, "", {-7, -3, 1.4f}, "The size of a webbed collar round the cheeks"},
  {"face.whiskers", {0, 1.6f}, "heads", {0, 0, 0}, "The length of the barbels"},
  {"face.ruff", kShare, "", {-2.5f, -1, 1}, "Locks of mane round the cheeks"},
  {"face.beard", kShare, "", {-2.5f, -1, 1}, "Locks of mane under the chin", {.age = 0.4f}},
  {"face.comb", kShare, "", {-3, -1, 1}, "The height of a webbed fin on the crown"},
  {"face.lure", kShare, "", {0, 0, 0}, "The length of a stalk with a light at its end"},

  choice("crest.style", kRidgeStyles, "05420", "What runs down the back"),
  {"crest.angle", {0, 180, 1}, "deg", {0, 0, 0}, "Where round the body, from the back; off the midline it is paired"},
  {"crest.place", kShare, "", {0, 0, 0}, "Where it starts, from skull to tail tip"},
  {"crest.width", {0.1f, 1}, "", {0.85f, 0.93f, 0.96f}, "The share of the body that it runs along"},
  {"crest.height", {0.08f, 0.9f}, "heads", {0.24f, 0.32f, 0.42f}, "Its greatest height", {.spikiness = 0.07f}},
  {"crest.taper", kSigned, "", {0, 0.4f, 0.8f}, "Lowers it towards the tail, or below 0 towards the head"},
  {"crest.rake", {15, 65, 1}, "deg", {25, 38, 50}, "Leans it back"},
  {.name = "crest.crystals", .help = "Rare: crystals grow in place of the crest", .choices = kNoOrYes, .rule = hasCrystals},

  choice("fins.style", kRidgeStyles, "71220", "What grows along the flanks"),
  {"fins.angle", {0, 180, 1}, "deg", {55, 75, 95}, "Where round the body, from the back; off the midline they are paired"},
  {"fins.place", kShare, "", {0.68f, 0.74f, 0.8f}, "Where they start, from skull to tail tip"},
  {"fins.width", {0.05f, 1}, "", {0.1f, 0.14f, 0.2f}, "The share of the body that they run along"},
  {"fins.height", {0.08f, 1.3f}, "heads", {0.2f, 0.28f, 0.4f}, "Their greatest height"},
  {"fins.taper", kSigned, "", {-0.6f, 0.2f, 0.8f}, "Lowers them towards the tail, or below 0 towards the head"},
  {"fins.rake", {15, 65, 1}, "deg", {35, 45, 55}, "Leans them back"},

  choice("wings.style", "none leathery feathered", "010", "What its wings are made of"),
  {.name = "wings.torn", .help = "Rare: battle has ripped the membranes", .choices = kNoOrYes, .rule = isTorn},
  {"wings.span", {0.3f, 1.5f}, "x", {1, 1.16f, 1.32f}, "The reach of the wings"},
  {"wings.chord", {0.7f, 1.3f}, "x", {0.88f, 1, 1.15f}, "Their breadth against their reach"},
  {"wings.scallop", kShare, "", {0.35f, 0.55f, 0.85f}, "How deeply the edge curves in between fingers", {.spikiness = 0.15f}},
  {"wings.raise", {0, 75, 1}, "deg", {52, 64, 75}, "From level to raised"},
  {"wings.sweep", {-10, 50, 1}, "deg", {-4, 8, 26}, "From spread to swept back"},
  {"wings.flare", {-20, 30, 1}, "deg", {-6, 0, 10}, "Turns their undersides to the front"},
  {"wings.fold", {0, 0.7f}, "", {-0.2f, 0, 0.36f}, "How far they are drawn in"},
  choice("wings.marking", "plain edged banded eyed", "5511", "The pattern on the membrane"),
  {"wings.shoulderOut", kWingShift, "heads", kSlightShift, "Moves the shoulder outward"},
  {"wings.shoulderUp", kWingShift, "heads", kSlightShift, "Moves the shoulder up"},
  {"wings.shoulderBack", kWingShift, "heads", kSlightShift, "Moves the shoulder back"},
  {"wings.elbowOut", kWingShift, "heads", kSlightShift, "Moves the elbow outward"},
  {"wings.elbowUp", kWingShift, "heads", kSlightShift, "Moves the elbow up"},
  {"wings.elbowBack", kWingShift, "heads", kSlightShift, "Moves the elbow back"},
  {"wings.wristOut", kWingShift, "heads", kSlightShift, "Moves the wrist outward"},
  {"wings.wristUp", kWingShift, "heads", kSlightShift, "Moves the wrist up"},
  {"wings.wristBack", kWingShift, "heads", kSlightShift, "Moves the wrist back"},
  {"wings.tip1Out", kTipShift, "heads", kSlightShift, "Moves the first fingertip outward"},
  {"wings.tip1Up", kTipShift, "heads", kSlightShift, "Moves the first fingertip up"},
  {"wings.tip1Back", kTipShift, "heads", kSlightShift, "Moves the first fingertip back"},
  {"wings.tip2Out", kTipShift, "heads", kSlightShift, "Moves the second fingertip outward"},
  {"wings.tip2Up", kTipShift, "heads", kSlightShift, "Moves the second fingertip up"},
  {"wings.tip2Back", kTipShift, "heads", kSlightShift, "Moves the second fingertip back"},
  {"wings.tip3Out", kTipShift, "heads", kSlightShift, "Moves the third fingertip outward"},
  {"wings.tip3Up", kTipShift, "heads", kSlightShift, "Moves the third fingertip up"},
  {"wings.tip3Back", kTipShift, "heads", kSlightShift, "Moves the third fingertip back"},
  {"wings.tip4Out", kTipShift, "heads", kSlightShift, "Moves the fourth fingertip outward"},
  {"wings.tip4Up", kTipShift, "heads", kSlightShift, "Moves the fourth fingertip up"},
  {"wings.tip4Back", kTipShift, "heads", kSlightShift, "Moves the fourth fingertip back"},
  {"wings.spurOut", kTipShift, "heads", kSlightShift, "Moves the tip of the elbow's spur outward"},
  {"wings.spurUp", kTipShift, "heads", kSlightShift, "Moves the tip of the elbow's spur up"},
  {"wings.spurBack", kTipShift, "heads", kSlightShift, "Moves the tip of the elbow's spur back"},
  {"wings.flankOut", kWingShift, "heads", kSlightShift, "Moves the membrane's end on the flank outward"},
  {"wings.flankUp", kWingShift, "heads", kSlightShift, "Moves the membrane's end on the flank up"},
  {"wings.flankBack", kWingShift, "heads", kSlightShift, "Moves the membrane's end on the flank back"},

  choice("legs.pairs", "none hind fore four", "0001", "Which legs it has"),
  {"legs.length", {0.7f, 1.9f}, "heads", {1.55f, 1.7f, 1.85f}, "The height of the hips when it stands"},
  {"legs.girth", {0.55f, 1.7f}, "x", {1.1f, 1.2f, 1.3f}, "The thickness of the legs", {.bulk = 0.12f}},
  {"legs.claws", {0.6f, 1.6f}, "x", {0.9f, 1, 1.25f}, "The length of the claws", {.spikiness = 0.15f}},

  {"tail.length", {2, 8.5f}, "heads", {4, 4.8f, 6}, "From hips to tip"},
  {"tail.taper", {0.7f, 1.7f}, "", {1.1f, 1.3f, 1.5f}, "Higher makes the tail thin sooner", {.bulk = -0.15f}},
  choice("tail.tip", "point spade fan fork club tuft", "141301", "What the tail ends in"),
  {"tail.tipSize", {0.5f, 1.5f}, "heads", {0.75f, 0.9f, 1.15f}, "The length of the tail's tip"},

  {"scales.rows", {4, 11, 1}, "", {5, 6.5f, 8}, "Rows of scales on each flank: more are finer", {.age = 1.2f}},
  choice("scales.shape", "round pointed keeled", "343", "The outline of each scale"),
  {"scales.relief", {0.3f, 1.4f}, "x", {0.8f, 1, 1.25f}, "How boldly scales stand out", {.age = 0.1f}},
  {"scales.belly", {0.2f, 0.45f}, "", {0.25f, 0.3f, 0.35f}, "The share of the girth under belly plates"},
  {"scales.plateLength", {0.14f, 0.3f}, "heads", {0.17f, 0.21f, 0.26f}, "The length of a belly plate on the neck", {.bulk = 0.02f}},
  {"scales.chevron", kShare, "", {0.1f, 0.6f, 1}, "How pointed the belly plates are", {.spikiness = 0.2f}},
  {"scales.armour", kShare, "", {0.3f, 0.7f, 1}, "How far the plates of back and belly jut", {.spikiness = 0.2f}},
  {"scales.bony", kShare, "", {-9, -2, 6}, "Turns the plates of brow and back to bare horn"},

  choice("skin.scheme", "mottled streaked headStripes tailStripes head ring tail saddle diamonds bands spots line", "223321253322", "How the secondary colour is laid on"),
  {"skin.patternSize", {0.6f, 1.6f}, "x", {0.8f, 1, 1.35f}, "The size of the markings"},
  {"skin.coverage", kShare, "", {0.3f, 0.5f, 0.7f}, "How much the secondary colour covers"},
  {"skin.variation", kVariation, "", kAnyVariation, "Reshuffles markings and scales"},

  ruled("colour.primaryLightness", kLightness, "", lightnessOf<Paint::Primary>, "The lightness of the hide"),
  ruled("colour.primaryChroma", kChroma, "", chromaOf<Paint::Primary>, "The strength of the hide's colour"),
  ruled("colour.primaryHue", kHue, "deg", hueOf<Paint::Primary>, "The hue of the hide"),
  {"colour.alteration", {-60, 60, 1}, "deg", {-34, 0, 34}, "How far the hide's hue drifts across the body"},
  ruled("colour.secondaryLightness", kLightness, "", lightnessOf<Paint::Secondary>, "The lightness of the markings"),
  ruled("colour.secondaryChroma", kChroma, "", chromaOf<Paint::Secondary>, "The strength of the markings' colour"),
  ruled("colour.secondaryHue", kHue, "deg", hueOf<Paint::Secondary>, "The hue of the markings"),
  ruled("colour.bellyLightness", kLightness, "", lightnessOf<Paint::Belly>, "The lightness of the belly"),
  ruled("colour.bellyChroma", kChroma, "", chromaOf<Paint::Belly>, "The strength of the belly's colour"),
  ruled("colour.bellyHue", kHue, "deg", hueOf<Paint::Belly>, "The hue of the belly"),
  ruled("colour.accentLightness", kLightness, "", lightnessOf<Paint::Accent>, "The lightness of membranes and tips"),
  ruled("colour.accentChroma", kChroma, "", chromaOf<Paint::Accent>, "The strength of the colour of membranes and tips"),
  ruled("colour.accentHue", kHue, "deg", hueOf<Paint::Accent>, "The hue of membranes and tips"),
  choice("colour.membranes", "accent belly hide", "631", "The colour that wings and fins take after"),
  ruled("colour.hornLightness", kLightness, "", lightnessOf<Paint::Horn>, "The lightness of horns and claws"),
  ruled("colour.hornChroma", kChroma, "", chromaOf<Paint::Horn>, "The strength of the horns' colour"),
  ruled("colour.hornHue", kHue, "deg", hueOf<Paint::Horn>, "The hue of horns and claws"),
  ruled("colour.eyeHue", kHue, "deg", eyeHue, "The hue of the iris"),
  {.name = "colour.glow", .help = "Rare: its markings glow", .choices = kNoOrYes, .rule = glows},
  {.name = "colour.albino", .help = "Rare: white, with red eyes", .choices = kNoOrYes, .rule = isAlbino},
  kVariantGene,

  choice("posture.pose", "proud rear strike lookBack coil glide wave rise loop display hover hook lyre hump sit prowl", "6450050000000034", "The pose that the rest of this group varies"),
  choice("posture.tail", "posed curl flourish trailing", "0551", "Carries the tail otherwise than the pose does"),
  {.name = "posture.bearing", .help = "How it holds its head, and how a portrait sees it", .choices = "level roar loom aloof", .rule = bearingOf},
  choice("posture.facing", "left right", "11", "The way that it faces in pictures"),
  {"posture.bend", {0.7f, 1.25f}, "x", {0.78f, 1, 1.16f}, "Deepens the bends of trunk and tail"},
  {"posture.slopeUp", kBend, "deg", {-14, 0, 14}, "Tilts the whole spine up at the front"},
  {"posture.slopeAside", kBend, "deg", kSlightBend, "Swings the spine aside under the head"},
  {"posture.curveUp", kBend, "deg", kSlightBend, "Curves both ends of the spine up"},
  {"posture.curveAside", kBend, "deg", kSlightBend, "Curves both ends of the spine aside"},
  {"posture.circleUp", kBend, "deg", {-20, 0, 20}, "Waves the spine up and down"},
  {"posture.circleAside", kBend, "deg", {-18, 0, 18}, "Waves the spine from side to side"},
  {"posture.circleRate", {0.4f, 1.3f}, "", {0.4f, 0.75f, 1.2f}, "Waves in the length of the trunk"},
  {"posture.circlePhase", kShare, "", {0, 0.5f, 1}, "Slides the waves along the spine"},
  {"posture.lunge", {-15, 40, 1}, "deg", {-14, 0, 14}, "Leans the neck forward"},
  {"posture.chin", {-25, 30, 1}, "deg", {-13, -3, 16}, "Raises the head"},

  {"camera.profile", {25, 85, 1}, "deg", {34, 48, 72}, "How far from in front a portrait sees the face"},
  {"camera.room", {1, 1.6f}, "x", {0.85f, 1, 1.16f}, "Draws back from a portrait, to show the shoulders"},
  {"camera.flank", {-30, 35, 1}, "deg", {-14, 0, 18}, "Moves round to see the whole body more from the side"},
  {"camera.yaw", {-180, 180, 1}, "deg", {-7, 0, 7}, "Moves the camera round the dragon"},
  {"camera.pitch", {-30, 60, 1}, "deg", {-7, 0, 12}, "Raises the camera"},
  {"camera.roll", {-30, 30, 1}, "deg", {-3, 0, 3}, "Tilts the picture"},

  {.name = "nature.element", .help = "What it breathes", .choices = "fire frost venom lightning", .rule = elementOf},
  {.name = "nature.habitat", .help = "Where it lives", .choices = "peaks sea cavern forest storm ember", .rule = habitatOf},
  {"nature.name", kVariation, "", kAnyVariation, "Picks its name"},
};
// clang-format on

}  // namespace

const GeneTable& geneTable() {
  static const GeneTable table{"dragon", kGenes, archetypeBiases()};
  return table;
}

}  // namespace hatchery::dragon

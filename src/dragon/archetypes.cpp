#include <array>

#include "dragon/genes.h"

// Where each archetype departs from the gene table, whose own spreads make a sovereign: the
// dragon of heraldry, with four legs and two wings.
namespace hatchery::dragon {
namespace {

// clang-format off

// Huge wings for arms, a narrow wedge of a head and a spade.
constexpr Bias kWyvern[] = {
  {"body.size", {0.5f, 0.7f, 1.2f}}, {"body.length", {1.6f, 1.8f, 2.1f}}, {"body.girth", {0.35f, 0.38f, 0.41f}},
  {"body.chest", {1.55f, 1.62f, 1.7f}},
  {"neck.length", {2.1f, 2.4f, 2.8f}}, {"neck.girth", {1.05f, 1.12f, 1.2f}},
  {"head.size", {1.2f, 1.27f, 1.34f}}, {"head.snout", {0.9f, 1.02f, 1.15f}},
  {"head.cheekWidth", {0.41f, 0.44f, 0.47f}}, {"head.cheekHeight", {0.27f, 0.3f, 0.32f}},
  {"head.snoutWidth", {0.19f, 0.21f, 0.23f}}, {"head.noseWidth", {0.14f, 0.16f, 0.18f}},
  {"head.noseHeight", {0.09f, 0.11f, 0.13f}}, {"head.beak", {0.3f, 0.7f, 1}},
  odds("eyes.expression", "71400"),
  {"mouth.jaw", {0.9f, 0.98f, 1.1f}},
  odds("horns.style", "0520003120"),
  odds("crest.style", "02620"),
  {"wings.span", {1.2f, 1.3f, 1.4f}},
  odds("legs.pairs", "0100"), {"legs.length", {1.7f, 1.8f, 1.9f}}, {"legs.girth", {1.35f, 1.45f, 1.55f}},
  {"tail.length", {4.6f, 5.4f, 6.2f}}, odds("tail.tip", "071200"),
  odds("posture.pose", "3440050000000000"), odds("posture.tail", "0443"),
  {"camera.room", {0.85f, 1, 1.1f}},
};

// A long wingless swimmer of the air, with a square nose, whiskers, antlers and a mane.
constexpr Bias kRiver[] = {
  {"body.length", {3.9f, 4.3f, 4.8f}}, {"body.girth", {0.35f, 0.38f, 0.41f}}, {"body.chest", {1.36f, 1.44f, 1.52f}},
  {"neck.length", {2.6f, 2.8f, 3.05f}}, {"neck.girth", {1.1f, 1.2f, 1.3f}}, {"neck.count", {1, 1, 1}},
  {"head.size", {1.3f, 1.38f, 1.46f}}, {"head.snout", {0.72f, 0.85f, 1}}, {"head.snoutWidth", {0.25f, 0.27f, 0.3f}},
  {"head.snoutHeight", {0.12f, 0.14f, 0.16f}}, {"head.noseWidth", {0.27f, 0.3f, 0.33f}},
  {"head.noseHeight", {0.15f, 0.17f, 0.2f}}, {"head.arch", {-0.6f, -0.3f, 0}}, {"head.brow", {1.05f, 1.2f, 1.4f}},
  {"head.nostril", {1.2f, 1.35f, 1.55f}}, {"head.beak", {0, 0, 0}},
  odds("eyes.expression", "36212"),
  odds("horns.style", "0210600120"), {"horns.prongs", {-1, 2, 3.4f}}, {"horns.ridges", {-4, 0, 3}},
  {"horns.lesser", {-2, -1, 0}},
  {"face.cheekSpikes", {4, 5, 6}}, {"face.browSpikes", {2, 3, 4}}, {"face.chinSpikes", {2, 3, 4}},
  {"face.noseHorn", {0, 0, 0}}, {"face.ears", {-1.8f, -0.2f, 0.6f}}, {"face.frill", {0, 0, 0}},
  {"face.whiskers", {-1.4f, 1, 1.5f}}, {"face.ruff", {-0.8f, 0.7f, 1.1f}}, {"face.beard", {-0.8f, 0.6f, 1.1f}},
  odds("crest.style", "01016"), {"crest.height", {0.34f, 0.42f, 0.52f}},
  odds("fins.style", "10000"),
  odds("wings.style", "100"),
  {"legs.length", {1.5f, 1.62f, 1.78f}}, {"legs.girth", {1.1f, 1.2f, 1.3f}},
  {"tail.length", {4, 4.4f, 5}}, {"tail.taper", {0.8f, 0.9f, 1.05f}}, odds("tail.tip", "000001"),
  {"tail.tipSize", {1, 1.2f, 1.45f}},
  odds("scales.shape", "710"), {"scales.plateLength", {0.15f, 0.16f, 0.19f}}, {"scales.chevron", {0, 0.1f, 0.3f}},
  odds("posture.pose", "0000004200021100"), odds("posture.tail", "1000"), {"posture.bend", {0.9f, 1, 1.1f}},
  {"posture.slopeUp", {-20, -5, 8}}, {"posture.curveUp", {-12, 0, 12}}, {"posture.curveAside", {-12, 0, 12}},
  {"posture.circleUp", {-26, 0, 26}}, {"posture.circleAside", {-20, 0, 20}},
  {"camera.profile", {46, 58, 76}}, {"camera.room", {0.85f, 1, 1.1f}}, {"camera.flank", {-6, 0, 10}},
};

// A deep jaw of needles, a sail and great ear fins.
constexpr Bias kSea[] = {
  {"body.size", {0.9f, 1.6f, 3.2f}}, {"body.length", {3.8f, 4.3f, 5}}, {"body.girth", {0.38f, 0.42f, 0.47f}},
  {"body.chest", {1.22f, 1.3f, 1.38f}},
  {"neck.length", {2.3f, 2.6f, 3}}, {"neck.girth", {1.1f, 1.2f, 1.3f}}, {"neck.count", {1, 1, 1}},
  {"head.size", {1.3f, 1.38f, 1.46f}}, {"head.snout", {0.9f, 1, 1.15f}}, {"head.bridgeHeight", {0.22f, 0.25f, 0.28f}},
  {"head.noseHeight", {0.09f, 0.11f, 0.13f}}, {"head.dome", {0, 0.3f, 0.6f}}, {"head.brow", {0.7f, 0.85f, 1}},
  {"head.nostril", {0.95f, 1.05f, 1.2f}},
  {"eyes.size", {0.145f, 0.158f, 0.175f}}, odds("eyes.expression", "71111"),
  {"mouth.open", {12, 36, 52}}, {"mouth.jaw", {1, 1.1f, 1.25f}}, {"mouth.underbite", {-0.3f, 0.2f, 0.7f}},
  {"mouth.teeth", {6, 7, 9}}, {"mouth.toothLength", {0.07f, 0.085f, 0.11f}}, {"mouth.fang", {1.2f, 1.4f, 1.7f}},
  odds("horns.style", "0420203020"), {"horns.length", {0.9f, 1.02f, 1.15f}}, {"horns.lesser", {-2, -1, 0}},
  {"face.cheekSpikes", {-1, 0, 2}}, {"face.chinSpikes", {0, 2, 4}}, {"face.noseHorn", {0, 0, 0}},
  {"face.ears", {0.2f, 0.5f, 0.75f}}, {"face.frill", {-2.4f, -0.6f, 1.4f}}, {"face.whiskers", {0, 0, 0}},
  {"face.ruff", {0, 0, 0}}, {"face.beard", {-9, -8, 0}}, {"face.comb", {-1.6f, 0, 0.9f}},
  {"face.lure", {-2, -0.3f, 1.1f}},
  odds("crest.style", "00010"), {"crest.place", {0.035f, 0.045f, 0.06f}}, {"crest.height", {0.42f, 0.5f, 0.6f}},
  odds("fins.style", "00010"), {"fins.angle", {128, 136, 146}}, {"fins.place", {0.2f, 0.22f, 0.25f}},
  {"fins.width", {0.06f, 0.07f, 0.09f}}, {"fins.height", {0.95f, 1.1f, 1.3f}}, {"fins.rake", {15, 24, 34}},
  odds("wings.style", "100"),
  odds("legs.pairs", "1000"),
  {"tail.taper", {0.8f, 0.9f, 1.05f}}, odds("tail.tip", "004100"), {"tail.tipSize", {1.1f, 1.3f, 1.5f}},
  odds("scales.shape", "620"),
  odds("posture.pose", "0000003200022300"), odds("posture.tail", "1000"), {"posture.bend", {0.88f, 0.97f, 1.06f}},
  {"posture.slopeUp", {-20, -5, 8}}, {"posture.curveUp", {-12, 0, 12}}, {"posture.curveAside", {-12, 0, 12}},
  {"posture.circleUp", {-22, 0, 22}}, {"posture.circleAside", {-20, 0, 20}},
  {"camera.room", {0.9f, 1.05f, 1.2f}}, {"camera.flank", {-6, 0, 10}},
};

// Short, thick and armoured, with an underbite, ram's horns and a club.
constexpr Bias kBrute[] = {
  {"body.size", {0.8f, 1.3f, 2.6f}}, {"body.length", {1.9f, 2.1f, 2.4f}}, {"body.girth", {0.48f, 0.53f, 0.58f}},
  {"body.chest", {1.3f, 1.4f, 1.5f}},
  {"neck.length", {1.95f, 2.15f, 2.4f}}, {"neck.girth", {1.15f, 1.25f, 1.35f}}, {"neck.count", {1, 1, 1}},
  {"head.size", {1.2f, 1.28f, 1.36f}}, {"head.snout", {0.55f, 0.65f, 0.78f}},
  {"head.cheekWidth", {0.52f, 0.56f, 0.6f}}, {"head.bridgeWidth", {0.36f, 0.39f, 0.43f}},
  {"head.bridgeHeight", {0.24f, 0.26f, 0.29f}}, {"head.snoutWidth", {0.3f, 0.32f, 0.35f}},
  {"head.snoutHeight", {0.17f, 0.19f, 0.22f}}, {"head.noseWidth", {0.25f, 0.28f, 0.31f}},
  {"head.noseHeight", {0.13f, 0.16f, 0.18f}}, {"head.brow", {0.95f, 1.05f, 1.2f}}, {"head.beak", {-0.5f, 0, 0.3f}},
  {"eyes.size", {0.128f, 0.138f, 0.148f}}, odds("eyes.expression", "91020"),
  {"mouth.open", {-20, 22, 36}}, {"mouth.jaw", {1.2f, 1.35f, 1.45f}}, {"mouth.underbite", {0.1f, 0.6f, 1}},
  {"mouth.teeth", {5, 5, 7}}, {"mouth.fang", {2, 2.5f, 3}},
  odds("horns.style", "0222020223"), {"horns.thickness", {1, 1.1f, 1.25f}}, {"horns.prongs", {0, 0, 0}},
  {"face.noseHorn", {0, 0.22f, 0.38f}}, {"face.ears", {0, 0, 0}}, {"face.frill", {0, 0, 0}},
  odds("crest.style", "06300"), {"crest.height", {0.34f, 0.44f, 0.58f}}, {"crest.rake", {18, 25, 35}},
  odds("fins.style", "10000"),
  odds("wings.style", "010"), {"wings.span", {1.05f, 1.14f, 1.24f}}, {"wings.sweep", {-4, 4, 14}},
  {"legs.length", {1.45f, 1.55f, 1.7f}}, {"legs.girth", {1.4f, 1.5f, 1.6f}},
  {"tail.length", {4, 4.4f, 5}}, {"tail.taper", {0.95f, 1.1f, 1.25f}}, odds("tail.tip", "000160"),
  odds("scales.shape", "126"), {"scales.armour", {0.8f, 1, 1}}, {"scales.bony", {-4, 0, 5}},
  odds("posture.pose", "5300000000000022"), odds("posture.tail", "0361"), {"posture.lunge", {-8, 2, 14}},
  {"posture.chin", {-8, 0, 16}},
};

// A hooded lindworm with a flat, fanged head.
constexpr Bias kViper[] = {
  {"body.size", {0.3f, 0.5f, 1}}, {"body.length", {4, 4.4f, 5}}, {"body.girth", {0.33f, 0.36f, 0.39f}},
  {"body.chest", {1.34f, 1.42f, 1.5f}},
  {"neck.length", {2.5f, 2.7f, 3}}, {"neck.girth", {1.1f, 1.2f, 1.3f}}, {"neck.hood", {0.15f, 0.3f, 0.5f}},
  {"head.size", {1.22f, 1.3f, 1.38f}}, {"head.snout", {0.68f, 0.78f, 0.9f}},
  {"head.backHeight", {0.26f, 0.28f, 0.3f}}, {"head.cheekWidth", {0.52f, 0.56f, 0.6f}},
  {"head.cheekHeight", {0.26f, 0.28f, 0.3f}}, {"head.bridgeWidth", {0.37f, 0.4f, 0.43f}},
  {"head.snoutWidth", {0.27f, 0.3f, 0.33f}}, {"head.noseHeight", {0.1f, 0.12f, 0.14f}},
  {"head.dome", {0.1f, 0.3f, 0.5f}}, {"head.nostril", {0.95f, 1.05f, 1.2f}}, {"head.beak", {-0.3f, 0, 0.4f}},
  {"head.ridges", {-0.5f, 0, 0.4f}},
  odds("eyes.expression", "40610"),
  {"mouth.open", {6, 38, 55}}, {"mouth.jaw", {0.86f, 0.94f, 1.02f}}, {"mouth.fang", {2.8f, 3.1f, 3.3f}},
  {"mouth.tongue", {1.15f, 1.3f, 1.4f}},
  odds("horns.style", "0430002002"), {"horns.length", {0.8f, 0.92f, 1.05f}},
  {"face.noseHorn", {-0.4f, -0.1f, 0.16f}}, {"face.ears", {0, 0, 0}}, {"face.frill", {-2.4f, -0.6f, 1.4f}},
  {"face.ruff", {0, 0, 0}}, {"face.beard", {-9, -8, 0}},
  odds("crest.style", "04400"), {"crest.height", {0.24f, 0.3f, 0.4f}},
  odds("fins.style", "01340"), {"fins.angle", {84, 88, 90}}, {"fins.place", {0, 0.01f, 0.02f}},
  {"fins.width", {0.13f, 0.15f, 0.17f}}, {"fins.height", {0.26f, 0.34f, 0.46f}}, {"fins.rake", {15, 22, 30}},
  odds("wings.style", "100"), {"wings.span", {0.55f, 0.64f, 0.75f}},
  odds("legs.pairs", "0010"), {"legs.length", {1.45f, 1.55f, 1.7f}}, {"legs.girth", {1.05f, 1.15f, 1.25f}},
  {"tail.length", {4.6f, 5.2f, 6}}, {"tail.taper", {0.75f, 0.85f, 1}}, odds("tail.tip", "140400"),
  {"tail.tipSize", {0.7f, 0.85f, 1}},
  {"scales.belly", {0.2f, 0.23f, 0.26f}},
  odds("skin.scheme", "012200018622"),
  odds("posture.pose", "0000003200022200"), odds("posture.tail", "1000"), {"posture.slopeUp", {-20, -5, 8}},
  {"posture.curveUp", {-12, 0, 12}}, {"posture.circleUp", {-20, 0, 20}}, {"posture.circleAside", {-20, 0, 20}},
  {"camera.room", {1, 1.1f, 1.2f}}, {"camera.flank", {-6, 0, 10}},
};

// A big head, big eyes, stub horns and wings too small to fly with.
constexpr Bias kWhelp[] = {
  {"body.size", {0.08f, 0.14f, 0.24f}}, {"body.length", {1.3f, 1.4f, 1.55f}}, {"body.girth", {0.36f, 0.4f, 0.44f}},
  {"body.chest", {1.24f, 1.32f, 1.4f}},
  {"neck.length", {1.8f, 1.95f, 2.1f}}, {"neck.girth", {0.92f, 0.98f, 1.04f}}, {"neck.count", {1, 1, 1}},
  {"head.size", {1.32f, 1.38f, 1.44f}}, {"head.snout", {0.38f, 0.5f, 0.7f}},
  {"head.backHeight", {0.33f, 0.35f, 0.37f}}, {"head.cheekWidth", {0.47f, 0.5f, 0.52f}},
  {"head.cheekHeight", {0.37f, 0.39f, 0.41f}}, {"head.bridgeWidth", {0.32f, 0.34f, 0.36f}},
  {"head.bridgeHeight", {0.24f, 0.26f, 0.28f}}, {"head.snoutWidth", {0.24f, 0.26f, 0.28f}},
  {"head.snoutHeight", {0.18f, 0.2f, 0.22f}}, {"head.noseWidth", {0.19f, 0.22f, 0.24f}},
  {"head.noseHeight", {0.14f, 0.16f, 0.18f}}, {"head.dome", {0.35f, 0.55f, 0.75f}},
  {"head.arch", {-0.6f, -0.2f, 0.2f}}, {"head.brow", {0.85f, 0.95f, 1.05f}}, {"head.cheek", {0.7f, 0.8f, 0.95f}},
  {"head.nostril", {0.9f, 1, 1.15f}}, {"head.beak", {-0.6f, 0, 0.4f}}, {"head.ridges", {-1, 0, 0.2f}},
  {"eyes.size", {0.165f, 0.18f, 0.2f}}, {"eyes.along", {0.36f, 0.38f, 0.4f}}, {"eyes.height", {0.56f, 0.6f, 0.63f}},
  odds("eyes.expression", "43104"), {"eyes.pupil", {0.4f, 0.52f, 0.6f}},
  {"mouth.open", {-30, 22, 40}}, {"mouth.snarl", {0, 0, 0}}, {"mouth.jaw", {0.78f, 0.84f, 0.92f}},
  {"mouth.underbite", {0, 0, 0}}, {"mouth.lipCurve", {0.2f, 0.4f, 0.6f}}, {"mouth.smile", {0.6f, 0.9f, 1.1f}},
  {"mouth.teeth", {4, 4, 4}}, {"mouth.toothLength", {0.03f, 0.036f, 0.044f}},
  odds("horns.style", "0450010201"), {"horns.length", {0.56f, 0.66f, 0.78f}},
  {"horns.thickness", {0.7f, 0.8f, 0.95f}}, {"horns.ridges", {0, 3, 5}}, {"horns.lesser", {-1.5f, 0, 1}},
  {"face.cheekSpikes", {2, 3, 4}}, {"face.browSpikes", {-2, 0, 2}}, {"face.chinSpikes", {-3, -1, 1}},
  {"face.spikeLength", {0.5f, 0.6f, 0.7f}}, {"face.noseHorn", {-0.2f, 0, 0.1f}}, {"face.ears", {-1.4f, 0, 0.4f}},
  {"face.ruff", {0, 0, 0}}, {"face.beard", {-9, -8, 0}},
  odds("crest.style", "06021"), {"crest.height", {0.18f, 0.22f, 0.28f}},
  {"wings.span", {0.7f, 0.78f, 0.88f}}, {"wings.sweep", {0, 8, 18}},
  {"legs.length", {0.95f, 1.05f, 1.15f}}, {"legs.girth", {0.88f, 0.96f, 1.04f}}, {"legs.claws", {0.6f, 0.7f, 0.8f}},
  {"tail.length", {2.6f, 3, 3.5f}}, odds("tail.tip", "052012"), {"tail.tipSize", {0.55f, 0.62f, 0.72f}},
  {"scales.rows", {5, 6, 7}}, odds("scales.shape", "100"), {"scales.relief", {0.7f, 0.85f, 1}},
  {"scales.chevron", {0, 0.1f, 0.3f}}, {"scales.armour", {0.1f, 0.3f, 0.5f}}, {"scales.bony", {0, 0, 0}},
  odds("posture.pose", "4300010000000030"), odds("posture.tail", "0451"), {"posture.lunge", {0, 10, 20}},
  {"posture.chin", {0, 6, 14}},
  {"camera.profile", {46, 56, 72}}, {"camera.room", {1.05f, 1.12f, 1.2f}},
};

// A winged serpent with no legs, a beak and a plumed head.
constexpr Bias kAmphithere[] = {
  {"body.size", {0.35f, 0.55f, 1}}, {"body.length", {2.5f, 2.9f, 3.4f}}, {"body.girth", {0.36f, 0.38f, 0.41f}},
  {"body.chest", {1.5f, 1.6f, 1.7f}},
  {"neck.length", {2.3f, 2.5f, 2.8f}}, {"neck.girth", {1.2f, 1.28f, 1.38f}},
  {"head.size", {1.28f, 1.34f, 1.4f}}, {"head.snout", {0.74f, 0.86f, 1}},
  {"head.bridgeHeight", {0.22f, 0.25f, 0.28f}}, {"head.snoutWidth", {0.19f, 0.21f, 0.23f}},
  {"head.snoutHeight", {0.17f, 0.19f, 0.22f}}, {"head.noseWidth", {0.15f, 0.17f, 0.19f}},
  {"head.dome", {0.1f, 0.3f, 0.6f}}, {"head.arch", {0.4f, 0.7f, 1}}, {"head.nostril", {0.95f, 1.05f, 1.2f}},
  {"head.beak", {0.8f, 1, 1.1f}},
  {"eyes.size", {0.145f, 0.158f, 0.172f}}, odds("eyes.expression", "35301"),
  {"mouth.jaw", {0.88f, 0.96f, 1.05f}},
  odds("horns.style", "0330003020"), {"horns.length", {0.9f, 1.05f, 1.2f}}, {"horns.thickness", {0.7f, 0.8f, 0.9f}},
  {"face.noseHorn", {0, 0, 0}}, {"face.ears", {-1.8f, -0.2f, 0.7f}}, {"face.ruff", {-1, 0.6f, 1.1f}},
  {"face.comb", {-1, 0.3f, 1.1f}},
  odds("crest.style", "00035"), {"crest.height", {0.28f, 0.36f, 0.44f}}, {"crest.taper", {0.6f, 0.85f, 1}},
  odds("wings.style", "026"), {"wings.span", {1.05f, 1.15f, 1.25f}}, {"wings.chord", {0.72f, 0.8f, 0.9f}},
  {"wings.raise", {62, 68, 75}}, {"wings.sweep", {4, 14, 24}}, odds("wings.marking", "0444"),
  odds("legs.pairs", "6010"),
  {"tail.length", {4.4f, 4.9f, 5.5f}}, {"tail.taper", {0.85f, 1, 1.15f}}, odds("tail.tip", "015004"),
  {"tail.tipSize", {1, 1.2f, 1.4f}},
  odds("posture.pose", "0000040000030000"), odds("posture.tail", "1553"), {"posture.slopeUp", {-4, 4, 14}},
  {"posture.curveUp", {-12, 0, 6}}, {"posture.circleUp", {-10, 0, 10}}, {"posture.circleAside", {-44, 0, 44}},
  {"posture.lunge", {0, 9, 18}},
  {"camera.room", {1, 1, 1}},
};
// clang-format on

constexpr std::array<std::span<const Bias>, 8> kArchetypes{
    {{}, kWyvern, kRiver, kSea, kBrute, kViper, kWhelp, kAmphithere}};

}  // namespace

std::span<const std::span<const Bias>> archetypeBiases() { return kArchetypes; }

}  // namespace hatchery::dragon

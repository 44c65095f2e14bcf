#include "dragon/palettes.h"

#include <array>

#include "dragon/genes.h"
#include "frame/frame.h"

namespace hatchery::dragon {
namespace {

struct Design {
  std::array<Oklch, 5> paints;  // in the order of Paint
  float eyeHue;
  Element element;
  Habitat habitat;
};

constexpr Oklch kIvory{0.86f, 0.05f, 85};
constexpr Oklch kBone{0.74f, 0.06f, 70};
constexpr Oklch kJet{0.4f, 0.03f, 40};
constexpr Oklch kGold{0.8f, 0.1f, 82};
constexpr Oklch kIce{0.88f, 0.05f, 220};

using enum Element;
using enum Habitat;

// Hide, markings, belly, membranes and horn. Hide and belly differ by at least 0.2 in lightness,
// and no yellow is dark enough to turn to mud.
// clang-format off
constexpr Design kDesigns[] = {
  {{{{.50f, .17f, 27}, {.29f, .08f, 15}, {.80f, .09f, 72}, {.66f, .17f, 45}, kIvory}}, 95, Fire, Ember},        // ember
  {{{{.42f, .15f, 18}, {.24f, .04f, 350}, {.74f, .08f, 55}, {.52f, .18f, 25}, kJet}}, 90, Fire, Peaks},         // blood
  {{{{.64f, .17f, 46}, {.36f, .12f, 25}, {.88f, .09f, 90}, {.52f, .18f, 28}, kJet}}, 190, Fire, Peaks},         // tiger
  {{{{.50f, .09f, 55}, {.64f, .10f, 182}, {.83f, .07f, 80}, {.66f, .11f, 185}, kIvory}}, 175, Lightning, Cavern}, // copper
  {{{{.76f, .14f, 80}, {.54f, .15f, 42}, {.94f, .05f, 95}, {.55f, .19f, 28}, kIvory}}, 30, Fire, Peaks},        // gold
  {{{{.77f, .07f, 75}, {.47f, .09f, 40}, {.94f, .03f, 90}, {.62f, .14f, 38}, kJet}}, 55, Lightning, Ember},     // dune
  {{{{.82f, .16f, 96}, {.28f, .03f, 280}, {.62f, .11f, 62}, {.70f, .17f, 55}, kJet}}, 35, Lightning, Storm},    // wasp
  {{{{.70f, .16f, 130}, {.42f, .11f, 155}, {.92f, .10f, 105}, {.58f, .18f, 335}, kJet}}, 50, Venom, Forest},    // acid
  {{{{.50f, .11f, 140}, {.31f, .06f, 165}, {.80f, .10f, 95}, {.66f, .15f, 55}, kBone}}, 80, Venom, Forest},     // moss
  {{{{.57f, .13f, 158}, {.80f, .13f, 105}, {.87f, .08f, 100}, {.62f, .18f, 33}, kGold}}, 70, Venom, Peaks},     // jade
  {{{{.38f, .08f, 165}, {.64f, .16f, 140}, {.72f, .11f, 125}, {.70f, .17f, 130}, kBone}}, 105, Venom, Cavern},  // yew
  {{{{.62f, .11f, 190}, {.36f, .08f, 235}, {.90f, .06f, 100}, {.70f, .16f, 35}, kIvory}}, 75, Frost, Peaks},      // lagoon
  {{{{.80f, .08f, 175}, {.55f, .11f, 205}, {.62f, .10f, 210}, {.72f, .13f, 5}, kIvory}}, 350, Frost, Peaks},      // seafoam
  {{{{.43f, .08f, 225}, {.72f, .12f, 190}, {.82f, .07f, 190}, {.68f, .16f, 38}, kIce}}, 60, Frost, Peaks},        // abyss
  {{{{.86f, .04f, 230}, {.60f, .11f, 250}, {.66f, .11f, 250}, {.62f, .14f, 255}, kJet}}, 230, Frost, Peaks},    // frost
  {{{{.62f, .14f, 243}, {.35f, .12f, 268}, {.91f, .04f, 95}, {.80f, .14f, 85}, kIvory}}, 88, Lightning, Peaks}, // sky
  {{{{.43f, .16f, 263}, {.70f, .12f, 225}, {.80f, .10f, 85}, {.66f, .13f, 225}, kGold}}, 85, Lightning, Storm}, // lapis
  {{{{.32f, .08f, 275}, {.60f, .15f, 300}, {.74f, .08f, 250}, {.58f, .18f, 320}, kIce}}, 200, Lightning, Storm}, // midnight
  {{{{.46f, .14f, 303}, {.28f, .08f, 285}, {.79f, .08f, 345}, {.74f, .15f, 70}, kIvory}}, 90, Lightning, Cavern}, // dusk
  {{{{.74f, .07f, 310}, {.46f, .15f, 295}, {.93f, .03f, 330}, {.72f, .11f, 195}, kIvory}}, 190, Frost, Cavern}, // lilac
  {{{{.40f, .12f, 335}, {.25f, .06f, 310}, {.78f, .13f, 120}, {.70f, .17f, 130}, kBone}}, 125, Venom, Forest},  // nightshade
  {{{{.57f, .19f, 355}, {.33f, .12f, 325}, {.87f, .07f, 60}, {.74f, .15f, 55}, kJet}}, 100, Fire, Storm},       // orchid
  {{{{.77f, .10f, 15}, {.56f, .17f, 8}, {.95f, .03f, 70}, {.60f, .11f, 200}, kGold}}, 200, Fire, Forest},       // coral
  {{{{.30f, .025f, 285}, {.56f, .19f, 35}, {.72f, .14f, 58}, {.56f, .20f, 30}, kBone}}, 62, Fire, Ember},       // coal
  {{{{.29f, .03f, 250}, {.45f, .05f, 230}, {.74f, .03f, 230}, {.62f, .12f, 195}, kIvory}}, 180, Venom, Cavern}, // obsidian
  {{{{.56f, .035f, 250}, {.32f, .04f, 265}, {.86f, .02f, 90}, {.52f, .17f, 22}, kJet}}, 70, Lightning, Storm},  // steel
  {{{{.90f, .025f, 80}, {.58f, .18f, 27}, {.68f, .11f, 70}, {.56f, .19f, 25}, kGold}}, 28, Fire, Peaks},        // pearl
  {{{{.42f, .07f, 42}, {.26f, .04f, 25}, {.76f, .09f, 72}, {.64f, .14f, 58}, kIvory}}, 78, Fire, Forest},       // oak
  {{{{.60f, .20f, 28}, {.84f, .13f, 88}, {.92f, .06f, 90}, {.58f, .10f, 190}, kGold}}, 100, Fire, Storm},        // lacquer
  {{{{.80f, .02f, 250}, {.55f, .04f, 270}, {.62f, .05f, 255}, {.58f, .16f, 295}, kGold}}, 85, Lightning, Peaks}, // silver
  {{{{.72f, .15f, 62}, {.50f, .13f, 250}, {.93f, .04f, 85}, {.56f, .13f, 245}, kIvory}}, 235, Fire, Peaks},        // kingfisher
  {{{{.68f, .09f, 130}, {.46f, .08f, 60}, {.91f, .05f, 95}, {.62f, .15f, 25}, kBone}}, 60, Venom, Forest},       // lichen
  {{{{.52f, .17f, 148}, {.90f, .04f, 130}, {.88f, .13f, 105}, {.52f, .16f, 285}, kIvory}}, 95, Venom, Forest},   // emerald
  {{{{.60f, .07f, 170}, {.36f, .07f, 200}, {.86f, .08f, 200}, {.74f, .13f, 195}, kIce}}, 110, Frost, Cavern}, // verdigris
  {{{{.70f, .15f, 345}, {.92f, .03f, 350}, {.93f, .04f, 30}, {.50f, .15f, 300}, kIvory}}, 150, Venom, Forest},  // foxglove
  {{{{.33f, .02f, 80}, {.80f, .15f, 92}, {.82f, .12f, 90}, {.76f, .15f, 82}, kGold}}, 90, Lightning, Storm},     // hornet
  {{{{.56f, .21f, 24}, {.90f, .03f, 80}, {.90f, .05f, 80}, {.36f, .10f, 270}, kIvory}}, 100, Fire, Peaks},         // koi
  {{{{.70f, .18f, 52}, {.30f, .04f, 30}, {.94f, .06f, 95}, {.42f, .12f, 300}, kJet}}, 150, Fire, Ember},         // monarch
  {{{{.86f, .15f, 100}, {.62f, .17f, 140}, {.66f, .15f, 150}, {.60f, .20f, 20}, kIvory}}, 25, Venom, Forest},    // citrine
  {{{{.27f, .02f, 20}, {.48f, .19f, 22}, {.66f, .19f, 25}, {.52f, .21f, 22}, kIvory}}, 95, Fire, Cavern},        // jet
  {{{{.93f, .015f, 100}, {.30f, .02f, 270}, {.70f, .13f, 85}, {.80f, .14f, 88}, kJet}}, 80, Lightning, Peaks},   // ermine
  {{{{.36f, .12f, 10}, {.76f, .14f, 80}, {.82f, .13f, 85}, {.74f, .15f, 75}, kGold}}, 100, Fire, Cavern},        // garnet
  {{{{.56f, .20f, 295}, {.82f, .12f, 190}, {.88f, .09f, 190}, {.72f, .18f, 350}, kIce}}, 110, Lightning, Storm}, // amethyst
  {{{{.58f, .14f, 42}, {.84f, .07f, 80}, {.88f, .07f, 85}, {.38f, .07f, 30}, kJet}}, 120, Fire, Peaks},          // rust
  {{{{.76f, .19f, 135}, {.26f, .03f, 160}, {.56f, .14f, 300}, {.70f, .19f, 50}, kJet}}, 40, Venom, Forest},      // mamba
  {{{{.70f, .16f, 30}, {.48f, .16f, 350}, {.94f, .07f, 90}, {.84f, .15f, 90}, kIvory}}, 190, Fire, Peaks},         // sunset
  {{{{.48f, .015f, 60}, {.72f, .17f, 55}, {.82f, .03f, 70}, {.70f, .18f, 50}, kBone}}, 65, Fire, Ember},         // ash
  {{{{.82f, .11f, 78}, {.42f, .13f, 265}, {.60f, .13f, 255}, {.48f, .16f, 265}, kGold}}, 235, Lightning, Ember}, // pharaoh
};
// clang-format on

const Design& designOf(const Draw& draw, int choice = 0) {
  return kDesigns[static_cast<size_t>(draw.unit("colour.design", choice) * std::size(kDesigns))];
}

// Triangular, in -1..1.
float jitter(const Draw& draw, GeneId name, int index) {
  return draw.unit(name, 2 * index) - draw.unit(name, 2 * index + 1);
}

float wrapHue(float hue) { return std::floor(fract(hue / 360) * 360); }

}  // namespace

Oklch drawColour(const Draw& draw, Paint paint) {
  constexpr float kSharedHueJitter = 30;  // degrees, for the whole palette at once
  constexpr float kOwnHueJitter = 16;
  constexpr float kLightnessJitter = 0.09f;
  constexpr float kChromaJitter = 0.45f;  // a share of the chroma
  const int slot = static_cast<int>(paint);
  Oklch designed = designOf(draw).paints[slot];
  // Half of all dragons borrow their accent from another palette, where it stands apart from the
  // hide.
  const Oklch hide = designOf(draw).paints[0];
  const Oklch borrowed = designOf(draw, 1).paints[slot];
  const bool standsApart = std::abs(hueTowards(hide.hue, borrowed.hue, 180) - hide.hue) > 50;
  if (paint == Paint::Accent && standsApart && draw.unit("colour.borrow") < 0.5f)
    designed = borrowed;
  // Or every other belly would be cream.
  if (paint == Paint::Belly && draw.unit("colour.borrow", 1) < 0.45f) {
    designed = {min(designed.lightness, 0.86f), max(designed.chroma, 0.085f),
                hueTowards(hide.hue, designed.hue, 35)};
  }
  // The belly lies in the head's shadow, so on a pale dragon a paler one would come out the same.
  if (paint == Paint::Belly) {
    const bool isPale = hide.lightness > 0.75f;
    designed.lightness =
        isPale ? max(hide.lightness - 0.2f, 0.67f) : max(designed.lightness, hide.lightness + 0.3f);
    // Yellow that dark is mud.
    if (isPale)
      designed = {designed.lightness, max(designed.chroma, 0.1f),
                  hueTowards(designed.hue, 30, 45 * bump(90, 60, designed.hue))};
  }
  // A bright dragon stands before a dark sky, where black horns would be lost.
  if (paint == Paint::Horn && hide.lightness > 0.54f && designed.lightness < 0.6f) designed = kBone;
  // Pale yellows turn sickly when they drift towards green.
  const float freedom = 1 - 0.7f * bump(90, 35, designed.hue);
  return {designed.lightness + kLightnessJitter * jitter(draw, "colour.lightness", 0),
          designed.chroma * (1 + kChromaJitter * jitter(draw, "colour.chroma", slot)),
          wrapHue(designed.hue + freedom * (kSharedHueJitter * jitter(draw, "colour.turn", 0) +
                                            kOwnHueJitter * jitter(draw, "colour.hue", slot)))};
}

float eyeHue(const Draw& draw) {
  constexpr float kJitter = 16;  // degrees
  constexpr float kYellow = 98;
  const Design& design = designOf(draw);
  // A red eye is lost in a warm face.
  const auto isWarm = [](Oklch paint) {
    return paint.chroma > 0.1f && (paint.hue < 60 || paint.hue > 340);
  };
  const bool isLost = design.eyeHue < 60 && (isWarm(design.paints[0]) || isWarm(design.paints[1]));
  return wrapHue((isLost ? kYellow : design.eyeHue) + kJitter * jitter(draw, "colour.eye", 0));
}

float elementOf(const Draw& draw) { return static_cast<float>(designOf(draw).element); }

float habitatOf(const Draw& draw) {
  const bool swims = draw.value("body.archetype") == static_cast<float>(Archetype::Sea);
  if (swims) return static_cast<float>(Sea);
  // Some stay at home, and the rest have wandered.
  constexpr std::array kDryLand{Peaks, Cavern, Forest, Storm, Ember};
  const auto wander = static_cast<size_t>(draw.unit("nature.wander") * 1.4f * kDryLand.size());
  return static_cast<float>(wander < kDryLand.size() ? kDryLand[wander] : designOf(draw).habitat);
}

}  // namespace hatchery::dragon

#include "monster/palette.h"

#include "creature/variant.h"

namespace hatchery {
namespace {

// In the order of the choices of colour.palette.
// clang-format off
constexpr Palette kPalettes[] = {
  {"raw",         {.52f, .18f, 22},  {.78f, .08f, 38},  {.86f, .16f, 100}, Habitat::Cavern},
  {"pallid",      {.58f, .15f, 8},   {.88f, .03f, 70},  {.74f, .13f, 215}, Habitat::Forest},
  {"bruised",     {.48f, .15f, 335}, {.66f, .14f, 298}, {.87f, .17f, 112}, Habitat::Storm},
  {"bilious",     {.58f, .16f, 18},  {.85f, .17f, 112}, {.70f, .15f, 240}, Habitat::Cavern},
  {"smouldering", {.58f, .20f, 34},  {.66f, .02f, 270}, {.84f, .17f, 80},  Habitat::Ember, 0.6f},
  {"drowned",     {.58f, .11f, 196}, {.82f, .11f, 172}, {.78f, .16f, 55},  Habitat::Sea},
  {"rusty",       {.56f, .19f, 30},  {.79f, .15f, 72},  {.80f, .13f, 185}, Habitat::Peaks},
  {"mossy",       {.60f, .14f, 152}, {.82f, .15f, 128}, {.84f, .17f, 85},  Habitat::Forest},
  {"orchid",      {.55f, .21f, 352}, {.80f, .10f, 335}, {.87f, .17f, 135}, Habitat::Forest},
  {"abyssal",     {.52f, .14f, 256}, {.76f, .11f, 228}, {.88f, .14f, 172}, Habitat::Sea},
  {"frosted",     {.58f, .14f, 295}, {.89f, .04f, 222}, {.80f, .16f, 70},  Habitat::Peaks},
};
constexpr Palette kAlbino =
  {"albino",      {.78f, .08f, 12},  {.93f, .02f, 60},  {.62f, .22f, 20},  Habitat::Cavern};
// clang-format on

float wrapped(float hue) { return hue - 360 * std::floor(hue / 360); }

// Only vivid reds and cool colours may be dark. Dark browns and greys are mud against any backdrop,
// and on a grinning face they can read as a caricature of a person.
void liftFromBrown(Oklch& colour) {
  constexpr float kDarkestVivid = 0.42f;
  constexpr float kDarkestDull = 0.74f;
  const float fromOrange = std::abs(colour.hue - (colour.hue > 250 ? 430 : 70));
  const float vividFrom = mix(0.16f, 0.07f, ramp(40, 100, fromOrange));
  const float dullness =
      max(ramp(44, 25, fromOrange), ramp(vividFrom, vividFrom - 0.04f, colour.chroma));
  colour.lightness = max(colour.lightness, mix(kDarkestVivid, kDarkestDull, dullness));
}

}  // namespace

Palette paletteOf(Build& build) {
  const auto rarity = build.choice<Rarity>("colour.rarity");
  Palette palette = kPalettes[build.count("colour.palette")];
  for (Oklch* colour : {&palette.muscle, &palette.hide, &palette.accent}) {
    colour->hue = wrapped(colour->hue + build["colour.hue"]);
    colour->chroma *= build["colour.richness"];
  }
  palette.hide.hue = wrapped(palette.hide.hue + build["colour.hide"]);
  palette.muscle.lightness += build["colour.lightness"];
  palette.hide.lightness += build["colour.lightness"] / 2;
  if (rarity == Rarity::Albino) {
    // A tint of what it would have been.
    const auto bleach = [](Oklch& colour, Oklch goal) {
      colour = oklchFromLinear(mix(linearFromOklch(colour), linearFromOklch(goal), 0.9f));
    };
    bleach(palette.muscle, kAlbino.muscle);
    bleach(palette.hide, kAlbino.hide);

    bleach(palette.accent, kAlbino.accent);

    palette.name = kAlbino.name;
  }
  if (rarity == Rarity::Glowing) {
    // Light shows best against a cool, dark hide.
    palette.hide = {0.5f, 0.1f, hueTowards(270, palette.hide.hue, 45)};
    palette.glow = 1;
  }
  applyVariant(build, {&palette.hide, &palette.muscle, &palette.accent});
  liftFromBrown(palette.muscle);
  liftFromBrown(palette.hide);
  return palette;
}

Colours coloursOf(Build& build) {
  const Palette palette = paletteOf(build);
  return {palette.muscle, palette.hide, palette.accent};
}

}  // namespace hatchery

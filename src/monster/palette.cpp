#include "monster/palette.h"

#include "creature/variant.h"

namespace hatchery {
namespace {

// In the order of the choices of colour.palette.
// clang-format off
constexpr Palette kPalettes[] = {
  {"raw",         {.51f, .19f, 24},  {.82f, .08f, 70},  {.86f, .16f, 100}},
  {"pallid",      {.59f, .16f, 12},  {.85f, .07f, 220}, {.78f, .14f, 205}},
  {"bruised",     {.52f, .16f, 322}, {.84f, .13f, 112}, {.87f, .17f, 100}},
  {"bilious",     {.61f, .15f, 122}, {.88f, .16f, 100}, {.80f, .14f, 200}},
  {"smouldering", {.57f, .21f, 34},  {.85f, .15f, 88},  {.86f, .17f, 90}},
  {"drowned",     {.57f, .11f, 208}, {.85f, .10f, 160}, {.82f, .17f, 75}},
  {"amber",       {.72f, .18f, 56},  {.86f, .09f, 195}, {.80f, .14f, 185}},
  {"mossy",       {.55f, .12f, 152}, {.84f, .14f, 115}, {.82f, .17f, 75}},
  {"orchid",      {.55f, .22f, 350}, {.83f, .10f, 340}, {.87f, .18f, 130}},
  {"abyssal",     {.52f, .16f, 268}, {.80f, .12f, 215}, {.88f, .16f, 160}},
  {"frosted",     {.58f, .13f, 235}, {.88f, .06f, 210}, {.84f, .17f, 80}},
  {"violet",      {.54f, .17f, 298}, {.84f, .08f, 300}, {.88f, .17f, 110}},
  {"verdigris",   {.56f, .12f, 178}, {.80f, .13f, 55},  {.84f, .17f, 95}},
  {"ashen",       {.55f, .10f, 275}, {.79f, .12f, 15},  {.86f, .17f, 100}},
  {"wine",        {.50f, .18f, 0},   {.82f, .12f, 165}, {.88f, .16f, 140}},
  {"cobalt",      {.56f, .15f, 250}, {.84f, .14f, 82},  {.82f, .15f, 170}},
  {"venomous",    {.58f, .15f, 140}, {.79f, .12f, 310}, {.84f, .17f, 80}},
};
constexpr Palette kAlbino =
  {"albino",      {.7f, .12f, 12} ,  {.93f, .02f, 60},  {.8f, .2f, 40}};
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
      colour = oklchFromLinear(mix(linearFromOklch(colour), linearFromOklch(goal), 0.65f));
    };
    bleach(palette.muscle, kAlbino.muscle);
    bleach(palette.hide, kAlbino.hide);

    bleach(palette.accent, kAlbino.accent);

    palette.name = kAlbino.name;
  }
  palette.isGlowing = rarity == Rarity::Glowing;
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

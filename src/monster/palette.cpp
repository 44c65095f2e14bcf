#include "monster/palette.h"

#include "creature/variant.h"

namespace hatchery {
namespace {

// In the order of the choices of colour.palette.
// clang-format off
constexpr Palette kPalettes[] = {
  {"raw",         {.51f, .19f, 24},  {.88f, .06f, 80},  {.86f, .16f, 105}},
  {"pallid",      {.60f, .14f, 14},  {.90f, .04f, 200}, {.86f, .17f, 95}},
  {"bruised",     {.51f, .16f, 325}, {.87f, .14f, 112}, {.80f, .14f, 200}},
  {"bilious",     {.66f, .16f, 126}, {.86f, .09f, 30} , {.86f, .15f, 165}},
  {"smouldering", {.58f, .21f, 36},  {.89f, .15f, 100}, {.80f, .14f, 200}},
  {"drowned",     {.55f, .10f, 205}, {.88f, .09f, 150}, {.80f, .17f, 70}},
  {"amber",       {.66f, .19f, 44},  {.88f, .08f, 220}, {.88f, .15f, 165}},
  {"mossy",       {.52f, .11f, 155}, {.88f, .14f, 105}, {.78f, .17f, 55}},
  {"orchid",      {.54f, .22f, 352}, {.88f, .08f, 185}, {.86f, .17f, 90}},
  {"abyssal",     {.51f, .16f, 268}, {.84f, .11f, 210}, {.88f, .17f, 105}},
  {"frosted",     {.58f, .12f, 228}, {.92f, .04f, 215}, {.84f, .17f, 80}},
  {"violet",      {.53f, .17f, 298}, {.88f, .06f, 310}, {.88f, .17f, 120}},
  {"verdigris",   {.56f, .12f, 178}, {.84f, .11f, 60},  {.86f, .17f, 125}},
  {"ashen",       {.55f, .10f, 282}, {.82f, .11f, 15},  {.88f, .17f, 100}},
  {"wine",        {.49f, .18f, 2},   {.86f, .07f, 235}, {.86f, .17f, 95}},
  {"cobalt",      {.55f, .15f, 248}, {.87f, .14f, 88},  {.78f, .17f, 40}},
  {"venomous",    {.58f, .15f, 142}, {.85f, .09f, 320}, {.84f, .17f, 80}},
};
constexpr Palette kAlbino =
  {"albino",      {.62f, .14f, 12},  {.93f, .02f, 60},  {.8f, .2f, 40}};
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

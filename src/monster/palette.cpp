#include "monster/palette.h"

#include "creature/variant.h"

namespace hatchery {
namespace {

// In the order of the choices of colour.palette.
// clang-format off
constexpr Palette kPalettes[] = {
  {"raw",         {.52f, .19f, 24},  {.82f, .10f, 85},  {.86f, .16f, 100}},
  {"pallid",      {.75f, .12f, 22}, {.48f, .10f, 240}, {.78f, .14f, 205}},
  {"bruised",     {.47f, .15f, 325}, {.82f, .14f, 118}, {.87f, .17f, 100}},
  {"bilious",     {.80f, .15f, 106}, {.5f, .17f, 10} , {.82f, .14f, 195}},
  {"smouldering", {.63f, .20f, 38},  {.5f, .12f, 250} , {.86f, .17f, 90}, 0.4f},
  {"drowned",     {.54f, .10f, 210}, {.85f, .08f, 150}, {.82f, .17f, 75}},
  {"amber",       {.76f, .16f, 66},  {.50f, .10f, 215}, {.82f, .14f, 185}},
  {"mossy",       {.52f, .10f, 155}, {.84f, .13f, 100},  {.85f, .17f, 90}},
  {"orchid",      {.63f, .22f, 343}, {.5f, .10f, 195}, {.87f, .18f, 130}},
  {"abyssal",     {.45f, .14f, 266}, {.78f, .12f, 205}, {.88f, .16f, 160}},
  {"frosted",     {.76f, .11f, 228}, {.46f, .14f, 265}, {.84f, .17f, 80}},
  {"violet",      {.55f, .16f, 300}, {.84f, .12f, 165},  {.88f, .17f, 110}},
  {"verdigris",   {.68f, .13f, 175}, {.52f, .18f, 18},  {.84f, .17f, 85}},
  {"ashen",       {.72f, .05f, 260}, {.54f, .20f, 22},  {.86f, .17f, 100}},
  {"wine",        {.45f, .17f, 5},   {.74f, .11f, 200}, {.86f, .16f, 150}},
  {"cobalt",      {.56f, .13f, 245}, {.8f, .14f, 65} ,  {.85f, .17f, 90}},
  {"venomous",    {.68f, .12f, 128}, {.47f, .14f, 300}, {.84f, .17f, 80}},
};
constexpr Palette kAlbino =
  {"albino",      {.78f, .08f, 12},  {.93f, .02f, 60},  {.8f, .2f, 40}};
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
  // A skull shows against darker muscle.
  if (build.choice<FaceCover>("face.cover") == FaceCover::Bone)
    palette.muscle.lightness -= clamp(palette.muscle.lightness - 0.54f, 0, 0.12f);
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
  if (rarity == Rarity::Glowing) {
    // Light shows best against a cool, dark hide.
    palette.hide = {0.5f, 0.1f, hueTowards(270, palette.hide.hue, 45)};
    palette.muscle.lightness = min(palette.muscle.lightness, 0.48f);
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

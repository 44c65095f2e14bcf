#include "monster/palette.h"

namespace hatchery {
namespace {

// In the order of the choices of colour.palette.
// clang-format off
constexpr Palette kPalettes[] = {
  {"raw",     {.47f, .16f, 22},   {.70f, .09f, 42},   {.87f, .03f, 75},  {.85f, .16f, 100}, {.50f, .16f, 8},   Habitat::Cavern},
  {"pallid",  {.62f, .13f, 10},   {.84f, .04f, 55},   {.92f, .02f, 80},  {.72f, .13f, 215}, {.58f, .15f, 5},   Habitat::Forest},
  {"bruised", {.42f, .12f, 325},  {.62f, .08f, 298},  {.83f, .05f, 345}, {.86f, .17f, 112}, {.42f, .15f, 350}, Habitat::Storm},
  {"bilious", {.62f, .14f, 122},  {.80f, .14f, 102},  {.93f, .06f, 100}, {.66f, .20f, 35},  {.55f, .16f, 28},  Habitat::Cavern},
  {"charred", {.30f, .04f, 12},   {.42f, .02f, 290},  {.74f, .02f, 60},  {.76f, .18f, 58},  {.42f, .14f, 28},  Habitat::Ember, 0.5f},
  {"drowned", {.49f, .08f, 218},  {.72f, .07f, 192},  {.88f, .04f, 180}, {.76f, .16f, 45},  {.48f, .10f, 305}, Habitat::Sea},
  {"rusty",   {.55f, .16f, 42},   {.76f, .13f, 68},   {.91f, .05f, 90},  {.80f, .13f, 185}, {.47f, .16f, 20},  Habitat::Peaks},
  {"mossy",   {.44f, .10f, 155},  {.64f, .13f, 138},  {.86f, .07f, 112}, {.78f, .17f, 60},  {.50f, .13f, 5},   Habitat::Forest},
  {"orchid",  {.53f, .19f, 355},  {.76f, .11f, 348},  {.91f, .04f, 30},  {.87f, .17f, 135}, {.45f, .17f, 325}, Habitat::Forest},
  {"abyssal", {.36f, .12f, 272},  {.52f, .11f, 255},  {.79f, .08f, 230}, {.87f, .14f, 172}, {.48f, .16f, 320}, Habitat::Sea},
  {"frosted", {.58f, .11f, 272},  {.86f, .04f, 232},  {.93f, .02f, 230}, {.66f, .20f, 22},  {.52f, .12f, 290}, Habitat::Peaks},
};
constexpr Palette kAlbino =
  {"albino",  {.80f, .06f, 12},   {.92f, .02f, 60},   {.95f, .01f, 80},  {.60f, .22f, 20},  {.70f, .13f, 8},   Habitat::Cavern};
// clang-format on

}  // namespace

Palette paletteOf(Build& build) {
  const auto rarity = build.choice<Rarity>("colour.rarity");
  Palette palette = kPalettes[build.count("colour.palette")];
  for (Oklch* colour :
       {&palette.muscle, &palette.hide, &palette.sinew, &palette.accent, &palette.lip}) {
    const float hue = colour->hue + build["colour.hue"];
    colour->hue = hue - 360 * std::floor(hue / 360);
    colour->chroma *= build["colour.richness"];
  }
  palette.muscle.lightness += build["colour.lightness"];
  palette.hide.lightness += build["colour.lightness"] / 2;
  if (rarity == Rarity::Albino) {
    // A tint of what it would have been.
    const auto bleach = [](Oklch& colour, Oklch goal) {
      colour = oklchFromLinear(mix(linearFromOklch(colour), linearFromOklch(goal), 0.9f));
    };
    bleach(palette.muscle, kAlbino.muscle);
    bleach(palette.hide, kAlbino.hide);
    bleach(palette.sinew, kAlbino.sinew);
    bleach(palette.accent, kAlbino.accent);
    bleach(palette.lip, kAlbino.lip);
    palette.name = kAlbino.name;
  }
  if (rarity == Rarity::Glowing) {
    palette.muscle.lightness *= 0.72f;
    palette.hide.lightness *= 0.62f;
    palette.sinew.lightness *= 0.75f;
    palette.glow = 1;
  }
  return palette;
}

}  // namespace hatchery

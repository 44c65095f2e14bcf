#include "monster/identity.h"

#include <algorithm>

#include "creature/names.h"
#include "monster/palette.h"
#include "monster/portrait.h"

namespace hatchery {
namespace {

std::string nameOf(Build& build) {
  constexpr std::string_view kStarts =
      "gris blub mul grum skab glop wort snag murk thro gob slub krud pud drib hurk squel wob bol "
      "flen gur mog ruck tum yaw chum gnash spleen lum fes";
  constexpr std::string_view kMiddles = "- - - - le er i o a um";
  constexpr std::string_view kEnds =
      "gut maw kin wick bert snout by ock belly chops worth gulp shank lump sby jowl dred tripe "
      "mire bag nub";
  return coinName({kStarts, kMiddles, kEnds}, scramble(build.count("body.name")));
}

// "three-eyed", or nothing for the usual number.
std::string counted(std::ptrdiff_t count, std::ptrdiff_t usual, const char* feature) {
  constexpr std::array kNumbers{"no", "single", "two", "three", "four", "five", "six", "many"};
  if (count == usual) return {};
  return std::string(kNumbers[std::min<std::ptrdiff_t>(count, kNumbers.size() - 1)]) + "-" +
         feature + " ";
}

// The one thing that a viewer would remark on.
std::string featureOf(Build& build, const Layout& layout) {
  constexpr std::array kMoods{"furious ", "sly ", "drowsy ", "wild-eyed ", "mournful "};
  const std::ptrdiff_t heads = std::ranges::count(layout.blocks, Prefab::Head, &Block::prefab);
  if (heads > 1) return counted(heads, 1, "headed");
  if (layout.eyes.empty()) return "eyeless ";
  if (layout.eyes.size() != 2) return counted(std::ssize(layout.eyes), 2, "eyed");
  return kMoods[build.count("face.mood")];
}

Box boundsOf(const Layout& layout) {
  Box bounds;
  bounds.include(vec3(0));
  for (const Block& block : layout.blocks) {
    bounds.include(block.centre - block.size);
    bounds.include(block.centre + block.size);
  }
  return bounds;
}

Presentation presentationOf(Build& build, const Layout& layout, const Palette& palette) {
  const uint64_t luck = scramble(build.count("flesh.grain"));
  const vec3 size = boundsOf(layout).size();
  const Portrait portrait = portraitOf(layout);
  const vec3 facing = portrait.facing;
  const float ahead = degrees(portable::atan2(facing.x, facing.z));
  // From the side that the head is turned to, the body shows beside it and not behind.
  const float side = ahead < 0 ? -1 : 1;
  // A long body is turned farther, or its head would hide it.
  // Several heads would hide one another.
  const bool isCrowded = std::ranges::count(layout.blocks, Prefab::Head, &Block::prefab) > 1;
  const float turned = isCrowded ? 14 : mix(28.0f, 43.0f, ramp(0.8f, 2.1f, size.z / size.x));
  // No palette is dark, so every monster gets a dark backdrop.
  constexpr float kSubjectLightness = 0.7f;
  constexpr float kHabitats = static_cast<int>(Habitat::Ember) + 1;
  return {.portrait = {ahead + side * min(turned, 32), 11 + 30 * facing.y},
          .full = {0.6f * ahead + side * turned, 12},
          .scenery = {static_cast<Habitat>(static_cast<int>(unitDraw(luck, 1) * kHabitats)),
                      {kSubjectLightness, palette.muscle.chroma, palette.muscle.hue},
                      max(size.x, max(size.y, size.z)),
                      static_cast<uint32_t>(luck)},
          .facing = facing};
}

}  // namespace

void identify(Creature& creature, Build& build, const Layout& layout) {
  constexpr std::array kPlans{"heap",    "crawler", "tower", "ring", "brute",
                              "strider", "maw",     "hydra", "slug"};
  constexpr std::array kRarities{"", "glowing", "albino", "gilded", "stitched"};
  const Palette palette = paletteOf(build);
  const std::string plan = kPlans[build.count("body.plan")];
  const std::string rarity = kRarities[build.count("colour.rarity")];
  const std::string colouring = rarity.empty() ? std::string(palette.name) : rarity;
  creature.name = nameOf(build);
  creature.description = withArticle(featureOf(build, layout) + colouring + " " + plan);
  creature.traits = {{"plan", plan},
                     {"colouring", std::string(palette.name)},
                     {"legs", std::to_string(layout.legs.size())},
                     {"eyes", std::to_string(layout.eyes.size())}};
  if (!rarity.empty()) creature.traits.push_back({"rarity", rarity});
  creature.palette = coloursOf(build);
  creature.presentation = presentationOf(build, layout, palette);
  creature.presentation.portraitRoom = portraitRoomOf(creature, layout);
}

}  // namespace hatchery

#pragma once
#include <utf8proc.h>

#include <cstdlib>

#include "genome/link.h"

// Two small kinds that use every feature of a table.
namespace hatchery::sample {

inline constexpr Gene kGenes[] = {
    choice("body.archetype", "wyvern brute whelp", "310", "The body plan"),
    {"body.bulk", {-1, 1}, "", {-1, 0, 1}, "How heavy"},
    {"body.age", {-1, 1}, "", {-1, 0, 1}, "How old"},
    {"body.spikiness", {-1, 1}, "", {-1, 0, 1}, "How spiky"},
    {"head.length", {0, 10, 0.001f}, "m", {1, 2, 6}, "Nose to nape"},
    {"head.width", {0, 10}, "m", {4, 4, 4}, "Cheek to cheek", {.bulk = 2, .age = -1}},
    {"head.tilt", {-5, 5, 0.1f}, "degrees", {-50, 0, 50}, "Nose up"},
    choice("horns.shape", "none swept ram", "", "The horns' curve"),
    {"legs.count", {0, 12, 1}, "", {0, 4, 12}, "How many legs"},
    {"skin.hue", {0, 359, 1}, "degrees", {0, 90, 179}, "The main colour"},
    ruled(
        "skin.accent", {0, 359, 1}, "degrees",
        [](const Draw& draw) { return draw.value("skin.hue") + 180; }, "The opposite colour"),
};
inline constexpr Bias kBrute[] = {{"head.length", {8, 9, 10}}, odds("horns.shape", "001")};
inline constexpr std::span<const Bias> kArchetypes[] = {{}, kBrute, {}};

inline constexpr Gene kBlockFields[] = {
    choice("block.prefab", "none spindle eye", "", "What it is"),
    {.name = "block.x", .range = {-3, 3}, .help = "Where it is"},
    {.name = "block.yaw", .range = {-180, 180, 1}, .help = "Which way it points"},
};

// One block for each leg, and one more.
inline void layOutBlocks(const Draw& draw, std::span<float> values) {
  for (int slot = 0; slot <= static_cast<int>(draw.value("legs.count")); ++slot) {
    values[slot * 3] = 1;
    values[slot * 3 + 1] = 6 * draw.unit("block.x", slot) - 3;
    values[slot * 3 + 2] = 90;
  }
}

inline constexpr GeneTable kDragon{"dragon", kGenes, kArchetypes};
inline constexpr GeneTable kMonster{
    "monster", kGenes, kArchetypes, {48, kBlockFields, layOutBlocks}};
inline constexpr const GeneTable* kTables[] = {&kDragon, &kMonster};

inline std::string composeUnicode(std::string_view text) {
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  std::string composed(reinterpret_cast<const char*>(bytes), size);
  std::free(bytes);
  return composed;
}

inline LinkReading read(std::string_view text) { return readLink(text, {kTables, composeUnicode}); }

inline float valueOf(const Genome& genome, GeneId gene) {
  return express(genome).at(geneIndex(*genome.table, gene));
}

}  // namespace hatchery::sample

#pragma once
#include <cstdint>
#include <span>
#include <string_view>

#include "base/hash.h"

namespace hatchery {

// A gene's name, hashed while compiling where it is a literal.
struct GeneId {
  uint64_t hash;

  consteval GeneId(const char* name) : hash(hashText(name)) {}
  explicit constexpr GeneId(std::string_view name) : hash(hashText(name)) {}
};

// The half of that hash by which a table finds a gene. Hashes do not compress, and code names genes
// hundreds of times.
struct GeneKey {
  uint32_t bits;

  constexpr GeneKey(GeneId name) : bits(static_cast<uint32_t>(name.hash)) {}
  consteval GeneKey(const char* name) : GeneKey(GeneId(name)) {}
  bool operator==(const GeneKey&) const = default;
};

// The values that a gene may take: whole multiples of `step` from `least` to `most`.
struct Range {
  float least = 0;
  float most = 1;
  float step = 0.01f;  // 1, 0.1, 0.01 or 0.001
};

// A triangular distribution, in the gene's unit. Draws are clamped to the gene's range.
struct Spread {
  float low = 0;
  float likely = 0;
  float high = 0;
};

// How far a draw moves, in the gene's unit, when each of the kind's shared factors is at +1.
struct Leaning {
  float bulk = 0;
  float age = 0;
  float spikiness = 0;
};

// What a gene's own rule may look at. Everything comes from the source of that gene's group.
class Draw {
 public:
  virtual ~Draw() = default;
  // Evenly spread over [0, 1): hash(source, name, index). Genes share a draw by sharing a name.
  [[nodiscard]] virtual float unit(GeneId name, int index = 0) const = 0;
  // The archetype or a factor, with edits; or an earlier gene, as this source would draw it.
  [[nodiscard]] virtual float value(GeneId earlier) const = 0;
};

// One line about a gene. A player shows none, so its copy of a table leaves them out.
struct Help : std::string_view {
  Help() = default;
  using std::string_view::operator=;
#ifdef HATCHERY_ONLY_KIND
  consteval Help(const char* /*text*/) {}
#else
  constexpr Help(const char* text) : std::string_view(text) {}
#endif
};

struct Gene {
  std::string_view name;  // group.gene
  Range range;            // not needed with `choices`
  std::string_view unit;
  Spread spread;
  Help help;
  Leaning leaning;
  // Names with spaces between. The value is an index, and links carry the name.
  std::string_view choices;
  // One digit for each choice: its share of the draws. Empty for equal shares.
  std::string_view odds;
  // In place of `spread` or `odds`, for values that must suit one another, such as colours.
  float (*rule)(const Draw&) = nullptr;
  bool needsModel = false;  // does nothing unless the genome has a model
};

// One archetype's own distribution for a gene.
struct Bias {
  GeneKey gene;
  Spread spread;
  std::string_view odds;
};

// Shorthands for the rows of a table.
constexpr Gene choice(std::string_view name, std::string_view choices, std::string_view odds,
                      Help help) {
  return {.name = name, .help = help, .choices = choices, .odds = odds};
}
constexpr Gene ruled(std::string_view name, Range range, std::string_view unit,
                     float (*rule)(const Draw&), Help help) {
  return {.name = name, .range = range, .unit = unit, .help = help, .rule = rule};
}
constexpr Bias odds(GeneKey gene, std::string_view digits) {
  return {.gene = gene, .odds = digits};
}

// A fixed number of like records, such as a monster's blocks. A link gives a whole record at once,
// `block.7=prefab,x,y,z` or `block.7=none`, and that changes no other.
struct Slots {
  int count = 0;
  // Named group.field, with a range or choices. The first is a choice that begins with "none".
  std::span<const Gene> fields;
  // Draws all records together: values[slot * fields.size() + field], which start at 0. It fills at
  // least one. Here `Draw::value` gives any gene, with edits.
  void (*layout)(const Draw&, std::span<float> values) = nullptr;
};

// Names one field of one slot, for use wherever a gene's name is taken.
constexpr GeneId inSlot(GeneId field, int slot) {
  field.hash = hashCombine(field.hash, static_cast<uint32_t>(slot));
  return field;
}

inline constexpr int kSharedGenes = 4;

// The first four genes are the archetype (a choice) and the factors bulk, age and spikiness
// (each -1..1). All the others are drawn conditioned on those four, edits to them included.
// A table lives as long as the program.
struct GeneTable {
  std::string_view kind;
  std::span<const Gene> genes;
  std::span<const std::span<const Bias>> archetypes;  // in the order of the first gene's choices
  Slots slots;
  std::string_view modelKey;  // group.name under which a link gives a model's hash; may be empty
};

}  // namespace hatchery

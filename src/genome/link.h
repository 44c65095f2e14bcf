#pragma once
#include "base/result.h"
#include "genome/genome.h"

namespace hatchery {

inline constexpr int kNewestVersion = 1;
inline constexpr int kMostSeedCharacters = 256;
inline constexpr int kMostLinkCharacters = 8000;
inline constexpr std::string_view kDefaultKind = "dragon";

// What reading a link needs from its host.
struct LinkContext {
  std::span<const GeneTable* const> tables;  // at least one
  // Puts valid UTF-8 into Unicode NFC.
  std::string (*normalise)(std::string_view) = nullptr;
  // Where a link's model is looked for. One that is not there is no problem: see `isMissing`.
  const Assets* assets = nullptr;
};

// As much of a creature as could be read, and a line for each thing that could not. The genome can
// always be built.
struct LinkReading {
  Genome genome;
  std::vector<std::string> problems;

  // The genome only if there were no problems.
  [[nodiscard]] Result<Genome> strict() const;
};

// A link or query string if the text has a `seed=` key, and otherwise a seed of `bareSeedKind`.
[[nodiscard]] LinkReading readLink(std::string_view text, const LinkContext& context,
                                   std::string_view bareSeedKind = kDefaultKind);

// A seed, whatever it looks like.
[[nodiscard]] LinkReading readSeed(std::string_view seed, std::string_view kind,
                                   const LinkContext& context);

// A page's address, which takes `freshSeed` if it has no seed of its own.
[[nodiscard]] LinkReading readAddress(std::string_view address, std::string_view freshSeed,
                                      const LinkContext& context);

// The kind that readLink would look for, whether or not there is one of that name.
[[nodiscard]] std::string kindNamedIn(std::string_view text);

// The one spelling of a genome, such as `?kind=monster&seed=gristle&legs.count=6&v=1`.
[[nodiscard]] std::string printLink(const Genome& genome);

// Sixteen hexadecimal digits, as links give sources and models.
[[nodiscard]] std::string printHash(uint64_t hash);

// A gene or a whole slot, as a link would spell it.
struct PrintedGene {
  std::string name;
  std::string value;
  bool isNumber = false;
};

[[nodiscard]] std::vector<PrintedGene> printGenes(const GeneValues& values);

}  // namespace hatchery

#include <emscripten/bind.h>

#include "genome/heredity.h"
#include "genome/text.h"
#include "host.h"
#include "workshop/litter.h"

// The library's `breed` and `vary`. Each gives a link, or else the reason why it cannot.
namespace hatchery {
namespace {

using Text = const std::string&;

std::string breedOne(Text motherLink, Text fatherLink, Text seed, int number) {
  const Result<Genome> mother = readLink(motherLink, hostContext()).strict();
  if (!mother) return "the mother: " + mother.failure().message;
  const Result<Genome> father = readLink(fatherLink, hostContext()).strict();
  if (!father) return "the father: " + father.failure().message;
  return printLink(childOf(*mother, *father, hashText(seed), number));
}

// `keep` has spaces between its names.
std::string varyOne(Text link, float strength, Text keep, Text seed, int number) {
  const Result<Genome> genome = readLink(link, hostContext()).strict();
  if (!genome) return genome.failure().message;
  const GeneTable& table = *genome->table;
  Groups kept = 0;
  for (const std::string_view name : split(keep, ' ')) {
    if (name.empty()) continue;
    const int group = groupIndex(table, name);
    if (group < 0) return concatenate({"a ", table.kind, " has no group ", quote(name)});
    kept |= withItsKin(table, group);
  }
  return printLink(vary(*genome, strength, kept, hashCombine(hashText(seed), number)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(heredity) {
  emscripten::function("breed", &breedOne);
  emscripten::function("vary", &varyOne);
}

}  // namespace hatchery

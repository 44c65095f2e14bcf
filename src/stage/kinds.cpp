#include "stage/kinds.h"

#include <array>
#include <cstdlib>

#include "dragon/dragon.h"
#include "monster/monster.h"

namespace hatchery {
namespace {

#ifdef HATCHERY_ONLY_KIND
constexpr std::array kKinds{&HATCHERY_ONLY_KIND};
#else
constexpr std::array kKinds{
    &dragonKind,
    &monsterKind,
};
#endif

}  // namespace

std::span<const GeneTable* const> geneTables() {
  static const auto tables = [] {
    std::array<const GeneTable*, kKinds.size()> list{};
    for (size_t index = 0; index < list.size(); ++index) list[index] = kKinds[index]().genes;
    return list;
  }();
  return tables;
}

const Kind& kindOf(const Genome& genome) {
  for (const auto kind : kKinds) {
    if (kind().genes == genome.table) return kind();
  }
  std::abort();  // a genome that was not made from geneTables()
}

}  // namespace hatchery

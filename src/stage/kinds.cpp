#include "stage/kinds.h"

#include <array>
#include <cstdlib>

#include "dragon/dragon.h"
#include "dragon/handles.h"
#include "dragon/repertoire.h"
#include "monster/handles.h"
#include "monster/monster.h"
#include "monster/repertoire.h"

namespace hatchery {
namespace {

// A player names only the first, so the rest is never linked into it.
struct Entry {
  const Kind& (*kind)() = nullptr;
  Repertoire (*repertoire)() = nullptr;
  const Shaping& (*shaping)() = nullptr;
};

#ifdef HATCHERY_ONLY_KIND
constexpr std::array kKinds{Entry{HATCHERY_ONLY_KIND}};
#else
constexpr std::array kKinds{
    Entry{dragonKind, dragonRepertoire, dragonShaping},
    Entry{monsterKind, monsterRepertoire, monsterShaping},
};
#endif

const Entry& entryOf(const Genome& genome) {
  for (const Entry& entry : kKinds) {
    if (entry.kind().genes == genome.table) return entry;
  }
  std::abort();  // a genome that was not made from geneTables()
}

}  // namespace

std::span<const GeneTable* const> geneTables() {
  static const auto tables = [] {
    std::array<const GeneTable*, kKinds.size()> list{};
    for (size_t index = 0; index < list.size(); ++index) list[index] = kKinds[index].kind().genes;
    return list;
  }();
  return tables;
}

const Kind& kindOf(const Genome& genome) { return entryOf(genome).kind(); }

Repertoire repertoireOf(const Genome& genome) { return entryOf(genome).repertoire(); }

const Shaping& shapingOf(const Genome& genome) { return entryOf(genome).shaping(); }

}  // namespace hatchery

#pragma once
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "base/task.h"
#include "creature/creature.h"
#include "genome/genome.h"

namespace hatchery {

// The latest result of each step at each level of detail, with the genes that it read.
class StepCache {
 private:
  friend class Build;
  struct Entry {
    const GeneTable* table = nullptr;
    std::string_view step;
    Detail detail = Detail::Card;
    std::vector<GeneEdit> read;
    std::optional<uint64_t> model;  // if it asked for one: the hash, or 0 for none
    std::shared_ptr<const void> result;
  };
  std::vector<Entry> entries_;
};

// One run of a kind's steps. A step learns about the creature only through this, so it is a pure
// function of the genes that it reads, and is run again only when one of those has changed.
class Build {
 public:
  // Told as each step starts, with its name, and as it ends, with none. Steps nest.
  using Observer = std::function<void(std::string_view step)>;

  Build(GeneValues genes, Detail detail, StepCache& cache, Observer observer = {});

  [[nodiscard]] Detail detail() const { return detail_; }

  // A gene's value in its own unit, as a whole number, or as the enum that lists its choices.
  float operator[](GeneKey gene);
  int count(GeneKey gene);
  template <class Enum>
  Enum choice(GeneKey gene) {
    return static_cast<Enum>(count(gene));
  }
  float angle(GeneKey geneInDegrees) { return radians((*this)[geneInDegrees]); }

  // The genome's model; null if it has none, or if that is missing.
  const Asset* model();

  [[nodiscard]] int group(std::string_view name) const { return groupIndex(*genes_.table, name); }

  // `name` must be a literal that no other step of the kind has.
  template <class T>
  Task<std::shared_ptr<const T>> step(std::string_view name, Task<T> (*run)(Build&)) {
    std::shared_ptr<const void> result = recall(name);
    if (!result) {
      begin(name);
      result = std::make_shared<const T>(co_await run(*this));
      end(name, result);
    }
    co_return std::static_pointer_cast<const T>(result);
  }

 private:
  StepCache::Entry& entryOf(std::string_view name);
  std::shared_ptr<const void> recall(std::string_view name);
  void begin(std::string_view name);
  void end(std::string_view name, std::shared_ptr<const void> result);
  void noteRead(int gene);
  [[nodiscard]] uint64_t modelHash() const { return genes_.model.content ? genes_.model.hash : 0; }

  GeneValues genes_;
  Detail detail_;
  StepCache& cache_;
  Observer observer_;
  // For each step under way, a flag for each gene and a last one for the model.
  std::vector<std::vector<uint8_t>> reads_;
};

}  // namespace hatchery

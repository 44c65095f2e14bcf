#pragma once
#include <optional>

#include "genome/genome.h"
#include "genome/groups.h"

namespace hatchery {

// Puts a genome together from groups of others. A group is carried by its source and its own
// edits; where an edited archetype or factor would still move one of its genes, that gene is pinned
// by an edit too.
class Graft {
 public:
  // Starts from the bare seed of `stock`.
  explicit Graft(const Genome& stock);

  // Those groups exactly as the donor, of the same kind, has them. Take the plan's groups last:
  // slots that were edited need the others laid out as before, so they hold the genes that do that.
  void take(const Genome& donor, Groups groups);
  // Lets groups that were taken follow the archetype and factors again.
  void loosen(Groups groups);
  // Those groups as the source draws them.
  void draw(uint64_t source, Groups groups);
  // Does nothing to a gene that edited slots hold.
  void set(int gene, int32_t steps);

  [[nodiscard]] Genome finish() const;
  // The same, less the edits that show least, so that a link stays short over any number of
  // generations. It gives up none in `exact`.
  [[nodiscard]] Genome finishShort(Groups exact) const;

 private:
  struct Wish {
    std::optional<int32_t> steps;
    bool isHeld = false;
  };

  Genome genome_;
  std::vector<Wish> wishes_;  // for each gene outside the slots
};

// Where the genome draws that group from.
[[nodiscard]] uint64_t sourceOf(const Genome& genome, int group);

}  // namespace hatchery

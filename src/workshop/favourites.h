#pragma once
#include "genome/link.h"

namespace hatchery {

// The creatures that a user has starred, in the order of starring.
class Favourites {
 public:
  static constexpr int kMost = 1000;

  struct Entry {
    std::string link;
    Genome genome;
  };

  explicit Favourites(const LinkContext& context) : context_(context) {}

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] bool has(const Genome& genome) const;
  // Stars it, or takes its star away.
  [[nodiscard]] std::optional<Failure> toggle(const Genome& genome);

  // A link on each line, after the address given.
  [[nodiscard]] std::string print(std::string_view address) const;
  // Adds the links in any text, and says how that went.
  [[nodiscard]] std::string load(std::string_view text);
  // Replaces them all with what was printed earlier. A link that cannot be read in full is kept as
  // it is, since another version of Hatchery may have stored it.
  void restore(std::string_view printed);

  // Rises with each change that the host should store.
  [[nodiscard]] int changes() const { return changes_; }

 private:
  [[nodiscard]] int indexOf(std::string_view link) const;  // -1 if it is not here

  LinkContext context_;
  std::vector<Entry> entries_;
  int changes_ = 0;
};

}  // namespace hatchery

#pragma once
#include <filesystem>
#include <set>

#include "export/cards.h"

namespace hatchery::cli {

// A folder that holds one batch of cards, so that none made with other options is among them.
class CardFolder {
 public:
  // Makes the folder if need be. Unless it `mayReplace` them, this throws BadInput if the folder
  // has cards of another batch, or other files under names that these cards need.
  CardFolder(const std::string& path, std::string batch, std::span<const Card> cards,
             bool mayReplace);

  // The card's caption, if an earlier run finished it.
  [[nodiscard]] std::optional<std::string> finished(const Card& card) const;

  // The first write that succeeds removes the other batch and its list.
  void write(const std::string& name, std::span<const uint8_t> bytes);

  // Cards of this batch from earlier runs that are no longer asked for.
  [[nodiscard]] int surplus() const { return surplus_; }

 private:
  void survey(const std::string& name, bool isWanted, bool mayReplace);

  std::filesystem::path path_;
  std::string batch_;
  std::set<std::string> outdated_;
  int surplus_ = 0;
};

}  // namespace hatchery::cli

#include "cli/card_folder.h"

#include <unordered_set>

#include "cli/error.h"
#include "cli/files.h"
#include "io/png_text.h"

namespace hatchery::cli {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMostRecordBytes = 1 << 16;  // a card's record is its first chunk
constexpr size_t kMostCardBytes = size_t{80} << 20;

bool isCardList(std::span<const uint8_t> start) {
  const std::string_view text(reinterpret_cast<const char*>(start.data()), start.size());
  return text.starts_with(kCardListHeading) ||
         (text.starts_with("\ufeff") && text.substr(3).starts_with(kCardListHeading));
}

}  // namespace

CardFolder::CardFolder(const std::string& path, std::string batch, std::span<const Card> cards,
                       bool mayReplace)
    : path_(path), batch_(std::move(batch)) {
  makeFolder(path);
  checkWritable(path_ / kCardListName);
  removeAbandonedDrafts(path);
  std::unordered_set<std::string_view> wanted{kCardListName};
  for (const Card& card : cards) wanted.insert(card.file);
  for (const fs::directory_entry& entry : fs::directory_iterator(path_)) {
    const std::string name = entry.path().filename();
    const bool isWanted = wanted.contains(name);
    if (isWanted && !fs::is_regular_file(entry.symlink_status())) {
      throw BadInput(entry.path().string() + " is in the way, and is not a plain file");
    }
    if (isWanted || (name.ends_with(".png") && entry.is_regular_file())) {
      survey(name, isWanted, mayReplace);
    }
  }
  if (!outdated_.empty()) outdated_.emplace(kCardListName);
}

void CardFolder::survey(const std::string& name, bool isWanted, bool mayReplace) {
  const std::vector<uint8_t> start = readStart(path_ / name, kMostRecordBytes);
  const std::optional<CardRecord> record = recordOf(start);
  if (record && record->batch == batch_) {
    if (!isWanted) ++surplus_;
  } else if (record) {
    if (!mayReplace) {
      throw BadInput(path_.string() + " holds cards made with other options, such as " + name +
                     "; give another folder, or --replace to delete them");
    }
    outdated_.insert(name);
  } else if (isWanted && !start.empty() && !(name == kCardListName && isCardList(start))) {
    if (!mayReplace) {
      throw BadInput((path_ / name).string() +
                     " is not from this batch; give another folder, or --replace to overwrite it");
    }
  }
}

std::optional<std::string> CardFolder::finished(const Card& card) const {
  const fs::path file = path_ / card.file;
  if (!fs::exists(file)) return {};
  const std::vector<uint8_t> bytes = readStart(file, kMostCardBytes);
  const std::optional<CardRecord> record = recordOf(bytes);
  const bool isSame = record && record->batch == batch_ && record->link == printLink(card.genome);
  return isSame && isWholePng(bytes) ? std::optional(record->caption) : std::nullopt;
}

void CardFolder::write(const std::string& name, std::span<const uint8_t> bytes) {
  const SignalsDeferred deferred;
  writeWhole(path_ / name, bytes);
  outdated_.erase(name);
  for (const std::string& old : std::exchange(outdated_, {})) fs::remove(path_ / old);
}

}  // namespace hatchery::cli

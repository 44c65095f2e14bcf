#include "workshop/favourites.h"

#include "genome/link_list.h"
#include "genome/text.h"

namespace hatchery {
namespace {

constexpr std::string_view kPastLimit = "That would pass the limit of 1,000 favourites.";

std::string counted(int count, std::string_view thing) {
  return concatenate({std::to_string(count), " ", thing, count == 1 ? "" : "s"});
}

}  // namespace

int Favourites::indexOf(std::string_view link) const {
  for (int index = 0; index < std::ssize(entries_); ++index) {
    if (entries_[index].link == link) return index;
  }
  return -1;
}

bool Favourites::has(const Genome& genome) const { return indexOf(printLink(genome)) >= 0; }

std::optional<Failure> Favourites::toggle(const Genome& genome) {
  std::string link = printLink(genome);
  if (const int index = indexOf(link); index >= 0) {
    entries_.erase(entries_.begin() + index);
  } else if (entries_.size() < kMost) {
    entries_.push_back({std::move(link), genome});
  } else {
    return Failure{std::string(kPastLimit)};
  }
  ++changes_;
  return {};
}

std::string Favourites::print(std::string_view address) const {
  std::string text;
  for (const Entry& entry : entries_) text += concatenate({address, entry.link, "\n"});
  return text;
}

std::string Favourites::load(std::string_view text) {
  constexpr int kMostProblemsNamed = 5;
  const std::vector<ListedLink> listed = findLinks(text);
  if (listed.empty()) return "It holds no links to creatures. Such a link has “seed=” in it.";
  const size_t before = entries_.size();
  int unread = 0;
  std::string problems;
  for (const auto& [spelling, line] : listed) {
    const Result<Genome> genome = readAddress(spelling, {}, context_).strict();
    if (!genome && ++unread <= kMostProblemsNamed) {
      problems += concatenate({"\n• Line ", std::to_string(line), ": ", genome.failure().message});
    }
    if (!genome || has(*genome) || !toggle(*genome)) continue;
    entries_.resize(before);
    return concatenate({kPastLimit, " None was added."});
  }
  const int added = static_cast<int>(entries_.size() - before);
  std::string report = added > 0 ? concatenate({"Added ", counted(added, "favourite"), "."})
                                 : "No new favourites were in it.";
  if (unread > 0) report += concatenate({" Left out ", counted(unread, "link"), ":", problems});
  return report;
}

void Favourites::restore(std::string_view printed) {
  entries_.clear();
  for (const ListedLink& link : findLinks(printed)) {
    entries_.push_back({std::string(link.text), readAddress(link.text, {}, context_).genome});
  }
}

}  // namespace hatchery

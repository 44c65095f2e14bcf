#include "genome/link_list.h"

#include <algorithm>

#include "genome/text.h"

namespace hatchery {
namespace {

constexpr size_t kNowhere = std::string_view::npos;
constexpr std::string_view kSeedKey = "seed=";

// Past the digits of a `v` that nothing follows but other text. A printed link ends there.
size_t endOfVersion(std::string_view text, size_t from) {
  for (size_t at = text.find("v=", from); at != kNowhere; at = text.find("v=", at + 1)) {
    const size_t end = std::min(text.find_first_not_of("0123456789", at + 2), text.size());
    const bool isKey = text[at - 1] == '&' || text[at - 1] == ';';
    if (isKey && end > at + 2 && !text.substr(end).starts_with('&')) return end;
  }
  return kNowhere;
}

// Takes the first link off the front of a cell. Empty if there is none.
std::string_view takeLink(std::string_view& cell) {
  const size_t seed = cell.find(kSeedKey);
  if (seed == kNowhere) return {};
  // Keys before the seed hold no spaces, so the link starts at its question mark or with its word.
  size_t start = cell.find_last_of("? ", seed);
  start = start == kNowhere ? 0 : start;
  const size_t word = cell.rfind(' ', start) + 1;
  const bool isAddress = cell.substr(word, seed - word).find("://") != kNowhere;

  // An address cannot hold a space, but a seed that was typed by hand can.
  const size_t next = cell.find(kSeedKey, cell.find('?', seed));
  const bool isLast = next == kNowhere;
  const size_t most = std::min(isAddress || !isLast ? cell.find(' ', seed) : kNowhere, cell.size());
  const size_t end = std::min(endOfVersion(cell.substr(0, most), seed), most);
  std::string_view link = trim(cell.substr(start, end - start));
  cell.remove_prefix(end);
  while (link.ends_with(',') || link.ends_with(';')) link.remove_suffix(1);
  return link;
}

}  // namespace

std::vector<ListedLink> findLinks(std::string_view text) {
  std::vector<ListedLink> links;
  for (int line = 1; !text.empty();) {
    const size_t end = std::min(text.find_first_of("\r\n\t\"<>"), text.size());
    std::string_view cell = text.substr(0, end);
    for (auto link = takeLink(cell); !link.empty(); link = takeLink(cell)) {
      links.push_back({link, line});
    }
    text.remove_prefix(end);
    if (text.starts_with("\r\n")) text.remove_prefix(1);
    if (text.starts_with('\r') || text.starts_with('\n')) ++line;
    if (!text.empty()) text.remove_prefix(1);
  }
  return links;
}

}  // namespace hatchery

#pragma once
#include <string_view>
#include <vector>

namespace hatchery {

struct ListedLink {
  std::string_view text;
  int line = 0;  // from 1
};

// The links in any text, in order: a plain list, a spreadsheet's rows, Markdown, a browser's
// bookmarks. All else is passed over.
[[nodiscard]] std::vector<ListedLink> findLinks(std::string_view text);

}  // namespace hatchery

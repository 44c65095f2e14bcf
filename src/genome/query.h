#pragma once
#include <string>
#include <string_view>
#include <vector>

namespace hatchery {

struct QueryField {
  std::string key;  // both percent-decoded, with + as a space
  std::string value;
};

// The fields of a whole address or of its query alone, with & written as itself or as in HTML.
[[nodiscard]] std::vector<QueryField> parseQuery(std::string_view text);

// Leaves alone only what no chat or Markdown program treats specially.
[[nodiscard]] std::string percentEncode(std::string_view text);

}  // namespace hatchery

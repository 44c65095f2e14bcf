#pragma once
#include <span>
#include <string>
#include <string_view>

// Just enough to write JSON. Gene values are already exact decimal text, which a general library
// would pass through a double.
namespace hatchery {

struct JsonMember {
  std::string name;
  std::string json;
};

[[nodiscard]] std::string jsonString(std::string_view utf8);

// One member to a line.
[[nodiscard]] std::string jsonObject(std::span<const JsonMember> members);

}  // namespace hatchery

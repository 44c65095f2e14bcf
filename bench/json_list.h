#pragma once
#include <string>
#include <vector>

namespace hatchery {

inline std::string jsonList(const std::vector<std::string>& items) {
  std::string json;
  for (const std::string& item : items) json += (json.empty() ? "" : ", ") + item;
  return "[" + json + "]";
}

}  // namespace hatchery

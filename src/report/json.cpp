#include "report/json.h"

#include <cstdint>

namespace hatchery {

std::string jsonString(std::string_view utf8) {
  std::string json = "\"";
  for (const char c : utf8) {
    if (const auto byte = static_cast<uint8_t>(c); byte < ' ') {
      json += byte < 16 ? "\\u000" : "\\u001";
      json += "0123456789abcdef"[byte % 16];
      continue;
    }
    if (c == '"' || c == '\\') json += '\\';
    json += c;
  }
  return json + '"';
}

std::string jsonObject(std::span<const JsonMember> members) {
  if (members.empty()) return "{}";
  std::string json;
  for (const JsonMember& member : members) {
    json += (json.empty() ? "{\n  " : ",\n  ") + jsonString(member.name) + ": ";
    for (const char c : member.json) {
      json += c;
      if (c == '\n') json += "  ";
    }
  }
  return json + "\n}";
}

}  // namespace hatchery

#include "io/glb_file.h"

#include <algorithm>
#include <charconv>
#include <cstring>

namespace hatchery {
namespace {

constexpr std::string_view kSpaces = " \t\r\n";
constexpr size_t kJsonStart = 20;  // after the file's header and the first chunk's

uint32_t wordAt(std::span<const uint8_t> file, size_t offset) {
  uint32_t word = 0;
  std::memcpy(&word, &file[offset], sizeof word);
  return word;
}

void skip(std::string_view& text, size_t count) {
  text.remove_prefix(std::min(count, text.size()));
}

// `text` starts at a JSON string's opening quote, and is moved past it and any spaces after it.
std::string takeString(std::string_view& text) {
  std::string value;
  for (skip(text, 1); !text.empty() && text[0] != '"'; skip(text, 1)) {
    if (text.starts_with("\\u") && text.size() >= 6) {
      uint8_t code = '?';
      std::from_chars(&text[2], &text[5] + 1, code, 16);
      value += static_cast<char>(code);
      skip(text, 5);
      continue;
    }
    if (text[0] == '\\' && text.size() >= 2) skip(text, 1);
    value += text[0];
  }
  skip(text, text.find_first_not_of(kSpaces, 1));
  return value;
}

}  // namespace

std::optional<Failure> checkGlbBytes(double size) {
  if (size <= kMaxGlbBytes) return std::nullopt;
  return Failure{"is over the limit of " + std::to_string(kMaxGlbBytes >> 20) + " MB for a GLB"};
}

Result<std::string_view> glbJson(std::span<const uint8_t> file) {
  const std::string_view text(reinterpret_cast<const char*>(file.data()), file.size());
  if (file.empty()) return Failure{"is empty"};
  if (auto failure = checkGlbBytes(static_cast<double>(file.size()))) return *failure;
  if (text.starts_with('{') && text.find("\"asset\"") != std::string_view::npos) {
    return Failure{"is a .gltf text file, not a GLB; export it as glTF Binary"};
  }
  if (!std::string_view("glTF").starts_with(text.substr(0, 4))) return Failure{"is not a GLB"};
  const Failure truncated{"is a truncated GLB"};
  if (file.size() < kJsonStart) return truncated;
  if (const uint32_t version = wordAt(file, 4); version != 2) {
    return Failure{"is a GLB of version " + std::to_string(version) + ", and only 2 can be read"};
  }
  const uint32_t jsonSize = wordAt(file, 12);
  if (wordAt(file, 8) > file.size() || jsonSize > file.size() - kJsonStart) return truncated;
  return text.substr(kJsonStart, jsonSize);
}

std::string glbExtra(std::string_view json, std::string_view key) {
  for (skip(json, json.find('"')); !json.empty(); skip(json, json.find('"'))) {
    if (takeString(json) != key || !json.starts_with(':')) continue;
    skip(json, json.find_first_not_of(kSpaces, 1));
    if (json.starts_with('"')) return takeString(json);
  }
  return {};
}

}  // namespace hatchery

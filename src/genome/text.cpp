#include "genome/text.h"

#include <bit>

namespace hatchery {
namespace {

constexpr bool continuesCharacter(char byte) { return (static_cast<uint8_t>(byte) & 0xc0) == 0x80; }

struct Character {
  uint32_t code = 0;
  size_t bytes = 0;  // 0 where the text is not UTF-8
};

Character firstCharacter(std::string_view text) {
  const auto lead = static_cast<uint8_t>(text[0]);
  const size_t bytes = std::countl_one(lead);
  if (bytes == 0) return {lead, 1};
  if (bytes == 1 || bytes > 4 || bytes > text.size()) return {};
  uint32_t code = lead & (0x7fU >> bytes);
  for (size_t i = 1; i < bytes; ++i) {
    if (!continuesCharacter(text[i])) return {};
    code = code << 6 | (static_cast<uint8_t>(text[i]) & 0x3fU);
  }
  constexpr uint32_t kLeastOfLength[] = {0, 0, 0x80, 0x800, 0x10000};
  const bool isSurrogate = code >= 0xd800 && code <= 0xdfff;
  if (code < kLeastOfLength[bytes] || code > 0x10ffff || isSurrogate) return {};
  return {code, bytes};
}

// The set that JavaScript's String.prototype.trim removes.
bool isSpace(uint32_t code) {
  return code == ' ' || (code >= '\t' && code <= '\r') || code == 0xa0 || code == 0x1680 ||
         (code >= 0x2000 && code <= 0x200a) || code == 0x2028 || code == 0x2029 || code == 0x202f ||
         code == 0x205f || code == 0x3000 || code == 0xfeff;
}

}  // namespace

int hexDigit(char c) {
  if (isDigit(c)) return c - '0';
  if (c >= 'a' && c <= 'f') return c - 'a' + 10;
  return c >= 'A' && c <= 'F' ? c - 'A' + 10 : -1;
}

std::string concatenate(std::initializer_list<std::string_view> pieces) {
  std::string whole;
  for (const std::string_view piece : pieces) whole += piece;
  return whole;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (;;) {
    const size_t end = text.find(separator);
    pieces.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::string foldAsciiCase(std::string_view text) {
  std::string folded(text);
  for (char& c : folded) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return folded;
}

std::string_view trim(std::string_view text) {
  size_t start = text.size();
  size_t end = 0;
  for (size_t at = 0; at < text.size();) {
    const Character character = firstCharacter(text.substr(at));
    const size_t next = at + (character.bytes == 0 ? 1 : character.bytes);
    if (!isSpace(character.code)) {
      if (end == 0) start = at;
      end = next;
    }
    at = next;
  }
  return end == 0 ? std::string_view() : text.substr(start, end - start);
}

std::string_view firstCharacters(std::string_view text, int count) {
  for (size_t at = 0; at < text.size(); ++at) {
    if (!continuesCharacter(text[at]) && count-- == 0) return text.substr(0, at);
  }
  return text;
}

std::string repairUtf8(std::string_view text) {
  std::string repaired;
  while (!text.empty()) {
    const size_t bytes = firstCharacter(text).bytes;
    repaired += bytes == 0 ? std::string_view("\uFFFD") : text.substr(0, bytes);
    text.remove_prefix(bytes == 0 ? 1 : bytes);
  }
  return repaired;
}

std::string quote(std::string_view text) {
  constexpr int kMostQuotedCharacters = 40;
  const std::string_view start = firstCharacters(text, kMostQuotedCharacters);
  std::string shown = repairUtf8(start);
  for (char& c : shown) {
    if (static_cast<uint8_t>(c) < ' ' || c == '\x7f') c = ' ';
  }
  return concatenate({"\"", shown, start.size() < text.size() ? "...\"" : "\""});
}

}  // namespace hatchery

#pragma once
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

// The little text handling that links need, free of locales and streams. Text is UTF-8.
namespace hatchery {

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isAlphanumeric(char c) {
  return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

// -1 for anything else.
[[nodiscard]] int hexDigit(char c);

[[nodiscard]] std::string concatenate(std::initializer_list<std::string_view> pieces);
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);
[[nodiscard]] std::string foldAsciiCase(std::string_view text);

// Without the white space, Unicode's included, or byte-order marks at its ends.
[[nodiscard]] std::string_view trim(std::string_view text);

// The first `count` code points.
[[nodiscard]] std::string_view firstCharacters(std::string_view text, int count);

// With U+FFFD for each byte that is not part of valid UTF-8.
[[nodiscard]] std::string repairUtf8(std::string_view text);

// A user's text as a message may hold it: in quotes, short and on one line.
[[nodiscard]] std::string quote(std::string_view text);

}  // namespace hatchery

#include "genome/query.h"

#include "genome/text.h"

namespace hatchery {
namespace {

// A question mark inside a value, as in `seed=why?`, starts nothing.
std::string_view afterAddress(std::string_view text) {
  const size_t mark = text.find('?');
  const size_t equals = text.find('=');
  const bool hasScheme = text.find("://") < equals;
  if (mark != std::string_view::npos && (mark < equals || hasScheme)) text.remove_prefix(mark);
  while (text.starts_with('?')) text.remove_prefix(1);
  return text;
}

// Text that has been through several programs can be escaped more than once.
std::string_view afterEntityTails(std::string_view piece) {
  for (const std::string_view tail : {"amp;", "#38;", "#038;"}) {
    while (piece.starts_with(tail)) piece.remove_prefix(tail.size());
  }
  return piece;
}

// As in browsers, a percent sign that starts no escape stands for itself.
std::string percentDecode(std::string_view text) {
  std::string decoded;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '%' && at + 2 < text.size() && hexDigit(text[at + 1]) >= 0 &&
        hexDigit(text[at + 2]) >= 0) {
      decoded += static_cast<char>(hexDigit(text[at + 1]) * 16 + hexDigit(text[at + 2]));
      at += 2;
    } else {
      decoded += text[at] == '+' ? ' ' : text[at];
    }
  }
  return decoded;
}

}  // namespace

std::vector<QueryField> parseQuery(std::string_view text) {
  std::vector<QueryField> fields;
  for (std::string_view piece : split(afterAddress(trim(text)), '&')) {
    piece = afterEntityTails(piece);
    const size_t fragment = piece.find('#');
    piece = piece.substr(0, fragment);
    const size_t equals = piece.find('=');
    if (equals != std::string_view::npos) {
      fields.push_back(
          {percentDecode(piece.substr(0, equals)), percentDecode(piece.substr(equals + 1))});
    }
    if (fragment != std::string_view::npos) break;
  }
  return fields;
}

std::string percentEncode(std::string_view text) {
  std::string encoded;
  for (const char c : text) {
    if (isAlphanumeric(c) || c == '-' || c == '.') {
      encoded += c;
      continue;
    }
    constexpr std::string_view kHexDigits = "0123456789ABCDEF";
    const auto byte = static_cast<uint8_t>(c);
    encoded += {'%', kHexDigits[byte / 16], kHexDigits[byte % 16]};
  }
  return encoded;
}

}  // namespace hatchery

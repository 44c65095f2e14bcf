#include "export/card_names.h"

#include "base/hash.h"
#include "genome/text.h"

namespace hatchery {
namespace {

constexpr std::string_view kZeroWidthSpace = "\u200b";
constexpr std::string_view kByteOrderMark = "\ufeff";

std::string_view takeCharacter(std::string_view& text) {
  const std::string_view character = firstCharacters(text, 1);
  text.remove_prefix(character.size());
  return character;
}

// It may end in LF, CR or both.
std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

std::string tidied(std::string_view line) {
  std::string name;
  bool owesSpace = false;
  while (!line.empty()) {
    const std::string_view character = takeCharacter(line);
    if (character == kZeroWidthSpace || character == kByteOrderMark) continue;
    if (static_cast<uint8_t>(character[0]) < ' ' || trim(character).empty()) {
      owesSpace = !name.empty();
      continue;
    }
    if (std::exchange(owesSpace, false)) name += ' ';
    name += character;
  }
  return name;
}

// UTF-8 sorts as its code points do.
bool suitsAFileName(std::string_view character) {
  if (character.size() == 1) return isAlphanumeric(character[0]) || character == "-";
  const auto isWithin = [&](std::string_view first, std::string_view last) {
    return character >= first && character <= last;
  };
  // The gaps hold punctuation, marks that turn the text round, and what Windows takes for ASCII.
  return isWithin("\u00c0", "\u05ff") || isWithin("\u0620", "\u1fff") ||
         isWithin("\u3040", "\ud7ff") || isWithin("\U00010000", "\U0003ffff");
}

// Windows takes these for devices, whatever their ending.
bool isReserved(std::string_view stem) {
  const bool isPort =
      stem.size() == 4 && isDigit(stem[3]) && (stem.starts_with("com") || stem.starts_with("lpt"));
  return isPort || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

}  // namespace

Result<std::vector<std::string>> readNames(std::string_view file, const LinkContext& context) {
  if (file.size() > kMostNamesBytes) return Failure{"is over the limit of 64 MB for a names file"};
  if (file.starts_with("\xff\xfe") || file.starts_with("\xfe\xff")) {
    return Failure{"is UTF-16, not UTF-8; save it again as UTF-8"};
  }
  if (file.find('\0') != std::string_view::npos) {
    return Failure{"is not UTF-8 text: it holds zero bytes, as UTF-16 or a workbook would"};
  }
  std::vector<std::string> names;
  for (int number = 1; !file.empty(); ++number) {
    const std::string_view line = takeLine(file);
    if (repairUtf8(line) != line) {
      return Failure{concatenate({"is not UTF-8 at line ", std::to_string(number), ", ",
                                  quote(line), "; save it again as UTF-8"})};
    }
    if (const std::string name = tidied(line); !name.empty())
      names.push_back(context.normalise(name));
    if (names.size() > kMostCards) return Failure{"is past the limit of 100,000 names"};
  }
  if (names.empty()) return Failure{"holds no names"};
  return names;
}

std::string fileStemOf(std::string_view seed) {
  constexpr int kMostCharacters = 48;  // of up to 4 bytes, where a name may have 255
  std::string stem;
  std::string readBack;
  bool isAscii = true;  // file systems differ over which other letters are the same
  for (std::string_view rest = firstCharacters(seed, kMostCharacters); !rest.empty();) {
    const std::string_view character = takeCharacter(rest);
    isAscii = isAscii && character.size() == 1;
    if (suitsAFileName(character) && !(stem.empty() && character == "-")) {
      stem += character;
      readBack += character;
    } else if (!stem.empty() && !stem.ends_with('_')) {
      stem += '_';
      readBack += ' ';
    }
  }
  if (readBack == seed && isAscii && !isReserved(stem)) return stem;
  if (stem.ends_with('_')) stem.pop_back();
  return (stem.empty() ? "card" : stem) + "~" + printHash(hashText(seed)).substr(0, 8);
}

}  // namespace hatchery

#include "creature/names.h"

#include <algorithm>

#include "base/hash.h"

namespace hatchery {

std::string_view pickWord(std::string_view words, uint64_t hash) {
  const auto count = static_cast<uint64_t>(std::ranges::count(words, ' ')) + 1;
  for (uint64_t skipped = 0; skipped < hash % count; ++skipped) {
    words.remove_prefix(words.find(' ') + 1);
  }
  return words.substr(0, words.find(' '));
}

std::string coinName(std::initializer_list<std::string_view> lists, uint64_t source) {
  std::string name;
  uint64_t index = 0;
  for (const std::string_view list : lists) {
    const std::string_view word = pickWord(list, hashCombine(source, index++));
    if (word != "-") name += word;
  }
  if (name[0] >= 'a' && name[0] <= 'z') name[0] = static_cast<char>(name[0] - 'a' + 'A');
  return name;
}

std::string withArticle(const std::string& phrase) {
  // "One" is spoken with a w.
  const bool startsWithVowel = !phrase.starts_with("one") &&
                               std::string_view("aeiou").find(phrase[0]) != std::string_view::npos;
  return (startsWithVowel ? "an " : "a ") + phrase;
}

}  // namespace hatchery

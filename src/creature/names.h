#pragma once
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace hatchery {

// One of the words, which have spaces between them, chosen by `hash`.
[[nodiscard]] std::string_view pickWord(std::string_view words, uint64_t hash);

// One word from each list, run together and capitalised. A word of "-" adds nothing.
[[nodiscard]] std::string coinName(std::initializer_list<std::string_view> lists, uint64_t source);

// "an ancient wyvern" from "ancient wyvern".
[[nodiscard]] std::string withArticle(const std::string& phrase);

}  // namespace hatchery

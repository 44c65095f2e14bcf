#pragma once
#include <string_view>
#include <vector>

#include "genome/link.h"

namespace hatchery {

inline constexpr int kMostCards = 100'000;
inline constexpr size_t kMostNamesBytes = size_t{64} << 20;

// The lines of a names file that are not blank, each in NFC, with single spaces between its
// words and none round them. A failure's message is a phrase to follow the file's name.
[[nodiscard]] Result<std::vector<std::string>> readNames(std::string_view file,
                                                         const LinkContext& context);

// A name for a seed's file, less its ending, that is safe on any system. It depends on nothing but
// the seed. It is the seed itself, with _ for a space, where that can be read back; any other seed
// also gets ~ and eight digits of its hash.
[[nodiscard]] std::string fileStemOf(std::string_view seed);

}  // namespace hatchery

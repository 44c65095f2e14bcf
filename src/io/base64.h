#pragma once
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hatchery {

[[nodiscard]] std::string encodeBase64(std::span<const uint8_t> bytes);

// Passes over whatever is not one of its digits, such as padding and line breaks.
[[nodiscard]] std::vector<uint8_t> decodeBase64(std::string_view text);

}  // namespace hatchery

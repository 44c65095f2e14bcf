#pragma once
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Text in a PNG, which editors and optimisers keep more often than chunks of a private type.
namespace hatchery {

// Adds ASCII text ahead of the pixels of a PNG that encodePng gave. Long text is compressed.
void addPngText(std::vector<uint8_t>& png, std::string_view keyword, std::string_view text);

// The text under that keyword, in whichever of the three forms an editor has saved it. Empty if
// there is none, or if it is damaged. The file may be anything at all.
[[nodiscard]] std::string pngText(std::span<const uint8_t> file, std::string_view keyword);

// Whether every chunk is there, up to the last, and has the right checksum.
[[nodiscard]] bool isWholePng(std::span<const uint8_t> file);

}  // namespace hatchery

#pragma once
#include <string>
#include <string_view>

#include "base/image.h"

namespace hatchery {

// Of one character at scale 1, in pixels.
inline constexpr int kLetterWidth = 7;
inline constexpr int kLetterHeight = 14;

// Valid UTF-8 as at most `room` Latin-1 characters, which is all that the font has. Any other
// character is named, as in <U+7ADC>. Text that is too long loses its middle, since numbered seeds
// differ at their ends.
[[nodiscard]] std::u32string labelOf(std::string_view text, int room);

// Writes a label with its top left corner at (left, top), where it must fit.
void writeLabel(Image& image, std::u32string_view label, int left, int top, int scale,
                Rgba8 colour);

}  // namespace hatchery

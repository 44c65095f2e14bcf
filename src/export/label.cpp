#include "export/label.h"

#include <imgui.h>

#include "genome/text.h"

namespace hatchery {
namespace {

bool isInFont(unsigned character) {
  return (character >= 0x20 && character < 0x7F) || (character >= 0xA0 && character <= 0xFF);
}

// `bytes` is one character of valid UTF-8.
unsigned codePointOf(std::string_view bytes) {
  unsigned code = static_cast<uint8_t>(bytes[0]) & (0xFFU >> bytes.size());
  for (const char byte : bytes.substr(1)) code = code << 6 | (byte & 0x3F);
  return code;
}

// The font that Dear ImGui carries within it.
class Font {
 public:
  Font() : font_(atlas_.AddFontDefault()) { atlas_.GetTexDataAsAlpha8(&ink_, &width_, &height_); }

  // (x, y) is a pixel of the character's cell.
  [[nodiscard]] bool isInked(char32_t character, int x, int y) const {
    const ImFontGlyph& glyph = *font_->FindGlyph(static_cast<ImWchar>(character));
    const float across = static_cast<float>(x) + 0.5f;
    const float down = static_cast<float>(y) + 0.5f;
    if (across < glyph.X0 || across > glyph.X1 || down < glyph.Y0 || down > glyph.Y1) return false;
    const auto column = static_cast<int>(glyph.U0 * static_cast<float>(width_) + across - glyph.X0);
    const auto row = static_cast<int>(glyph.V0 * static_cast<float>(height_) + down - glyph.Y0);
    return ink_[row * width_ + column] > 127;
  }

 private:
  ImFontAtlas atlas_;
  const ImFont* font_;
  unsigned char* ink_ = nullptr;
  int width_ = 0;
  int height_ = 0;
};

}  // namespace

std::u32string labelOf(std::string_view text, int room) {
  std::u32string label;
  while (!text.empty()) {
    const std::string_view bytes = firstCharacters(text, 1);
    text.remove_prefix(bytes.size());
    const unsigned character = codePointOf(bytes);
    if (isInFont(character)) {
      label += static_cast<char32_t>(character);
      continue;
    }
    label += U"<U+";
    for (int shift = character > 0xFFFF ? 16 : 12; shift >= 0; shift -= 4) {
      label += U"0123456789ABCDEF"[character >> shift & 15];
    }
    label += U'>';
  }
  const auto most = static_cast<size_t>(room);
  if (label.size() <= most) return label;
  constexpr std::u32string_view kGap = U"..";
  if (most <= 2 * kGap.size()) return label.substr(label.size() - most);
  const size_t start = (most - kGap.size()) / 2;
  return label.replace(start, label.size() - most + kGap.size(), kGap);
}

void writeLabel(Image& image, std::u32string_view label, int left, int top, int scale,
                Rgba8 colour) {
  static const Font font;
  for (const char32_t character : label) {
    for (int y = 0; y < kLetterHeight * scale; ++y) {
      for (int x = 0; x < kLetterWidth * scale; ++x) {
        if (font.isInked(character, x / scale, y / scale)) image.at(left + x, top + y) = colour;
      }
    }
    left += kLetterWidth * scale;
  }
}

}  // namespace hatchery

#include "io/gif.h"

#include <algorithm>
#include <bit>
#include <string_view>

// The blocks are those of the GIF89a specification.
namespace hatchery {
namespace {

using namespace std::string_view_literals;

constexpr int kIndexBits = 8;
constexpr int kResetCode = 1 << kIndexBits;
constexpr int kEndCode = kResetCode + 1;
constexpr int kMostCodes = 4096;
constexpr size_t kMostBlockBytes = 255;

// LZW. Each code stands for an earlier code's run of pixels and one pixel more.
class Compressor {
 public:
  std::vector<uint8_t> compress(std::span<const uint8_t> indices) {
    put(kResetCode);
    int run = indices[0];
    for (const uint8_t index : indices.subspan(1)) {
      const uint32_t key = run << kIndexBits | index;
      uint32_t& entry = entryOf(key);
      if (entry != 0) {
        run = static_cast<int>(entry % kMostCodes);
        continue;
      }
      put(run);
      run = index;
      if (next_ == kMostCodes) {
        reset();
      } else {
        entry = key * kMostCodes + next_++;
      }
    }
    put(run);
    next_ = std::min(next_ + 1, kMostCodes);  // a decoder counts that run too
    put(kEndCode);
    if (held_ > 0) bytes_.push_back(static_cast<uint8_t>(bits_));
    return std::move(bytes_);
  }

 private:
  static constexpr int kTableBits = 14;

  // Holds the key and its code, or 0 if the key has none yet.
  uint32_t& entryOf(uint32_t key) {
    uint32_t slot = key * 0x9e3779b1 >> (32 - kTableBits);
    while (table_[slot] != 0 && table_[slot] / kMostCodes != key) slot = (slot + 1) % table_.size();
    return table_[slot];
  }

  void put(int code) {
    bits_ |= code << held_;
    held_ += std::bit_width(static_cast<unsigned>(next_ - 1));
    for (; held_ >= 8; held_ -= 8, bits_ >>= 8) bytes_.push_back(static_cast<uint8_t>(bits_));
  }

  void reset() {
    put(kResetCode);
    std::ranges::fill(table_, 0);
    next_ = kEndCode + 1;
  }

  std::vector<uint32_t> table_ = std::vector<uint32_t>(1 << kTableBits);
  int next_ = kEndCode + 1;
  uint32_t bits_ = 0;
  int held_ = 0;
  std::vector<uint8_t> bytes_;
};

void append(std::vector<uint8_t>& bytes, std::string_view more) {
  bytes.insert(bytes.end(), more.begin(), more.end());
}

}  // namespace

GifWriter::GifWriter(int width, int height, std::span<const Rgba8> palette, bool hasClearPixels)
    : width_(width), height_(height), hasClearPixels_(hasClearPixels) {
  constexpr uint8_t kHasFullPalette = 0xf7;
  append(bytes_, "GIF89a");
  putWord(width);
  putWord(height);
  bytes_.insert(bytes_.end(), {kHasFullPalette, kClear, 0});
  for (size_t index = 0; index <= kClear; ++index) {
    const Rgba8 colour = index < palette.size() ? palette[index] : Rgba8{};
    bytes_.insert(bytes_.end(), {colour.r, colour.g, colour.b});
  }
  append(bytes_, "\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"sv);  // loop for ever
}

void GifWriter::add(std::span<const uint8_t> frame, int hundredthsOfASecond) {
  constexpr uint8_t kUsesClear = 1;
  constexpr uint8_t kThenKeep = 1 << 2;
  constexpr uint8_t kThenErase = 2 << 2;
  append(bytes_, "\x21\xf9\x04");
  bytes_.push_back(kUsesClear | (hasClearPixels_ ? kThenErase : kThenKeep));
  putWord(hundredthsOfASecond);
  bytes_.insert(bytes_.end(), {kClear, 0, ','});
  for (const int word : {0, 0, width_, height_}) putWord(word);
  bytes_.push_back(0);  // no palette of its own

  std::vector<uint8_t> changes(frame.begin(), frame.end());
  for (size_t pixel = 0; pixel < shown_.size(); ++pixel) {
    if (frame[pixel] == shown_[pixel]) changes[pixel] = kClear;
  }
  putPixels(changes);
  if (!hasClearPixels_) shown_.assign(frame.begin(), frame.end());
}

std::vector<uint8_t> GifWriter::finish() {
  bytes_.push_back(';');
  return std::move(bytes_);
}

void GifWriter::putWord(int word) {
  bytes_.insert(bytes_.end(), {static_cast<uint8_t>(word), static_cast<uint8_t>(word >> 8)});
}

void GifWriter::putPixels(std::span<const uint8_t> indices) {
  const std::vector<uint8_t> codes = Compressor().compress(indices);
  bytes_.push_back(kIndexBits);
  for (std::span<const uint8_t> rest = codes; !rest.empty();) {
    const std::span<const uint8_t> block = rest.first(std::min(rest.size(), kMostBlockBytes));
    bytes_.push_back(static_cast<uint8_t>(block.size()));
    bytes_.insert(bytes_.end(), block.begin(), block.end());
    rest = rest.subspan(block.size());
  }
  bytes_.push_back(0);
}

}  // namespace hatchery

// The same picture at another size or in another colour type.
#include <algorithm>
#include <array>
#include <cstring>

#include "io/stored_png.h"

namespace hatchery {
namespace {

using Bytes = std::vector<uint8_t>;

// The grey of a tRNS or bKGD chunk as three channels.
Bytes tripled(std::span<const uint8_t> grey, int factor) {
  if (grey.size() != 2) return {};
  const int level = (grey[0] << 8 | grey[1]) * factor;
  const auto high = static_cast<uint8_t>(level >> 8);
  const auto low = static_cast<uint8_t>(level);
  return {high, low, high, low, high, low};
}

// Numbers RGBA values, packed with red highest, in the order in which they are met.
class EntryList {
 public:
  static constexpr int kMostEntries = 256;
  static constexpr uint32_t kOpaque = 0xff;

  EntryList() { slots_.fill(-1); }

  // -1 if the list is full.
  int indexOf(uint32_t value) {
    size_t slot = value * 0x9e3779b1 >> (32 - kSlotBits);
    for (; slots_[slot] >= 0; slot = (slot + 1) % slots_.size()) {
      if (values_[slots_[slot]] == value) return slots_[slot];
    }
    if (size() == kMostEntries) return -1;
    values_.push_back(value);
    return slots_[slot] = size() - 1;
  }

  [[nodiscard]] int size() const { return static_cast<int>(values_.size()); }

  [[nodiscard]] Bytes colours() const {
    Bytes data;
    for (const uint32_t value : values_) {
      for (const int shift : {24, 16, 8}) data.push_back(static_cast<uint8_t>(value >> shift));
    }
    return data;
  }

  [[nodiscard]] Bytes alphas() const {
    Bytes data(values_.begin(), values_.end());
    while (!data.empty() && data.back() == kOpaque) data.pop_back();
    return data;
  }

 private:
  static constexpr int kSlotBits = 11;
  std::array<int, 1 << kSlotBits> slots_{};
  std::vector<uint32_t> values_;
};

uint32_t packed(uint32_t red, uint32_t green, uint32_t blue, uint32_t alpha) {
  return red << 24 | green << 16 | blue << 8 | alpha;
}

// A byte for each pixel, or nothing if there are too many colours.
Bytes indicesOf(const PngLayout& layout, const uint8_t* pixel, EntryList& entries) {
  const int channels = layout.channels();
  Bytes indices(layout.pixels());
  for (uint8_t& index : indices) {
    const int found = entries.indexOf(
        packed(pixel[0], pixel[1], pixel[2], channels == 4 ? pixel[3] : EntryList::kOpaque));
    if (found < 0) return {};
    index = static_cast<uint8_t>(found);
    pixel += channels;
  }
  return indices;
}

Bytes squeezed(const Bytes& indices, const PngLayout& layout) {
  const int depth = layout.depth;
  Bytes made(layout.bytes());
  size_t bit = 0;
  for (const uint8_t index : indices) {
    made[bit / 8] |= index << (8 - depth - bit % 8);
    bit += depth;
  }
  return made;
}

}  // namespace

std::optional<StoredPng> StoredPng::indexed() const {
  if (layout_.channels() < 3 || layout_.depth != 8) return {};
  if (!chunk("tRNS").empty() || !chunk("PLTE").empty()) return {};
  EntryList entries;
  const Bytes indices = indicesOf(layout_, samples(), entries);
  if (indices.empty()) return {};
  Bytes backgroundIndex;
  if (const auto background = chunk("bKGD"); background.size() == 6) {
    const int index =
        entries.indexOf(packed(background[1], background[3], background[5], EntryList::kOpaque));
    if (index < 0) return {};
    backgroundIndex.push_back(static_cast<uint8_t>(index));
  }
  PngLayout layout{layout_.width, layout_.height, PngColour::Indexed, 1};
  while (entries.size() > 1 << layout.depth) layout.depth *= 2;

  StoredPng result = *this;
  result.setSamples(layout, squeezed(indices, layout));
  const auto bits = chunk("sBIT");
  if (bits.size() > 3) result.replaceChunk("sBIT", {bits.begin(), bits.begin() + 3});
  result.replaceChunk("bKGD", {});
  for (const Chunk& added : {Chunk{"PLTE", entries.colours()}, Chunk{"tRNS", entries.alphas()},
                             Chunk{"bKGD", backgroundIndex}}) {
    if (added.data.empty()) continue;
    result.chunks_.insert(std::ranges::find(result.chunks_, "IDAT", &Chunk::type), added);
  }
  return result;
}

StoredPng StoredPng::resized(int width, int height) const {
  PngLayout layout = layout_;
  layout.width = width;
  layout.height = height;
  const int bits = layout.pixelBits();
  const auto nearest = [](int at, int count, int from) {
    return (2 * at + 1) * from / (2 * count);
  };
  Bytes made(layout.bytes());
  size_t to = 0;
  for (int y = 0; y < height; ++y) {
    const size_t row = static_cast<size_t>(nearest(y, height, layout_.height)) * layout_.width;
    for (int x = 0; x < width; ++x, ++to) {
      const size_t from = row + nearest(x, width, layout_.width);
      if (bits >= 8) {
        std::memcpy(&made[to * (bits / 8)], samples() + from * (bits / 8), bits / 8);
      } else {
        made[to * bits / 8] |= sample(from) << (8 - bits - to * bits % 8);
      }
    }
  }
  StoredPng result = *this;
  result.setSamples(layout, std::move(made));
  return result;
}

StoredPng StoredPng::widenedToRgb() const {
  PngLayout layout = layout_;
  layout.colour = layout_.hasAlpha() ? PngColour::Rgba : PngColour::Rgb;
  layout.depth = std::max(layout_.depth, 8);
  const int factor = layout_.step() / layout.step();
  const int greyChannels = layout_.channels();
  const int channels = layout.channels();
  Bytes made;
  made.reserve(layout.bytes());
  for (size_t pixel = 0; pixel < layout.pixels(); ++pixel) {
    for (int channel = 0; channel < channels; ++channel) {
      const int level = sample(pixel * greyChannels + channel / 3) * factor;
      if (layout.depth == 16) made.push_back(static_cast<uint8_t>(level >> 8));
      made.push_back(static_cast<uint8_t>(level));
    }
  }
  StoredPng result = *this;
  result.setSamples(layout, std::move(made));
  result.replaceChunk("tRNS", colourKey() ? tripled(chunk("tRNS"), factor) : Bytes());
  result.replaceChunk("bKGD", tripled(chunk("bKGD"), factor));
  // Neither a grey profile nor a count of the grey's bits can describe RGB.
  result.replaceChunk("iCCP", {});
  result.replaceChunk("sBIT", {});
  return result;
}

}  // namespace hatchery

#include "sprite/sprite.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace hatchery {
namespace {

using Bytes = std::vector<uint8_t>;

constexpr int kLargestScaledSide = 4096;  // pixels
constexpr uint64_t kNoColour = ~uint64_t{0};

// One pixel of an RGB or RGBA file.
template <int SampleBytes, int Channels>
struct TruePixel {
  std::array<uint8_t, size_t{SampleBytes} * Channels> bytes;

  [[nodiscard]] uint16_t channel(int index) const {
    return bytes[index * SampleBytes] << 8 | bytes[(index + 1) * SampleBytes - 1];
  }
  [[nodiscard]] Rgb16 colour() const { return {channel(0), channel(1), channel(2)}; }
  [[nodiscard]] bool isClear() const { return Channels == 4 && channel(Channels - 1) == 0; }
  [[nodiscard]] bool operator==(const TruePixel& other) const {
    return std::memcmp(bytes.data(), other.bytes.data(), bytes.size()) == 0;
  }

  void setColour(Rgb16 colour) {
    const std::array words{colour.r, colour.g, colour.b};
    for (int byte = 0; byte < 3 * SampleBytes; ++byte) {
      bytes[byte] =
          static_cast<uint8_t>(words[byte / SampleBytes] >> (byte % SampleBytes == 0 ? 8 : 0));
    }
  }
};

// Calls `visit(pixel, first, count)` for each run of equal pixels; sprites are mostly runs.
template <class Pixel, class Visit>
void forEachRunOf(const StoredPng& sprite, Visit visit) {
  const auto* pixels = reinterpret_cast<const Pixel*>(sprite.samples());
  const size_t count = sprite.layout().pixels();
  for (size_t first = 0, end = 0; first < count; first = end) {
    while (end < count && pixels[end] == pixels[first]) ++end;
    visit(pixels[first], first, end - first);
  }
}

template <class Visit>
void forEachRun(const StoredPng& sprite, Visit visit) {
  const bool isDeep = sprite.layout().depth == 16;
  if (sprite.layout().hasAlpha()) {
    return isDeep ? forEachRunOf<TruePixel<2, 4>>(sprite, visit)
                  : forEachRunOf<TruePixel<1, 4>>(sprite, visit);
  }
  return isDeep ? forEachRunOf<TruePixel<2, 3>>(sprite, visit)
                : forEachRunOf<TruePixel<1, 3>>(sprite, visit);
}

// How many visible pixels have each index or level of grey.
std::vector<uint64_t> countLevels(const StoredPng& sprite) {
  const PngLayout& layout = sprite.layout();
  const bool hasAlpha = layout.hasAlpha();
  std::vector<uint64_t> counts(size_t{1} << layout.depth);
  for (size_t pixel = 0; pixel < layout.pixels(); ++pixel) {
    if (!hasAlpha) {
      ++counts[sprite.sample(pixel)];
    } else if (sprite.sample(2 * pixel + 1) != 0) {
      ++counts[sprite.sample(2 * pixel)];
    }
  }
  return counts;
}

Rgb16 entryAt(std::span<const uint8_t> entries, size_t index) {
  const auto entry = entries.subspan(3 * index);
  return Rgb16::ofLevels(entry[0], entry[1], entry[2], Rgb16::kByteStep);
}

bool isClearEntry(const StoredPng& sprite, size_t index) {
  const std::span<const uint8_t> alphas = sprite.chunk("tRNS");
  return index < alphas.size() && alphas[index] == 0;
}

void recolourEntries(StoredPng& sprite, const Recolouring& recolouring) {
  const std::span<const uint8_t> entries = sprite.chunk("PLTE");
  Bytes made;
  for (size_t index = 0; index < entries.size() / 3; ++index) {
    Rgb16 colour = entryAt(entries, index);
    if (!isClearEntry(sprite, index)) colour = recolouring(colour);
    for (const int word : {colour.r, colour.g, colour.b}) made.push_back(word >> 8);
  }
  sprite.replaceChunk("PLTE", std::move(made));
}

// Colour under alpha 0 turns with the rest, since texture filtering lets it bleed into the edges.
void recolourPixels(StoredPng& sprite, const Recolouring& recolouring) {
  constexpr int kMostMemoBits = 20;
  struct Memo {
    uint64_t from = kNoColour;
    Rgb16 to;
  };
  const int memoBits = std::min<int>(std::bit_width(sprite.layout().pixels()), kMostMemoBits);
  std::vector<Memo> memos(size_t{1} << memoBits);
  const std::optional<Rgb16> key = sprite.colourKey();
  Bytes made(sprite.layout().bytes());
  forEachRun(sprite, [&]<class Pixel>(Pixel pixel, size_t first, size_t count) {
    const Rgb16 colour = pixel.colour();
    Memo& memo = memos[colour.slot(memoBits)];
    if (memo.from != colour.bits())
      memo = {colour.bits(), colour == key ? colour : recolouring(colour)};
    pixel.setColour(memo.to);
    std::fill_n(reinterpret_cast<Pixel*>(made.data()) + first, count, pixel);
  });
  sprite.setSamples(sprite.layout(), std::move(made));
}

// Indices make pixel art several times smaller. Only where the palette is much of the file can it
// cost more than it saves.
Bytes writeSmallest(const StoredPng& sprite) {
  const std::optional<StoredPng> indexed = sprite.indexed();
  if (!indexed) return sprite.write();
  Bytes file = indexed->write();
  if (4 * indexed->chunk("PLTE").size() < file.size()) return file;
  Bytes plain = sprite.write();
  return std::move(plain.size() <= file.size() ? plain : file);
}

bool isAnimated(const StoredPng& sprite) { return !sprite.chunk("acTL").empty(); }

}  // namespace

Result<StoredPng> readSprite(std::span<const uint8_t> bytes) {
  Result<StoredPng> sprite = StoredPng::read(bytes);
  if (sprite && isAnimated(*sprite)) {
    return Failure{"is an animated PNG; save its frames as a sheet or as separate files"};
  }
  return sprite;
}

void PaletteSurvey::add(const StoredPng& sprite) {
  const PngLayout& layout = sprite.layout();
  if (layout.colour == PngColour::Indexed) return addIndexed(sprite);
  const std::optional<Rgb16> key = sprite.colourKey();
  if (key) addKey(*key);
  if (!layout.isGrey()) {
    return forEachRun(sprite, [&](auto pixel, size_t /*first*/, size_t count) {
      if (!pixel.isClear() && pixel.colour() != key) tally_.add(pixel.colour(), count);
    });
  }
  const std::vector<uint64_t> counts = countLevels(sprite);
  for (int level = 0; level < std::ssize(counts); ++level) {
    const Rgb16 grey = Rgb16::ofLevels(level, level, level, layout.step());
    if (counts[level] > 0 && grey != key) tally_.add(grey, counts[level]);
  }
}

// Engines that ignore alpha take a clear entry's colour as the key.
void PaletteSurvey::addIndexed(const StoredPng& sprite) {
  const std::span<const uint8_t> entries = sprite.chunk("PLTE");
  const std::vector<uint64_t> counts = countLevels(sprite);
  for (size_t index = 0; index < std::min(entries.size() / 3, counts.size()); ++index) {
    if (isClearEntry(sprite, index)) {
      addKey(entryAt(entries, index));
    } else if (counts[index] > 0) {
      tally_.add(entryAt(entries, index), counts[index]);
    }
  }
}

void PaletteSurvey::addKey(Rgb16 key) {
  if (std::ranges::count(keys_, key) == 0) keys_.push_back(key);
}

std::optional<Failure> checkScale(const PngLayout& layout, int scale) {
  const int side = std::max(layout.width, layout.height) * scale;
  if (scale == 1 || side <= kLargestScaledSide) return {};
  return Failure{"would be " + std::to_string(side) + " px at that scale, over the limit of " +
                 std::to_string(kLargestScaledSide) + " px a side"};
}

const Recolouring& SpriteVariant::recolouring(int step) {
  return byStep_.try_emplace(step, palette_, job_.recipe, step).first->second;
}

Result<std::vector<uint8_t>> SpriteVariant::of(const StoredPng& sprite) {
  if (auto failure = checkScale(sprite.layout(), job_.scale)) return *failure;
  StoredPng made = sprite.layout().isGrey() && job_.recipe.tints ? sprite.widenedToRgb() : sprite;
  const PngLayout layout = made.layout();
  if (layout.colour == PngColour::Indexed) {
    recolourEntries(made, recolouring(Rgb16::kByteStep));
  } else if (!layout.isGrey()) {
    recolourPixels(made, recolouring(layout.step()));
  }
  if (job_.scale > 1) made = made.resized(layout.width * job_.scale, layout.height * job_.scale);
  return job_.keepsType ? made.write() : writeSmallest(made);
}

}  // namespace hatchery

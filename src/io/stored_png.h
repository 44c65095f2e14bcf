#pragma once
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "base/rgb16.h"

namespace hatchery {

// The numbers are the format's own.
enum class PngColour : uint8_t { Grey = 0, Rgb = 2, Indexed = 3, GreyAlpha = 4, Rgba = 6 };

struct PngLayout {
  int width = 0;
  int height = 0;
  PngColour colour = PngColour::Rgba;
  int depth = 8;  // bits in a sample

  [[nodiscard]] int channels() const;
  [[nodiscard]] int pixelBits() const { return channels() * depth; }
  [[nodiscard]] size_t pixels() const { return static_cast<size_t>(width) * height; }
  [[nodiscard]] size_t bytes() const {
    return static_cast<size_t>((uint64_t{pixels()} * pixelBits() + 7) / 8);
  }
  [[nodiscard]] bool isGrey() const {
    return colour == PngColour::Grey || colour == PngColour::GreyAlpha;
  }
  [[nodiscard]] bool hasAlpha() const {
    return colour == PngColour::GreyAlpha || colour == PngColour::Rgba;
  }
  // What a sample is multiplied by to reach 16 bits.
  [[nodiscard]] int step() const { return Rgb16::kFull / ((1 << depth) - 1); }
};

// A PNG with its samples and chunks as the file has them, so that an edit loses nothing else.
class StoredPng {
 public:
  // A failure's message is a phrase to follow the file's name. Damaged optional chunks are left
  // out, and so are unknown ones that the format says an editor must not copy.
  static Result<StoredPng> read(std::span<const uint8_t> bytes);
  [[nodiscard]] std::vector<uint8_t> write() const;

  [[nodiscard]] const PngLayout& layout() const { return layout_; }
  // Not interlaced, most significant bits first, and with no padding at the ends of rows.
  [[nodiscard]] const uint8_t* samples() const { return samples_.get(); }
  [[nodiscard]] int sample(size_t index) const;
  void setSamples(const PngLayout& layout, std::vector<uint8_t> samples);

  // The colour that stands for "clear" in a grey or RGB file.
  [[nodiscard]] std::optional<Rgb16> colourKey() const;

  // The data of the first chunk of that type; empty if there is none.
  [[nodiscard]] std::span<const uint8_t> chunk(std::string_view type) const;
  // Replaces that data. Empty data removes the chunk.
  void replaceChunk(std::string_view type, std::vector<uint8_t> data);

  // Every pixel is a copy of the nearest one.
  [[nodiscard]] StoredPng resized(int width, int height) const;
  // A grey file as RGB of at least 8 bits, with the same look.
  [[nodiscard]] StoredPng widenedToRgb() const;
  // The same pixels as indices, if the file is 8-bit RGB or RGBA with few enough colours and has
  // neither a key nor a suggested palette.
  [[nodiscard]] std::optional<StoredPng> indexed() const;

 private:
  struct Chunk {
    std::string type;
    std::vector<uint8_t> data;
  };

  static std::vector<Chunk> chunksOf(std::span<const uint8_t> file);

  PngLayout layout_;
  std::shared_ptr<const uint8_t> samples_;
  std::vector<Chunk> chunks_;  // with all pixel data in one IDAT
  bool isCompressed_ = true;   // IHDR and IDAT still hold the samples
};

}  // namespace hatchery

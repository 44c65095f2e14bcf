#include "io/stored_png.h"

#include <libdeflate.h>

#include <algorithm>
#include <array>

#include "io/png_codec.h"

namespace hatchery {
namespace {

using Bytes = std::vector<uint8_t>;

constexpr std::array<uint8_t, 8> kSignature{0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
constexpr size_t kLengthBytes = 4;

// These are not marked safe to copy, but stay true when colours change.
constexpr std::string_view kUnderstoodChunks =
    "tRNS gAMA cHRM sRGB iCCP cICP mDCV cLLI sBIT bKGD hIST sPLT tIME acTL fcTL fdAT";

bool isWorthKeeping(const uint8_t* chunk, std::string_view type) {
  if (lodepng_chunk_ancillary(chunk) == 0) return true;
  const bool staysTrue = lodepng_chunk_safetocopy(chunk) != 0 ||
                         kUnderstoodChunks.find(type) != std::string_view::npos;
  return staysTrue && lodepng_chunk_check_crc(chunk) == 0;
}

void appendWord(Bytes& bytes, size_t word) {
  for (int shift = 24; shift >= 0; shift -= 8) bytes.push_back(static_cast<uint8_t>(word >> shift));
}

void appendChunk(Bytes& file, std::string_view type, std::span<const uint8_t> data) {
  appendWord(file, data.size());
  const size_t start = file.size();
  file.insert(file.end(), type.begin(), type.end());
  file.insert(file.end(), data.begin(), data.end());
  appendWord(file, libdeflate_crc32(0, &file[start], file.size() - start));
}

// A whole PNG, of which only the IDAT is wanted. Indices compress just as greys do.
Bytes encode(const PngLayout& layout, const uint8_t* samples, LodePNGFilterStrategy filter) {
  PngCodec codec;
  codec.width = layout.width;
  codec.height = layout.height;
  codec.encoder.auto_convert = 0;
  codec.encoder.filter_strategy = filter;
  codec.info_raw.colortype =
      layout.colour == PngColour::Indexed ? LCT_GREY : static_cast<LodePNGColorType>(layout.colour);
  codec.info_raw.bitdepth = layout.depth;
  codec.info_png.color = codec.info_raw;
  Bytes file = codec.encode(samples);
  // Very repetitive indices gain the most from a longer search, and pay the least for it.
  constexpr size_t kRepetitive = 30;
  if (layout.pixelBits() > 8 || file.size() * kRepetitive > layout.bytes()) return file;
  codec.compressionLevel = 8;
  return codec.encode(samples);
}

// Flat pixel art compresses best unfiltered and painted art filtered, often by half, so both are
// tried: on all of a small picture, and on a few bands of a large one.
Bytes encodeWithBestFilter(const PngLayout& layout, const uint8_t* samples) {
  constexpr int kBands = 8;
  constexpr int kBandRows = 16;
  if (layout.colour == PngColour::Indexed || layout.depth < 8) {
    return encode(layout, samples, LFS_ZERO);
  }
  if (layout.height <= 2 * kBands * kBandRows) {
    Bytes plain = encode(layout, samples, LFS_ZERO);
    Bytes filtered = encode(layout, samples, LFS_MINSUM);
    return std::move(plain.size() <= filtered.size() ? plain : filtered);
  }
  const size_t rowBytes = layout.bytes() / layout.height;
  Bytes bands;
  for (int band = 0; band < kBands; ++band) {
    // Squared, so that the bands do not all meet the same row of a sheet's cells.
    const int row = (layout.height - kBandRows) * band / kBands + band * band % kBandRows;
    bands.insert(bands.end(), samples + row * rowBytes, samples + (row + kBandRows) * rowBytes);
  }
  PngLayout trial = layout;
  trial.height = kBands * kBandRows;
  const bool isFlat = encode(trial, bands.data(), LFS_ZERO).size() <=
                      encode(trial, bands.data(), LFS_MINSUM).size();
  return encode(layout, samples, isFlat ? LFS_ZERO : LFS_MINSUM);
}

Bytes headerOf(const PngLayout& layout) {
  Bytes header;
  appendWord(header, layout.width);
  appendWord(header, layout.height);
  header.insert(header.end(),
                {static_cast<uint8_t>(layout.depth), static_cast<uint8_t>(layout.colour), 0, 0, 0});
  return header;
}

int wordAt(std::span<const uint8_t> data, size_t index) {
  return data[2 * index] << 8 | data[2 * index + 1];
}

}  // namespace

int PngLayout::channels() const {
  const bool hasThree = colour == PngColour::Rgb || colour == PngColour::Rgba;
  return (hasThree ? 3 : 1) + (hasAlpha() ? 1 : 0);
}

// The decoder has walked these chunks already, so their lengths are sound.
std::vector<StoredPng::Chunk> StoredPng::chunksOf(std::span<const uint8_t> file) {
  std::vector<Chunk> chunks;
  std::optional<size_t> pixelChunk;
  const uint8_t* chunk = &file[kSignature.size()];
  for (; chunks.empty() || chunks.back().type != "IEND";
       chunk = lodepng_chunk_next_const(chunk, file.data() + file.size())) {
    const std::string_view type(reinterpret_cast<const char*>(chunk + kLengthBytes), 4);
    if (!isWorthKeeping(chunk, type)) continue;
    const bool holdsPixels = type == "IDAT";
    if (!holdsPixels || !pixelChunk) chunks.push_back({std::string(type), {}});
    if (holdsPixels && !pixelChunk) pixelChunk = chunks.size() - 1;
    Bytes& data = (holdsPixels ? chunks[*pixelChunk] : chunks.back()).data;
    const uint8_t* start = lodepng_chunk_data_const(chunk);
    data.insert(data.end(), start, start + lodepng_chunk_length(chunk));
  }
  return chunks;
}

Result<StoredPng> StoredPng::read(std::span<const uint8_t> bytes) {
  PngCodec codec;
  codec.decoder.color_convert = 0;
  const auto samples = codec.decode(bytes);
  if (!samples) return samples.failure();
  StoredPng png;
  png.layout_ = {static_cast<int>(codec.width), static_cast<int>(codec.height),
                 static_cast<PngColour>(codec.info_png.color.colortype),
                 static_cast<int>(codec.info_png.color.bitdepth)};
  png.samples_ = *samples;
  png.chunks_ = chunksOf(bytes);
  return png;
}

std::vector<uint8_t> StoredPng::write() const {
  Bytes file(kSignature.begin(), kSignature.end());
  for (const auto& [type, data] : chunks_) {
    if (isCompressed_ || (type != "IHDR" && type != "IDAT")) {
      appendChunk(file, type, data);
    } else if (type == "IHDR") {
      appendChunk(file, type, headerOf(layout_));
    } else {
      const Bytes encoded = encodeWithBestFilter(layout_, samples());
      const uint8_t* pixels =
          lodepng_chunk_find_const(encoded.data(), encoded.data() + encoded.size(), "IDAT");
      file.insert(file.end(), pixels,
                  lodepng_chunk_next_const(pixels, encoded.data() + encoded.size()));
    }
  }
  return file;
}

int StoredPng::sample(size_t index) const {
  const int depth = layout_.depth;
  if (depth == 8) return samples()[index];
  if (depth == 16) return samples()[2 * index] << 8 | samples()[2 * index + 1];
  const size_t bit = index * depth;
  return samples()[bit / 8] >> (8 - depth - bit % 8) & ((1 << depth) - 1);
}

void StoredPng::setSamples(const PngLayout& layout, std::vector<uint8_t> samples) {
  const auto owner = std::make_shared<const Bytes>(std::move(samples));
  layout_ = layout;
  samples_ = {owner, owner->data()};
  isCompressed_ = false;
}

std::optional<Rgb16> StoredPng::colourKey() const {
  const std::span<const uint8_t> key = chunk("tRNS");
  if (layout_.colour == PngColour::Indexed || std::ssize(key) != 2 * layout_.channels()) return {};
  const auto level = [&](size_t channel) { return wordAt(key, layout_.isGrey() ? 0 : channel); };
  // A key past the depth matches no pixel.
  if ((level(0) | level(1) | level(2)) >> layout_.depth != 0) return {};
  return Rgb16::ofLevels(level(0), level(1), level(2), layout_.step());
}

std::span<const uint8_t> StoredPng::chunk(std::string_view type) const {
  const auto found = std::ranges::find(chunks_, type, &Chunk::type);
  return found == chunks_.end() ? std::span<const uint8_t>() : found->data;
}

void StoredPng::replaceChunk(std::string_view type, std::vector<uint8_t> data) {
  const auto found = std::ranges::find(chunks_, type, &Chunk::type);
  if (found == chunks_.end()) return;
  found->data = std::move(data);
  if (found->data.empty()) chunks_.erase(found);
}

}  // namespace hatchery

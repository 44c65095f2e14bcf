#include "io/png_codec.h"

#include <libdeflate.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "io/png.h"

// LodePNG calls this by name.
unsigned lodepng_crc32(const unsigned char* bytes, size_t size) {
  return libdeflate_crc32(0, bytes, size);
}

namespace hatchery {
namespace {

constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1a\n";
constexpr std::string_view kJpegSignature = "\xff\xd8\xff";
constexpr uint64_t kMostInflation = 1032;  // the best ratio that deflate can reach

unsigned compress(uint8_t** out, size_t* outSize, const uint8_t* in, size_t inSize,
                  const LodePNGCompressSettings* settings) {
  libdeflate_compressor* compressor =
      libdeflate_alloc_compressor(*static_cast<const int*>(settings->custom_context));
  const size_t room = libdeflate_zlib_compress_bound(compressor, inSize);
  *out = static_cast<uint8_t*>(std::malloc(room));
  *outSize = *out ? libdeflate_zlib_compress(compressor, in, inSize, *out, room) : 0;
  libdeflate_free_compressor(compressor);
  return *outSize == 0 ? 1 : 0;
}

// Takes no more memory than the header calls for, nor than data of this size could fill.
unsigned decompress(uint8_t** out, size_t* outSize, const uint8_t* in, size_t inSize,
                    const LodePNGDecompressSettings* settings) {
  const auto room =
      static_cast<size_t>(std::min<uint64_t>(settings->max_output_size, inSize * kMostInflation));
  *out = static_cast<uint8_t*>(std::malloc(room));
  if (!*out) return 1;
  libdeflate_decompressor* decompressor = libdeflate_alloc_decompressor();
  const libdeflate_result result =
      libdeflate_zlib_decompress(decompressor, in, inSize, *out, room, outSize);
  libdeflate_free_decompressor(decompressor);
  return result == LIBDEFLATE_SUCCESS ? 0 : 1;
}

bool startsWith(std::span<const uint8_t> bytes, std::string_view signature) {
  return bytes.size() >= signature.size() &&
         std::memcmp(bytes.data(), signature.data(), signature.size()) == 0;
}

Failure damaged(unsigned error) {
  constexpr unsigned kOwnZlibFailed = 110;
  return {std::string("is a damaged PNG: ") +
          (error == kOwnZlibFailed ? "its pixels do not decompress" : lodepng_error_text(error))};
}

// Each row has a filter byte and may end in part of one; interlacing makes up to twice the rows.
size_t mostFilteredBytes(unsigned width, unsigned height, const LodePNGColorMode& colour) {
  return lodepng_get_raw_size(width, height, &colour) + 4 * (size_t{height} + 8);
}

}  // namespace

std::optional<Failure> checkPngContainer(std::span<const uint8_t> bytes) {
  if (bytes.empty()) return Failure{"is empty"};
  if (auto failure = checkPngBytes(static_cast<double>(bytes.size()))) return failure;
  if (startsWith(bytes, kJpegSignature)) return Failure{"is a JPEG, not a PNG"};
  if (!startsWith(bytes, kPngSignature)) return Failure{"is not a PNG"};
  if (!lodepng_chunk_find_const(bytes.data(), bytes.data() + bytes.size(), "IEND")) {
    return Failure{"is a truncated PNG"};
  }
  return std::nullopt;
}

PngCodec::PngCodec() : LodePNGState{} {
  lodepng_state_init(this);
  encoder.zlibsettings.custom_zlib = compress;
  encoder.zlibsettings.custom_context = &compressionLevel;
  decoder.zlibsettings.custom_zlib = decompress;
}

PngCodec::~PngCodec() { lodepng_state_cleanup(this); }

Result<std::shared_ptr<const uint8_t>> PngCodec::decode(std::span<const uint8_t> bytes) {
  if (std::optional<Failure> failure = checkPngContainer(bytes)) return *failure;
  if (lodepng_inspect(&width, &height, this, bytes.data(), bytes.size()) != 0)
    return damaged(error);
  if (width > kMaxPngSide || height > kMaxPngSide) {
    return Failure{"is " + std::to_string(width) + " x " + std::to_string(height) +
                   " px, over the limit of " + std::to_string(kMaxPngSide) + " px a side"};
  }
  decoder.zlibsettings.max_output_size = mostFilteredBytes(width, height, info_png.color);
  uint8_t* samples = nullptr;
  const unsigned fault =
      lodepng_decode(&samples, &width, &height, this, bytes.data(), bytes.size());
  std::shared_ptr<const uint8_t> owner(samples, std::free);  // LodePNG takes from malloc
  if (fault != 0) return damaged(fault);
  return owner;
}

std::vector<uint8_t> PngCodec::encode(const uint8_t* samples) {
  uint8_t* bytes = nullptr;
  size_t size = 0;
  const unsigned fault = lodepng_encode(&bytes, &size, samples, width, height, this);
  const std::unique_ptr<uint8_t, decltype(&std::free)> owner(bytes, std::free);
  if (fault != 0) std::abort();  // out of memory, like any other allocation
  return {bytes, bytes + size};
}

}  // namespace hatchery

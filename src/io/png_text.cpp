#include "io/png_text.h"

#include <libdeflate.h>

#include <optional>

// The chunks are those of the PNG specification, sections 5.3 and 11.3.3.
namespace hatchery {
namespace {

constexpr size_t kSignatureBytes = 8;
constexpr size_t kFrameBytes = 12;  // a chunk's length, type and checksum
constexpr size_t kHeaderEnd = kSignatureBytes + kFrameBytes + 13;
constexpr size_t kMostPlainText = 8192;  // so that any link can be found with grep
constexpr size_t kMostText = size_t{4} << 20;

uint32_t wordAt(std::span<const uint8_t> bytes, size_t at) {
  uint32_t word = 0;
  for (const uint8_t byte : bytes.subspan(at, 4)) word = word << 8 | byte;
  return word;
}

std::string bytesOf(uint32_t word) {
  return {static_cast<char>(word >> 24), static_cast<char>(word >> 16),
          static_cast<char>(word >> 8), static_cast<char>(word)};
}

uint32_t checksumOf(std::string_view bytes) {
  return libdeflate_crc32(0, bytes.data(), bytes.size());
}

struct Chunk {
  std::string_view type;
  std::string_view data;
  uint32_t checksum = 0;

  [[nodiscard]] bool isSound() const {
    return checksum == checksumOf({type.data(), type.size() + data.size()});
  }
};

// Moves `at` on past it.
std::optional<Chunk> nextChunk(std::span<const uint8_t> file, size_t& at) {
  if (at + kFrameBytes > file.size()) return {};
  const size_t size = wordAt(file, at);
  if (size > file.size() - at - kFrameBytes) return {};
  const auto* type = reinterpret_cast<const char*>(&file[at + 4]);
  at += kFrameBytes + size;
  return Chunk{{type, 4}, {type + 4, size}, wordAt(file, at - 4)};
}

std::string deflated(std::string_view text) {
  libdeflate_compressor* compressor = libdeflate_alloc_compressor(6);
  std::string bytes(libdeflate_zlib_compress_bound(compressor, text.size()), 0);
  bytes.resize(
      libdeflate_zlib_compress(compressor, text.data(), text.size(), bytes.data(), bytes.size()));
  libdeflate_free_compressor(compressor);
  return bytes;
}

std::string inflated(std::string_view bytes) {
  libdeflate_decompressor* decompressor = libdeflate_alloc_decompressor();
  std::string text(kMostText, 0);
  size_t size = 0;
  const libdeflate_result result = libdeflate_zlib_decompress(
      decompressor, bytes.data(), bytes.size(), text.data(), text.size(), &size);
  libdeflate_free_decompressor(decompressor);
  text.resize(result == LIBDEFLATE_SUCCESS ? size : 0);
  return text;
}

std::string_view afterZero(std::string_view data) {
  const size_t zero = data.find('\0');
  return zero == std::string_view::npos ? std::string_view() : data.substr(zero + 1);
}

std::string textOf(const Chunk& chunk) {
  const std::string_view rest = afterZero(chunk.data);
  if (chunk.type == "tEXt") return std::string(rest);
  if (rest.size() < 2) return {};
  if (chunk.type == "zTXt") return inflated(rest.substr(1));
  const std::string_view text = afterZero(afterZero(rest.substr(2)));  // language and translation
  return rest[0] == 0 ? std::string(text) : inflated(text);
}

}  // namespace

void addPngText(std::vector<uint8_t>& png, std::string_view keyword, std::string_view text) {
  const bool isPlain = text.size() <= kMostPlainText;
  std::string body = isPlain ? "tEXt" : "zTXt";
  body.append(keyword).append(isPlain ? 1 : 2, '\0');
  body += isPlain ? std::string(text) : deflated(text);
  const std::string chunk =
      bytesOf(static_cast<uint32_t>(body.size() - 4)) + body + bytesOf(checksumOf(body));
  png.insert(png.begin() + kHeaderEnd, chunk.begin(), chunk.end());
}

std::string pngText(std::span<const uint8_t> file, std::string_view keyword) {
  size_t at = kSignatureBytes;
  while (const std::optional<Chunk> chunk = nextChunk(file, at)) {
    const bool isText = chunk->type == "tEXt" || chunk->type == "zTXt" || chunk->type == "iTXt";
    if (isText && chunk->data.substr(0, chunk->data.find('\0')) == keyword && chunk->isSound()) {
      return textOf(*chunk);
    }
  }
  return {};
}

bool isWholePng(std::span<const uint8_t> file) {
  size_t at = kSignatureBytes;
  while (const std::optional<Chunk> chunk = nextChunk(file, at)) {
    if (!chunk->isSound()) return false;
    if (chunk->type == "IEND") return true;
  }
  return false;
}

}  // namespace hatchery

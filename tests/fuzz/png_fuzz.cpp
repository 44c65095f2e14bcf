// Any bytes are refused or read, and a sprite that is read can be recoloured and read again.
#include <fuzzer/FuzzedDataProvider.h>
#include <libdeflate.h>

#include <cstdlib>

#include "io/png.h"
#include "sprite/sprite.h"

using namespace hatchery;

namespace {

using Bytes = std::vector<uint8_t>;

void appendWord(Bytes& bytes, size_t word) {
  for (const int shift : {24, 16, 8, 0}) bytes.push_back(static_cast<uint8_t>(word >> shift));
}

void appendChunk(Bytes& file, std::string_view type, const Bytes& content) {
  appendWord(file, content.size());
  const size_t start = file.size();
  file.insert(file.end(), type.begin(), type.end());
  file.insert(file.end(), content.begin(), content.end());
  appendWord(file, libdeflate_crc32(0, &file[start], file.size() - start));
}

Bytes deflated(const Bytes& plain) {
  static libdeflate_compressor* const compressor = libdeflate_alloc_compressor(0);
  Bytes packed(libdeflate_zlib_compress_bound(compressor, plain.size()));
  packed.resize(libdeflate_zlib_compress(compressor, plain.data(), plain.size(), packed.data(),
                                         packed.size()));
  return packed;
}

// Mutation never gets a checksum right, so the input is also wrapped in a file that has them.
Bytes wellWrapped(FuzzedDataProvider& input) {
  constexpr int kLargestSide = 12;
  Bytes file{0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
  Bytes header;
  appendWord(header, input.ConsumeIntegralInRange(1, kLargestSide));
  appendWord(header, input.ConsumeIntegralInRange(1, kLargestSide));
  header.push_back(input.PickValueInArray<uint8_t>({1, 2, 4, 8, 16}));
  header.push_back(input.PickValueInArray<uint8_t>({0, 2, 3, 4, 6}));
  header.insert(header.end(), {0, 0, input.ConsumeIntegralInRange<uint8_t>(0, 1)});
  appendChunk(file, "IHDR", header);
  while (input.ConsumeBool()) {
    const char* type = input.PickValueInArray(
        {"PLTE", "tRNS", "bKGD", "sBIT", "iCCP", "tEXt", "iTXt", "acTL", "fcTL", "fdAT", "haTc"});
    appendChunk(file, type, input.ConsumeBytes<uint8_t>(input.ConsumeIntegral<uint8_t>()));
  }
  appendChunk(file, "IDAT", deflated(input.ConsumeRemainingBytes<uint8_t>()));
  appendChunk(file, "IEND", {});
  return file;
}

void tryFile(std::span<const uint8_t> file, const SpriteOptions& options) {
  static_cast<void>(decodePng(file));
  const Result<StoredPng> sprite = readSprite(file);
  if (!sprite) return;
  PaletteSurvey survey;
  survey.add(*sprite);
  const SpritePalette palette = survey.palette();
  const auto recoloured = SpriteVariant(palette, *readSpriteOptions(options, {})).of(*sprite);
  if (recoloured && !readSprite(*recoloured)) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  FuzzedDataProvider input(data, size);
  SpriteOptions options{.mode = input.PickValueInArray({"perceptual", "replace", "rotate"})};
  options.hue = input.ConsumeIntegral<uint8_t>();
  options.scale = input.ConsumeIntegralInRange(1, 3);
  options.tint = input.ConsumeBool();
  tryFile({data, size}, options);
  tryFile(wellWrapped(input), options);
  return 0;
}

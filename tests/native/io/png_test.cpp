#include "io/png.h"

#include <gtest/gtest.h>
#include <libdeflate.h>

#include "base/hash.h"

namespace hatchery {
namespace {

using Bytes = std::vector<uint8_t>;

Image randomImage(int width, int height, uint64_t source) {
  Image image(width, height);
  for (Rgba8& pixel : image.pixels) {
    source = scramble(source + 1);
    pixel = std::bit_cast<Rgba8>(static_cast<uint32_t>(source));
  }
  return image;
}

void putWord(Bytes& file, size_t at, uint32_t word) {
  for (int byte = 0; byte < 4; ++byte) file[at + byte] = word >> (24 - 8 * byte);
}

// The offsets are those of the IHDR chunk in the PNG specification.
Bytes claimingSize(uint32_t width, uint32_t height) {
  Bytes file = encodePng(randomImage(40, 40, 1));
  putWord(file, 16, width);
  putWord(file, 20, height);
  putWord(file, 29, libdeflate_crc32(0, &file[12], 17));
  return file;
}

std::string failureOf(const Bytes& file) { return decodePng(file).failure().message; }

TEST(Png, KeepsEveryPixel) {
  for (int trial = 0; trial < 40; ++trial) {
    const Image image = randomImage(1 + trial * 3, 1 + trial % 7 * 9, trial);
    const Result<Image> decoded = decodePng(encodePng(image));
    ASSERT_TRUE(decoded) << decoded.failure().message;
    EXPECT_EQ(decoded->width, image.width);
    EXPECT_EQ(decoded->pixels, image.pixels);
  }
}

TEST(Png, KeepsColourUnderAlphaZero) {
  Image image(64, 64, {10, 20, 30, 255});
  image.at(0, 0) = {1, 2, 3, 0};
  image.at(1, 0) = {4, 5, 6, 0};
  EXPECT_EQ(decodePng(encodePng(image))->pixels, image.pixels);
}

TEST(Png, ReadsAFlatPictureAtDeflatesBestRatio) {
  const Image image(kMaxPngSide, 64, {0, 0, 0, 255});
  EXPECT_EQ(decodePng(encodePng(image))->pixels, image.pixels);
}

TEST(Png, IgnoresTrailingBytes) {
  Bytes file = encodePng(randomImage(3, 3, 1));
  file.insert(file.end(), 100, 0xab);
  EXPECT_TRUE(decodePng(file));
}

TEST(Png, NamesOtherFiles) {
  EXPECT_EQ(failureOf({}), "is empty");
  EXPECT_EQ(failureOf({0xff, 0xd8, 0xff, 0xe0, 0, 16, 'J', 'F'}), "is a JPEG, not a PNG");
  EXPECT_EQ(failureOf({'h', 'e', 'l', 'l', 'o'}), "is not a PNG");
}

TEST(Png, NamesAFileCutAnywhereAsTruncated) {
  const Bytes file = encodePng(randomImage(9, 9, 1));
  for (auto end = file.begin() + 8; end < file.end(); ++end) {
    EXPECT_EQ(failureOf({file.begin(), end}), "is a truncated PNG") << end - file.begin();
  }
}

TEST(Png, RefusesAFileWithAnyByteChanged) {
  const Bytes file = encodePng(randomImage(9, 9, 1));
  for (size_t at = 0; at < file.size(); ++at) {
    Bytes changed = file;
    changed[at] ^= 0x55;
    EXPECT_FALSE(decodePng(changed)) << at;
  }
}

TEST(Png, NamesItsLimits) {
  EXPECT_EQ(failureOf(claimingSize(8193, 1)), "is 8193 x 1 px, over the limit of 8192 px a side");
  EXPECT_EQ(failureOf(Bytes(kMaxPngBytes + 1)), "is over the limit of 64 MB for a PNG");
}

TEST(Png, RefusesPixelsThatDoNotFitTheHeader) {
  EXPECT_TRUE(failureOf(claimingSize(8192, 8192)).starts_with("is a damaged PNG"));
  EXPECT_TRUE(failureOf(claimingSize(2, 2)).starts_with("is a damaged PNG"));
}

}  // namespace
}  // namespace hatchery

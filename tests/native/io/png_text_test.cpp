#include "io/png_text.h"

#include <gtest/gtest.h>

#include "base/hash.h"
#include "io/base64.h"
#include "io/png.h"

namespace hatchery {
namespace {

std::vector<uint8_t> bytesOf(std::string_view text) { return {text.begin(), text.end()}; }

TEST(Base64, GivesTheVectorsOfRfc4648) {
  const std::pair<const char*, const char*> vectors[] = {
      {"", ""}, {"f", "Zg=="}, {"fo", "Zm8="}, {"foo", "Zm9v"}, {"foobar", "Zm9vYmFy"}};
  for (const auto& [plain, encoded] : vectors) {
    EXPECT_EQ(encodeBase64(bytesOf(plain)), encoded);
    EXPECT_EQ(decodeBase64(encoded), bytesOf(plain));
  }
}

TEST(PngText, AFileThatIsCutOrChangedAnywhereGivesItsTextOrNone) {
  const std::string longText(20'000, 'x');
  std::vector<uint8_t> png = encodePng(Image(3, 2, {1, 2, 3, 4}));
  addPngText(png, "long", longText);
  addPngText(png, "short", "seed");
  EXPECT_LT(png.size(), 400);
  EXPECT_TRUE(isWholePng(png) && decodePng(png));
  EXPECT_EQ(pngText(png, "long"), longText);
  EXPECT_EQ(pngText(png, "sho"), "");

  constexpr size_t kSignatureBytes = 8;
  for (size_t at = kSignatureBytes; at < png.size(); ++at) {
    std::vector<uint8_t> changed = png;
    changed[at] ^= 1 << scramble(at) % 8;
    const std::vector<uint8_t> cut(png.data(), png.data() + at);
    for (const std::vector<uint8_t>& file : {changed, cut}) {
      EXPECT_FALSE(isWholePng(file)) << at;
      const std::string text = pngText(file, "short");
      EXPECT_TRUE(text.empty() || text == "seed") << at;
    }
  }
}

}  // namespace
}  // namespace hatchery

#include "export/label.h"
#include "export/sheet.h"
#include "stage/kinds.h"
#include "studio.h"

namespace hatchery {
namespace {

Genome seeded(const char* seed) { return {.table = geneTables()[0], .seed = seed}; }

TEST(Picture, SizesPastTheLimitsAreRefusedByName) {
  for (const auto& [width, height] : {std::pair{15, 16}, {16, 4097}, {0, 0}, {-5, 160}}) {
    const Result<Image> picture = drawPicture(testRenderer(), seeded("a"), {width, height});
    ASSERT_FALSE(picture);
    EXPECT_NE(picture.failure().message.find("16 to 4096"), std::string::npos);
  }
}

TEST(Picture, TheLongestAndThinnestIsDrawn) {
  Studio studio{.surfaces = {ballSurface(Studio::kMiddle, 1)}};
  studio.options = {.width = 4096, .height = 16, .background = Rgba8{1, 130, 254, 255}};
  const Image picture = studio.draw();
  EXPECT_EQ(picture.at(0, 0), (Rgba8{1, 130, 254, 255}));
  EXPECT_EQ(picture.at(4095, 15), picture.at(0, 0));
  EXPECT_NE(picture.at(2048, 8), picture.at(0, 0));
}

TEST(Picture, ABackgroundImageCoversItUnstretchedAndTheRightWayUp) {
  constexpr Rgba8 kRed{200, 0, 0, 255};
  constexpr Rgba8 kBlue{0, 0, 200, 255};
  Image image(600, 200, {0, 255, 0, 255});  // green only where a square crop leaves it out
  for (int y = 0; y < 200; ++y) {
    for (int x = 195; x < 405; ++x) image.at(x, y) = y < 100 ? kRed : kBlue;
  }
  Studio studio{.surfaces = {ballSurface(Studio::kMiddle, 1)}};
  const Image clear = studio.draw();
  studio.options.background = std::make_shared<const Image>(image);
  const Image picture = studio.draw();
  EXPECT_EQ(picture.at(0, 0), kRed);
  EXPECT_EQ(picture.at(95, 95), kBlue);
  EXPECT_EQ(picture.at(48, 48), clear.at(48, 48));
}

TEST(Label, KeepsLatinNamesTheRestAndNeverOverflows) {
  EXPECT_EQ(labelOf("smaug", 22), U"smaug");
  EXPECT_EQ(labelOf("fée <b>", 22), U"fée <b>");
  EXPECT_EQ(labelOf("竜🐉", 22), U"<U+7ADC><U+1F409>");
  EXPECT_EQ(labelOf("a\nb", 22), U"a<U+000A>b");
  EXPECT_EQ(labelOf("a-very-long-prefix-17", 10), U"a-ve..x-17");
  EXPECT_EQ(labelOf("seed17", 2), U"17");
}

TEST(Sheet, HoldsEachPictureAboveItsOwnLabel) {
  const std::array genomes{seeded("a"), seeded("🐉"), seeded("c")};
  const PictureOptions options{.width = 32, .height = 32};
  int drawn = 0;
  const Result<Image> sheet =
      drawSheet(testRenderer(), genomes, options, 0, [&](int, PictureOptions&) { ++drawn; });
  const Result<Image> second = drawPicture(testRenderer(), genomes[1], options);
  ASSERT_TRUE(sheet && second);
  EXPECT_EQ(drawn, 3);
  ASSERT_EQ(sheet->width, 8 + 2 * 40);
  int inked = 0;
  for (int x = 0; x < 32; ++x) {
    for (int y = 0; y < 32; ++y) ASSERT_EQ(sheet->at(48 + x, 8 + y), second->at(x, y));
    for (int y = 32; y < 48; ++y) inked += lightnessOf(sheet->at(48 + x, 8 + y)) > 0.7 ? 1 : 0;
  }
  EXPECT_GT(inked, 20);
}

TEST(Sheet, TooLargeIsRefusedBeforeAnythingIsDrawn) {
  const std::vector genomes(1000, seeded("a"));
  const Result<Image> sheet =
      drawSheet(testRenderer(), genomes, {}, 0, [](int, PictureOptions&) { FAIL(); });
  ASSERT_FALSE(sheet);
  EXPECT_NE(sheet.failure().message.find("4096"), std::string::npos);
}

}  // namespace
}  // namespace hatchery

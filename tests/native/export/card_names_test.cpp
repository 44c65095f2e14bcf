#include "export/card_names.h"

#include <gtest/gtest.h>

#include <set>

#include "genome/text.h"

namespace hatchery {
namespace {

TEST(FileStem, APlainSeedKeepsItsName) {
  EXPECT_EQ(fileStemOf("egg12"), "egg12");
  EXPECT_EQ(fileStemOf("ember queen"), "ember_queen");
  EXPECT_EQ(fileStemOf("misty-lantern-42"), "misty-lantern-42");
  EXPECT_TRUE(fileStemOf("竜王").starts_with("竜王~"));
  EXPECT_TRUE(fileStemOf("com1").starts_with("com1~"));
}

// The rules are those of Microsoft's "Naming Files, Paths, and Namespaces", the strictest.
TEST(FileStem, AwkwardSeedsGetSafeNamesThatNeverMeet) {
  const std::vector<std::string> pieces{"a",
                                        "con",
                                        "nul",
                                        " ",
                                        "_",
                                        "-",
                                        ".",
                                        "/",
                                        "\\",
                                        ":",
                                        "*",
                                        "?",
                                        "~",
                                        "é",
                                        "É",
                                        "\t",
                                        "\u202e",
                                        "\uff0f",
                                        "\"",
                                        "<",
                                        "|",
                                        "🐉",
                                        std::string(60, 'b')};
  std::set<std::string> seeds;
  for (uint64_t trial = 0; trial < 5000; ++trial) {
    std::string seed;
    for (uint64_t piece = 0; piece <= trial % 5; ++piece) {
      seed += pieces[hashCombine(trial, piece) % pieces.size()];
    }
    if (!trim(seed).empty()) seeds.emplace(trim(seed));
  }
  std::set<std::string> stems;
  for (const std::string& seed : seeds) {
    const std::string stem = fileStemOf(seed);
    ASSERT_EQ(stem.find_first_of("<>:\"/\\|?*. \t"), std::string::npos) << stem;
    ASSERT_EQ(stem.find("\u202e"), std::string::npos) << stem;
    ASSERT_TRUE(stem != "con" && stem != "nul" && stem[0] != '-' && stem.size() < 240) << stem;
    ASSERT_EQ(repairUtf8(stem), stem);
    std::string folded = stem;
    for (size_t at = 0; (at = folded.find("É")) != std::string::npos;) folded.replace(at, 2, "é");
    ASSERT_TRUE(stems.insert(folded).second) << seed;
  }
  EXPECT_GT(stems.size(), 2000);
}

}  // namespace
}  // namespace hatchery

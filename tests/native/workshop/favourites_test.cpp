#include "workshop/favourites.h"

#include <gtest/gtest.h>

#include "genome/text.h"
#include "specimens.h"

namespace hatchery {
namespace {

const std::string kFirst = "?seed=old%20tom&body.bulk=0.5&v=1";
const std::string kSecond = "?kind=monster&seed=gristle&block.0=hump,0,1,0,0,0,0,0.5&v=1";
const std::string kSite = "https://example.org/hatchery/";

std::string loaded(const std::string& text) {
  Favourites favourites(plainContext());
  const std::string report = favourites.load(text);
  EXPECT_EQ(report.find("Left out"), std::string::npos) << report;
  return favourites.print("");
}

TEST(Favourites, LoadFromListsAsPeopleSaveThem) {
  const std::string a = kSite + kFirst;
  const std::string b = kSite + kSecond;
  const std::string lists[] = {
      a + "\n" + b + "\n",
      "\xEF\xBB\xBF" + a + "\r\n\r\n  " + b + "  ",
      a + "\r" + b,
      kFirst + " " + kSecond,
      a + "," + b,
      "My creatures\n# best first\n1. " + a + ".\n2. (" + b + ") is odd\n" + a,
      "name,link,note\nTom," + a + ",fat\nGristle,\"" + b + "\",why?\n",
      "name;link;\nTom;" + a + ";fat\nGristle;" + b + ";\n",
      "Tom\t" + a + "\tfat\nGristle\t" + b + "\n",
      "- [" + a + "](" + a + ")\n- [Gristle](" + b + ")",
      "<DT><A HREF=\"" + kSite + "?seed=old%20tom&amp;body.bulk=0.5&amp;v=1\">Tom</A><" + b + ">",
      "[\"" + a + "\", \"" + b + "&utm_source=x\"]",
      "{\\rtf1 " + a + "\\\n" + b + "}",
      "seed=Old Tom&body.bulk=0.5\n" + kSecond.substr(1),
  };
  for (const std::string& list : lists) {
    EXPECT_EQ(loaded(list), kFirst + "\n" + kSecond + "\n") << list;
  }
  EXPECT_EQ(loaded(kSite + "?seed=smaug is my favourite"), "?seed=smaug&v=1\n");
  EXPECT_EQ(loaded("?seed=why?&v=1"), "?seed=why%3F&v=1\n");
}

TEST(Favourites, ABadLinkIsNamedByItsLineAndTheRestAreAdded) {
  Favourites favourites(plainContext());
  const std::string report = favourites.load("Title\r\n?seed=a&body.bulk=9\r\n" + kFirst);
  EXPECT_TRUE(report.starts_with("Added 1 favourite. Left out 1 link:\n• Line 2: body.bulk must"))
      << report;
  EXPECT_TRUE(favourites.load("smaug\ntiamat").starts_with("It holds no links"));
  EXPECT_EQ(favourites.print(""), kFirst + "\n");
}

TEST(Favourites, AListPastTheLimitAddsNone) {
  Favourites favourites(plainContext());
  ASSERT_FALSE(favourites.toggle(genomeOf(kFirst)));
  std::string list;
  for (int count = 0; count < Favourites::kMost; ++count) {
    list += concatenate({"?seed=", std::to_string(count), "\n"});
  }
  EXPECT_NE(favourites.load(list).find("limit of 1,000"), std::string::npos);
  EXPECT_EQ(favourites.print(""), kFirst + "\n");
}

TEST(Favourites, KeepAStoredLinkThatIsTooNewToRead) {
  Favourites favourites(plainContext());
  const std::string stored = "?seed=smaug&body.sparkle=1&v=9\n";
  favourites.restore(stored + kFirst + "\n");
  ASSERT_FALSE(favourites.toggle(genomeOf(kFirst)));
  EXPECT_EQ(favourites.print(""), stored);
}

}  // namespace
}  // namespace hatchery

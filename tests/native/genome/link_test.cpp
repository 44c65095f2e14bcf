#include <gtest/gtest.h>

#include "sample_tables.h"

namespace hatchery::sample {
namespace {

std::string respell(std::string_view text) {
  const Result<Genome> genome = read(text).strict();
  return genome ? printLink(*genome) : "refused: " + genome.failure().message;
}

std::string repeated(std::string_view piece, int count) {
  std::string text;
  for (int i = 0; i < count; ++i) text += piece;
  return text;
}

TEST(Link, PrintsOnlyEditsInOneOrderAndEndsInTheVersion) {
  EXPECT_EQ(respell("smaug"), "?seed=smaug&v=1");
  EXPECT_EQ(respell("v=1&block.7=eye,-0.50,90&legs.count=6&block.2=none&head.seed=FF&"
                    "seed=gristle&head.length=.05&kind=Monster&horns.shape=RAM"),
            "?kind=monster&seed=gristle&head.seed=00000000000000ff&head.length=0.05&"
            "horns.shape=ram&legs.count=6&block.2=none&block.7=eye,-0.5,90&v=1");
}

TEST(Link, SurvivesWhatProgramsDoToIt) {
  const std::string expected = "?seed=smaug&legs.count=6&v=1";
  for (const char* pasted : {
           "seed=smaug&legs.count=6",
           "https://example.org/a=b/index.html?seed=smaug&legs.count=6&v=1",
           "example.org/?seed=smaug&legs.count=6&v=1#top&seed=other",
           "?utm_source=x&seed=smaug&legs.count=6&v=1&fbclid=a.b&utm.medium=y&legs=2",
           "?seed=smaug&amp;legs.count=6&amp;amp;v=1",
           "?seed=smaug&#038;legs.count=6&#38;v=1",
           "?seed=smaug&legs.count=6&v=1.",
           "(https://example.org/?seed=smaug&legs.count=6&v=1).",
           "<https://example.org/?seed=smaug&legs.count=6&v=1>",
           "Look: https://example.org/?seed=smaug&legs.count=6&v=1, it flies",
           "?seed=smaug&legs.count=6&v=1%E3%80%82",
           "  ?seed=smaug&legs%2Ecount=6&v=1\r\n",
           "?seed=smaug&legs.count=2&v=1&legs.count=6",
       }) {
    EXPECT_EQ(respell(pasted), expected) << pasted;
  }
}

TEST(Link, AnySeedSurvivesSharing) {
  for (const char* seed : {"竜", "🐉", "a+b&c#d 100%", "<b>x</b>", "why?", "a%20b", "kind=monster",
                           "head.seed=1", "https://example.org/", "end."}) {
    EXPECT_EQ(read(seed).genome.seed, seed);
    EXPECT_EQ(read(respell(seed) + ".").genome.seed, seed);
  }
  EXPECT_EQ(respell("a+b&c#d 100%"), "?seed=a%2Bb%26c%23d%20100%25&v=1");
  EXPECT_EQ(read("seed=why?").genome.seed, "why?");
  EXPECT_EQ(read("seed=100%+sure").genome.seed, "100% sure");
}

TEST(Link, SpellingsOfOneSeedAgree) {
  EXPECT_EQ(respell(" Smaug "), respell("smaug"));
  EXPECT_EQ(respell("\u3000\uFEFFSMAUG\u00A0"), respell("smaug"));
  EXPECT_EQ(respell("seed=+%53maug%20"), respell("smaug"));
  EXPECT_EQ(respell("e\u0301"), "?seed=%C3%A9&v=1");
  EXPECT_EQ(respell("J\u030C"), respell("\u01F0"));
  EXPECT_NE(respell("É"), respell("é"));
}

TEST(Link, AProblemIsNamedAndTheRestIsKept) {
  const std::pair<const char*, const char*> kCases[] = {
      {"head.nose=1", "a monster has no gene \"head.nose\""},
      {"block.x=1", "a monster has no gene \"block.x\""},
      {"head.length=10.001", "head.length must be from 0 to 10 in steps of 0.001, not \"10.001\""},
      {"head.tilt=0.25", "head.tilt must be from -5 to 5 in steps of 0.1, not \"0.25\""},
      {"head.tilt=", "head.tilt must be from -5 to 5 in steps of 0.1, not \"\""},
      {"head.tilt=N%0AaN", "head.tilt must be from -5 to 5 in steps of 0.1, not \"N aN\""},
      {"horns.shape=1", "horns.shape must be one of none, swept, ram; not \"1\""},
      {"head.seed=xyz", "head.seed must be 1 to 16 hexadecimal digits, not \"xyz\""},
      {"block.48=none", "\"block.48\" is past the limit of 48 slots, which are numbered from 0"},
      {"block.1=eye,0", "block.1 must be none or prefab,x,yaw; not \"eye,0\""},
      {"block.1=eye,4,0", "block.1: x must be from -3 to 3 in steps of 0.01, not \"4\""},
      {"v=2", "v=2 is newer than this Hatchery, which reads up to v=1"},
      {"v=1.5", "v must be a version number, not \"1.5\""},
      {"v=0", "v must be a version number, not \"0\""},
  };
  for (const auto& [field, problem] : kCases) {
    const LinkReading reading = read("kind=monster&seed=a&" + std::string(field) + "&legs.count=6");
    EXPECT_EQ(reading.problems, std::vector<std::string>{problem});
    EXPECT_EQ(printLink(reading.genome), "?kind=monster&seed=a&legs.count=6&v=1");
  }
  EXPECT_EQ(respell("kind=cat&seed=a"), "refused: kind must be dragon or monster, not \"cat\"");
  EXPECT_EQ(respell("seed=%FF"), "refused: the seed is not valid UTF-8");
  EXPECT_EQ(respell("seed=%ED%A0%80"), "refused: the seed is not valid UTF-8");
  EXPECT_EQ(respell(" "), "refused: the seed is empty");
  EXPECT_EQ(respell("?seed=&v=1"), "refused: the seed is empty");
}

TEST(Link, TheLastBlockCannotBeRemoved) {
  const LinkReading reading = read("kind=monster&seed=a&legs.count=1&block.0=none&block.1=none");
  EXPECT_EQ(reading.problems, std::vector<std::string>{"a monster needs at least 1 block"});
  EXPECT_FALSE(lacksFilledSlot(express(reading.genome)));
}

TEST(Link, LimitsCountCharactersAndAreNamed) {
  EXPECT_TRUE(read(respell(repeated("🐉", 256))).strict());
  EXPECT_EQ(respell(repeated("🐉", 257)),
            "refused: the seed is longer than the limit of 256 characters");
  EXPECT_EQ(respell(repeated("x", 1'000'000)),
            "refused: the seed is longer than the limit of 256 characters");
  const std::string longest = "seed=a&x=" + repeated("x", 8000 - 9);
  EXPECT_EQ(respell(longest), "?seed=a&v=1");
  EXPECT_EQ(respell(longest + "x"),
            "refused: the link is longer than the limit of 8,000 characters");
}

TEST(Link, ItsKindCanBeToldWithoutTheTables) {
  EXPECT_EQ(kindNamedIn("?seed=a&amp;kind=%4Donster"), "monster");
  EXPECT_EQ(kindNamedIn("kind=cat&seed=a"), "cat");
  EXPECT_EQ(kindNamedIn("kind=monster"), "dragon") << "with no seed key, it is all a seed";
}

TEST(Link, AnAddressWithNoSeedTakesTheFreshOne) {
  const auto visit = [](std::string_view address) {
    return printLink(*readAddress(address, "fresh", {kTables, composeUnicode}).strict());
  };
  EXPECT_EQ(visit(""), "?seed=fresh&v=1");
  EXPECT_EQ(visit("?kind=monster&seed="), "?kind=monster&seed=fresh&v=1");
  EXPECT_EQ(visit("?seed=own"), "?seed=own&v=1");
}

}  // namespace
}  // namespace hatchery::sample

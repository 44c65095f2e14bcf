#include "base/math.h"

#include <gtest/gtest.h>

#include "base/hash.h"

namespace hatchery {
namespace {

// Compares with libm in double precision, at seeded points between `low` and `high`.
template <class Ours, class Reference>
void expectClose(Ours ours, Reference reference, float low, float high) {
  for (int sample = 0; sample < 20000; ++sample) {
    const float x = mix(low, high, unitDraw(1, sample));
    const double expected = reference(static_cast<double>(x));
    ASSERT_NEAR(ours(x), expected, 2e-7 * std::abs(expected) + 1e-8) << "at " << x;
  }
}

TEST(PortableMaths, TrigonometryMatchesLibm) {
  expectClose(portable::sin, [](double x) { return std::sin(x); }, -500, 500);
  expectClose(portable::cos, [](double x) { return std::cos(x); }, -500, 500);
  expectClose(portable::tan, [](double x) { return std::tan(x); }, -1.4f, 1.4f);
  expectClose(portable::acos, [](double x) { return std::acos(x); }, -1, 1);
  expectClose(portable::asin, [](double x) { return std::asin(x); }, -1, 1);
  for (const float x : {-2.0f, 0.0f, 0.5f}) {
    expectClose([x](float y) { return portable::atan2(y, x); },
                [x](double y) { return std::atan2(y, static_cast<double>(x)); }, -9, 9);
  }
}

TEST(PortableMaths, PowersMatchLibm) {
  expectClose(portable::exp, [](double x) { return std::exp(x); }, -30, 30);
  expectClose(portable::log, [](double x) { return std::log(x); }, 1e-6f, 100);
  expectClose(portable::cbrt, [](double x) { return std::cbrt(x); }, -100, 100);
  expectClose([](float x) { return portable::pow(x, 2.5f); },
              [](double x) { return std::pow(x, 2.5); }, 0, 10);
}

TEST(PortableMaths, StaysFiniteAtTheEdges) {
  EXPECT_EQ(portable::atan2(0, 0), 0);
  EXPECT_EQ(portable::acos(1.5f), 0);
  EXPECT_EQ(portable::pow(0, 0.5f), 0);
  EXPECT_EQ(portable::exp(-1000), 0);
  EXPECT_TRUE(std::isfinite(portable::exp(1000)));
}

}  // namespace
}  // namespace hatchery

#include "base/math.h"

#include <array>
#include <bit>

// Each function reduces its argument and sums a power series in double precision, which leaves
// the float result within a rounding of the true value.
namespace hatchery::portable {
namespace {

constexpr double kHalfTurn = 3.141592653589793;
constexpr double kLogOfTwo = 0.6931471805599453;
constexpr int kMantissaBits = 52;
constexpr int kExponentBias = 1023;

template <size_t Terms>
double polynomial(double x, const std::array<double, Terms>& lowestFirst) {
  double sum = lowestFirst.back();
  for (size_t term = Terms - 1; term-- > 0;) sum = sum * x + lowestFirst[term];
  return sum;
}

double sineOfTurns(double turns) {
  double nearZero = turns - std::floor(turns + 0.5);
  if (nearZero > 0.25) nearZero = 0.5 - nearZero;
  if (nearZero < -0.25) nearZero = -0.5 - nearZero;
  const double x = nearZero * 2 * kHalfTurn;
  return x * polynomial(x * x, std::array{1.0, -1.0 / 6, 1.0 / 120, -1.0 / 5040, 1.0 / 362880,
                                          -1.0 / 39916800, 1.0 / 6227020800});
}

double turnsOf(float angle) { return static_cast<double>(angle) * (0.5 / kHalfTurn); }

double angleOf(double y, double x) {
  const double across = std::abs(y);
  const double along = std::abs(x);
  if (across == 0 && along == 0) return 0;
  double slope = across < along ? across / along : along / across;
  constexpr double kTanOfSixteenthTurn = 0.41421356237309503;
  const bool isSteep = slope > kTanOfSixteenthTurn;
  if (isSteep) slope = (slope - 1) / (slope + 1);
  double angle =
      slope * polynomial(slope * slope, std::array{1.0, -1.0 / 3, 1.0 / 5, -1.0 / 7, 1.0 / 9,
                                                   -1.0 / 11, 1.0 / 13, -1.0 / 15, 1.0 / 17});
  if (isSteep) angle += kHalfTurn / 4;
  if (across >= along) angle = kHalfTurn / 2 - angle;
  if (x < 0) angle = kHalfTurn - angle;
  return y < 0 ? -angle : angle;
}

double exponential(double x) {
  constexpr double kLargest = 88;  // keeps the result a finite float
  if (!(x > -kLargest)) return 0;
  if (x > kLargest) x = kLargest;
  const double doublings = std::floor(x * (1 / kLogOfTwo) + 0.5);
  const auto scale = std::bit_cast<double>(
      static_cast<uint64_t>(static_cast<int32_t>(doublings) + kExponentBias) << kMantissaBits);
  return scale * polynomial(x - doublings * kLogOfTwo,
                            std::array{1.0, 1.0, 1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 720,
                                       1.0 / 5040, 1.0 / 40320});
}

double logarithm(double x) {
  constexpr double kRootHalf = 0.7071067811865476;
  const auto bits = std::bit_cast<int64_t>(x);
  const int64_t doublings = (bits - std::bit_cast<int64_t>(kRootHalf)) >> kMantissaBits;
  const auto nearOne = std::bit_cast<double>(bits - (doublings << kMantissaBits));
  const double z = (nearOne - 1) / (nearOne + 1);
  return static_cast<double>(doublings) * kLogOfTwo +
         2 * z * polynomial(z * z, std::array{1.0, 1.0 / 3, 1.0 / 5, 1.0 / 7, 1.0 / 9, 1.0 / 11});
}

}  // namespace

float sin(float angle) { return static_cast<float>(sineOfTurns(turnsOf(angle))); }

float cos(float angle) { return static_cast<float>(sineOfTurns(turnsOf(angle) + 0.25)); }

float tan(float angle) { return sin(angle) / cos(angle); }

float atan2(float y, float x) {
  return static_cast<float>(angleOf(static_cast<double>(y), static_cast<double>(x)));
}

float acos(float x) {
  const auto cosine = static_cast<double>(clamp(x, -1, 1));
  return static_cast<float>(angleOf(std::sqrt(1 - cosine * cosine), cosine));
}

float asin(float x) {
  const auto sine = static_cast<double>(clamp(x, -1, 1));
  return static_cast<float>(angleOf(sine, std::sqrt(1 - sine * sine)));
}

float exp(float x) { return static_cast<float>(exponential(static_cast<double>(x))); }

float log(float x) { return static_cast<float>(logarithm(static_cast<double>(x))); }

float pow(float base, float exponent) {
  if (base <= 0) return 0;
  return static_cast<float>(
      exponential(logarithm(static_cast<double>(base)) * static_cast<double>(exponent)));
}

float cbrt(float x) {
  if (x == 0) return 0;
  const auto root =
      static_cast<float>(exponential(logarithm(static_cast<double>(std::abs(x))) / 3));
  return x < 0 ? -root : root;
}

}  // namespace hatchery::portable

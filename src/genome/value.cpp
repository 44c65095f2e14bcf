#include "genome/value.h"

#include <algorithm>

#include "base/math.h"
#include "genome/text.h"

namespace hatchery {
namespace {

int32_t nearestWhole(float x) { return static_cast<int32_t>(std::floor(x + 0.5f)); }

int32_t stepsPerUnit(const Gene& gene) {
  return gene.choices.empty() ? nearestWhole(1 / gene.range.step) : 1;
}

// Nothing unless the text is a decimal number and a whole number of steps.
std::optional<int64_t> parseSteps(std::string_view text, int32_t perUnit) {
  constexpr int64_t kBeyondAnyRange = int64_t{1} << 40;
  const bool isNegative = text.starts_with('-');
  if (isNegative || text.starts_with('+')) text.remove_prefix(1);
  int64_t steps = 0;
  int32_t placeValue = perUnit;
  bool pastPoint = false;
  bool hasDigit = false;
  for (const char c : text) {
    if (c == '.' && !pastPoint) {
      pastPoint = true;
      continue;
    }
    if (pastPoint) placeValue /= 10;
    if (!isDigit(c) || (placeValue == 0 && c != '0') || steps > kBeyondAnyRange) return {};
    steps = (pastPoint ? steps : steps * 10) + int64_t{c - '0'} * placeValue;
    hasDigit = true;
  }
  if (!hasDigit) return {};
  return isNegative ? -steps : steps;
}

Result<int32_t> parseChoice(const Gene& gene, std::string_view text) {
  const std::string wanted = foldAsciiCase(text);
  std::string names;
  int32_t index = 0;
  for (const std::string_view name : choiceNames(gene)) {
    if (foldAsciiCase(name) == wanted) return index;
    names += concatenate({index++ == 0 ? "" : ", ", name});
  }
  return Failure{concatenate({"must be one of ", names, "; not ", quote(text)})};
}

}  // namespace

StepRange stepRange(const Gene& gene) {
  if (!gene.choices.empty()) {
    return {0, static_cast<int32_t>(std::ranges::count(gene.choices, ' '))};
  }
  const auto perUnit = static_cast<float>(stepsPerUnit(gene));
  return {nearestWhole(gene.range.least * perUnit), nearestWhole(gene.range.most * perUnit)};
}

std::vector<std::string_view> choiceNames(const Gene& gene) {
  return gene.choices.empty() ? std::vector<std::string_view>() : split(gene.choices, ' ');
}

float valueOfSteps(const Gene& gene, int32_t steps) {
  return static_cast<float>(steps) / static_cast<float>(stepsPerUnit(gene));
}

int32_t nearestSteps(const Gene& gene, float value) {
  const StepRange range = stepRange(gene);
  const float steps = value * static_cast<float>(stepsPerUnit(gene));
  if (!(steps > static_cast<float>(range.least))) return range.least;  // NaN too
  return nearestWhole(min(steps, static_cast<float>(range.most)));
}

std::string printValue(const Gene& gene, int32_t steps) {
  if (!gene.choices.empty()) return std::string(choiceNames(gene)[steps]);
  int32_t placeValue = stepsPerUnit(gene);
  std::string text =
      concatenate({steps < 0 ? "-" : "", std::to_string(std::abs(steps) / placeValue)});
  int32_t fraction = std::abs(steps) % placeValue;
  if (fraction != 0) text += '.';
  for (; fraction != 0; fraction %= placeValue) {
    placeValue /= 10;
    text += static_cast<char>('0' + fraction / placeValue);
  }
  return text;
}

Result<int32_t> parseValue(const Gene& gene, std::string_view text) {
  text = trim(text);
  if (!gene.choices.empty()) return parseChoice(gene, text);
  const StepRange range = stepRange(gene);
  const std::optional<int64_t> steps = parseSteps(text, stepsPerUnit(gene));
  if (steps && *steps >= range.least && *steps <= range.most) return static_cast<int32_t>(*steps);
  return Failure{concatenate({"must be from ", printValue(gene, range.least), " to ",
                              printValue(gene, range.most), " in steps of ", printValue(gene, 1),
                              ", not ", quote(text)})};
}

}  // namespace hatchery

#include "genome/text.h"
#include "sprite/sprite.h"

namespace hatchery {
namespace {

std::string rampReport(const HueRamp& ramp, bool isGreys) {
  std::string swatches;
  for (const auto& [colour, pixels] : ramp.swatches) {
    swatches +=
        concatenate({swatches.empty() ? "" : ",", "\n      {\"colour\": \"", printHexColour(colour),
                     "\", \"pixels\": ", std::to_string(pixels), "}"});
  }
  const int hue = static_cast<int>(std::floor(ramp.mean.hue + 0.5f)) % 360;
  return concatenate({"\n    {\"hue\": ", isGreys ? "null" : std::to_string(hue), ", \"pixels\": ",
                      std::to_string(ramp.pixels), ", \"swatches\": [", swatches, "\n    ]}"});
}

const char* jsonOf(bool truth) { return truth ? "true" : "false"; }

}  // namespace

std::string paletteReport(const SpritePalette& palette) {
  const std::vector<HueRamp>& ramps = palette.ramps();
  std::string listed;
  for (size_t place = 1; place <= ramps.size(); ++place) {
    const size_t index = place % ramps.size();  // the greys come last
    if (ramps[index].swatches.empty()) continue;
    listed +=
        (listed.empty() ? "" : ",") + rampReport(ramps[index], index == SpritePalette::kGreys);
  }
  return concatenate({"{\n  \"colours\": ", std::to_string(palette.colourCount()),
                      ",\n  \"exact\": ", jsonOf(palette.isExact()), ",\n  \"allGrey\": ",
                      jsonOf(palette.isAllGrey()), ",\n  \"ramps\": [", listed, "\n  ]\n}"});
}

}  // namespace hatchery

#include "report/walk.h"

#include "stage/hatch.h"
#include "stage/kinds.h"
#include "stage/stage.h"

namespace hatchery {
namespace {

// To four places, which is a tenth of a millimetre.
std::string decimal(double value) {
  constexpr int64_t kUnit = 10'000;
  const auto steps = static_cast<int64_t>(std::floor(std::abs(value) * kUnit + 0.5));
  return (value < 0 && steps > 0 ? "-" : "") + std::to_string(steps / kUnit) + "." +
         std::to_string(kUnit + steps % kUnit).substr(1);
}

}  // namespace

Result<std::string> walkReport(const Genome& genome, const WalkOptions& options) {
  Stage stage;
  stage.show(kindOf(genome), hatch(genome, Detail::Card));
  if (options.drive) stage.animator().setDrive(*options.drive);
  if (const std::optional<Failure> failure = stage.walkTo(options.goal)) return *failure;

  std::string csv = "time,body_x,body_y,body_z,legs_x,legs_z,feet_down";
  const auto steps = static_cast<int>(std::floor(options.seconds * kStepsPerSecond + 0.5f));
  for (int step = 0; step < steps; ++step) {
    const auto [body, legs, feetDown, isUnderWay] = stage.animator().footing().value_or(Footing{});
    csv += "\n" + decimal(static_cast<double>(step) / kStepsPerSecond);
    for (const float value : {body.x, body.y, body.z, legs.x, legs.z}) {
      csv += "," + decimal(static_cast<double>(value));
    }
    csv += "," + std::to_string(feetDown);
    stage.advance(1.0 / kStepsPerSecond);
  }
  return csv;
}

}  // namespace hatchery

#include <algorithm>

#include "check.h"
#include "drawing.h"
#include "export/footage.h"

namespace hatchery::sweep {
namespace {

// Pixels between what is drawn and the nearest edge.
int marginOf(const Image& cell) {
  int margin = cell.width;
  for (int y = 0; y < cell.height; ++y) {
    for (int x = 0; x < cell.width; ++x) {
      if (cell.at(x, y).a == 0) continue;
      margin = std::min({margin, x, y, cell.width - 1 - x, cell.height - 1 - y});
    }
  }
  return margin;
}

void checkSprites(Trial& trial) {
  constexpr const char* kClips[] = {"idle", "move", "attack", "flinch"};
  const AnimationOptions options{.picture = {.width = 24 + trial.below(30),
                                             .height = 24 + trial.below(30),
                                             .framing = Framing::Full,
                                             .background = Rgba8{}},
                                 .clips = kClips[trial.below(4)],
                                 .frames = 3,
                                 .directions = trial.below(2) == 0 ? 1 : 4,
                                 .hasEffects = trial.below(2) == 0,
                                 .isPixelArt = trial.below(2) == 0};
  const auto footage = Footage::shoot(trial.genome(), options, Footage::Use::Sprites);
  if (!trial.expect(bool(footage), "has no sprites")) return;
  for (int direction = 0; direction < options.directions; ++direction) {
    for (int moment = 0; moment < options.frames; ++moment) {
      const Result<Image> cell = (*footage)->draw(sharedRenderer(), 0, direction, moment);
      const int margin = cell ? marginOf(*cell) : 0;
      trial.expect(margin > 0, "touches the edge of a cell of " + options.clips);
      trial.expect(margin < options.picture.width, "leaves a cell of " + options.clips + " empty");
    }
  }
}

const Registered kSprites({.name = "sprites", .quick = 1, .full = 200}, checkSprites);

}  // namespace
}  // namespace hatchery::sweep

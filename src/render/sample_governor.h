#pragma once

namespace hatchery {

// Chooses how finely to sample the screen, from how fast frames have been coming.
class SampleGovernor {
 public:
  // `frameSeconds` is the time since the last frame began. Gives Target::samples for the next.
  float next(float frameSeconds, int width, int height);
};

}  // namespace hatchery

#pragma once

namespace hatchery {

// Chooses how finely to sample the screen, from how fast frames have been coming.
class SampleGovernor {
 public:
  // `frameSeconds` is the time since the last frame began. Gives Target::samples for the next.
  float next(float frameSeconds, int width, int height);

 private:
  int level_ = 4;        // how many steps below the largest budget
  int slowFrames_ = 0;   // lately
  int quickFrames_ = 0;  // in a row
  int patience_ = 6;     // quick frames to wait before trying a finer level
};

}  // namespace hatchery

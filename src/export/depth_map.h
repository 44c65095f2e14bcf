#pragma once
#include "frame/frame.h"

namespace hatchery {

// What the renderer keeps to itself: how far away each pixel's surface is, and what it is.
struct DepthMap {
  struct Sample {
    float closeness = 0;  // one over the metres along the camera's axis; 0 where there is nothing
    bool isEye = false;
  };

  std::vector<Sample> samples;  // as an Image's pixels
  float pixelSpread = 0;        // a pixel's width, a metre away
};

// Every figure must be wholly in front of the camera to be counted.
[[nodiscard]] DepthMap depthMapOf(const Frame& frame, int width, int height);

}  // namespace hatchery

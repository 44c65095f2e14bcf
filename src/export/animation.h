#pragma once
#include <functional>

#include "export/picture.h"

namespace hatchery {

inline constexpr int kMostFramesPerSecond = 120;
inline constexpr int kLongestAnimationSeconds = 30;
inline constexpr int kMostPixelScale = 16;

struct AnimationOptions {
  PictureOptions picture;      // of one direction
  std::string clips = "idle";  // names with commas between, or `all`; a GIF takes one
  float seconds = 0;           // 0 for each clip's own length
  int framesPerSecond = 25;
  int frames = 0;  // of each clip; 0 for as many as that rate gives
  int directions = 1;
  bool hasEffects = true;        // flames, spit and dust
  bool isSeenAsSprites = false;  // a GIF in one direction is otherwise seen from the best side
  bool isPixelArt = false;
  int colours = 16;  // of pixel art
};

using OnFrame = std::function<void(int drawn, int total)>;

// A seamless loop, at no more than the 50 frames a second that browsers play. Directions stand side
// by side. Each pixel is enlarged to `scale` by `scale`.
[[nodiscard]] Result<std::vector<uint8_t>> drawGif(Renderer& renderer, const Genome& genome,
                                                   const AnimationOptions& options, int scale,
                                                   const OnFrame& onFrame);

struct SpriteSheet {
  std::vector<uint8_t> png;
  std::string json;  // in Aseprite's form; it calls the PNG `imageName`
};

// Every cell has the same size, scale and pivot, whatever its clip and direction.
[[nodiscard]] Result<SpriteSheet> drawSprites(Renderer& renderer, const Genome& genome,
                                              const AnimationOptions& options,
                                              std::string_view imageName, const OnFrame& onFrame);

}  // namespace hatchery

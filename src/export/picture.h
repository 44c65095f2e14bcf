#pragma once
#include <memory>
#include <variant>

#include "base/result.h"
#include "genome/genome.h"
#include "motion/kind.h"
#include "render/renderer.h"
#include "stage/view.h"

namespace hatchery {

inline constexpr int kSmallestPicture = 16;  // pixels a side
inline constexpr int kLargestPicture = 4096;

// A colour may be clear. An image is scaled to cover the picture, which is quicker done beforehand.
using PictureBackground = std::variant<GeneratedScene, Rgba8, std::shared_ptr<const Image>>;

struct PictureOptions {
  int width = 160;
  int height = 160;
  Framing framing = Framing::Portrait;
  PictureBackground background;
  // Degrees that the camera is moved round the creature from its best side, and raised.
  float yaw = 0;
  float pitch = 0;
  bool isToken = false;  // round, in a rim
};

// Why no picture can be this size, if none can.
[[nodiscard]] std::optional<Failure> checkPictureSize(int width, int height);

// Likewise for all the options.
[[nodiscard]] std::optional<Failure> checkPicture(const PictureOptions& options);

[[nodiscard]] Detail detailFor(const PictureOptions& options);

// Any frame, with the size and the background of the options.
Result<Image> drawFrame(Renderer& renderer, const Frame& frame, const PictureOptions& options,
                        bool needsMipmaps = true);

// The creature as it stands when it has just hatched.
Result<Image> drawCreature(Renderer& renderer, const Kind& kind, const Creature& creature,
                           const PictureOptions& options);

// Likewise, hatching it at the detail that the size calls for.
Result<Image> drawPicture(Renderer& renderer, const Genome& genome, const PictureOptions& options);

}  // namespace hatchery

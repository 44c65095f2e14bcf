#include "io/gif.h"

#include <algorithm>

#include "export/composite.h"
#include "export/footage.h"
#include "export/gif_palette.h"

namespace hatchery {
namespace {

// These few frames choose the palette, so that the rest need not be held.
constexpr int kSamples = 8;

// In cells.
glm::ivec2 gridOf(int directions) {
  return directions == 1 ? glm::ivec2(1) : glm::ivec2(directions / 2, 2);
}

Result<Image> drawAllDirections(Renderer& renderer, Footage& footage,
                                const AnimationOptions& options, int moment) {
  const glm::ivec2 grid = gridOf(options.directions);
  const glm::ivec2 cell{options.picture.width, options.picture.height};
  Image whole(grid.x * cell.x, grid.y * cell.y);
  for (int direction = 0; direction < options.directions; ++direction) {
    const Result<Image> picture = footage.draw(renderer, 0, direction, moment);
    if (!picture) return picture.failure();
    paste(*picture, whole, direction % grid.x * cell.x, direction / grid.x * cell.y);
  }
  return whole;
}

std::vector<uint8_t> enlarged(std::span<const uint8_t> indices, int width, int scale) {
  std::vector<uint8_t> large;
  large.reserve(indices.size() * scale * scale);
  for (size_t row = 0; row < indices.size() / width * scale; ++row) {
    for (const uint8_t index : indices.subspan(row / scale * width, width)) {
      large.insert(large.end(), scale, index);
    }
  }
  return large;
}

bool hasClearPixels(const PictureBackground& background) {
  if (const auto* colour = std::get_if<Rgba8>(&background)) return colour->a < 255;
  const auto* image = std::get_if<std::shared_ptr<const Image>>(&background);
  return image != nullptr &&
         std::ranges::any_of((*image)->pixels, [](Rgba8 pixel) { return pixel.a < 255; });
}

}  // namespace

Result<std::vector<uint8_t>> drawGif(Renderer& renderer, const Genome& genome,
                                     const AnimationOptions& options, int scale,
                                     const OnFrame& onFrame) {
  const PictureOptions& picture = options.picture;
  const glm::ivec2 size = gridOf(options.directions) * glm::ivec2(picture.width, picture.height);
  if (const auto failure = checkPictureSize(size.x * scale, size.y * scale)) return *failure;
  const auto footage = Footage::shoot(genome, options, Footage::Use::Gif);
  if (!footage) return footage.failure();
  const std::vector<Reel::Moment>& moments = (*footage)->reels()[0].moments;
  const auto count = static_cast<int>(moments.size());
  int drawn = 0;
  const auto draw = [&](int moment) {
    onFrame(drawn++, count);
    return drawAllDirections(renderer, **footage, options, moment);
  };

  const int stride = (count + kSamples - 1) / kSamples;
  std::vector<Image> samples;
  for (int moment = 0; moment < count; moment += stride) {
    Result<Image> frame = draw(moment);
    if (!frame) return frame.failure();
    samples.push_back(std::move(*frame));
  }
  const Rgba8* ground = std::get_if<Rgba8>(&picture.background);
  GifPalette palette(samples, ground != nullptr ? std::optional(*ground) : std::nullopt);

  GifWriter gif(size.x * scale, size.y * scale, palette.colours(),
                hasClearPixels(picture.background));
  for (int moment = 0; moment < count; ++moment) {
    const Result<Image> frame =
        moment % stride == 0 ? std::move(samples[moment / stride]) : draw(moment);
    if (!frame) return frame.failure();
    gif.add(enlarged(palette.indicesOf(*frame), size.x, scale), moments[moment].milliseconds / 10);
  }
  return gif.finish();
}

}  // namespace hatchery

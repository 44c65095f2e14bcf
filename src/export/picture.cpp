#include "export/picture.h"

#include <algorithm>
#include <string>

#include "export/composite.h"
#include "export/token.h"
#include "render/gl.h"
#include "stage/hatch.h"
#include "stage/kinds.h"
#include "stage/stage.h"

namespace hatchery {
namespace {

// With its apron, a tile's samples fit the smallest texture limit that WebGL2 allows.
constexpr int kMostSamplesPerTile = 1680;

int longSide(const PictureOptions& options) { return std::max(options.width, options.height); }

// Such a picture has about a sample for each texel of `card` detail. Mipmaps would only blur it,
// and in software they take a fifth of its drawing.
bool isCardSized(const PictureOptions& options) {
  constexpr int kShortestSide = 144;
  return detailFor(options) == Detail::Card &&
         std::min(options.width, options.height) >= kShortestSide;
}

// Copies the bound framebuffer into its place, turning it the right way up.
void readTile(const Region& tile, Image& picture) {
  Image read(tile.width, tile.height);
  glReadPixels(0, 0, tile.width, tile.height, GL_RGBA, GL_UNSIGNED_BYTE, read.pixels.data());
  for (int y = 0; y < tile.height; ++y) {
    for (int x = 0; x < tile.width; ++x) {
      picture.at(tile.x + x, picture.height - 1 - tile.y - y) = unpremultiplied(read.at(x, y));
    }
  }
}

}  // namespace

std::optional<Failure> checkPictureSize(int width, int height) {
  if (std::min(width, height) >= kSmallestPicture && std::max(width, height) <= kLargestPicture) {
    return std::nullopt;
  }
  return Failure{"A picture must be " + std::to_string(kSmallestPicture) + " to " +
                 std::to_string(kLargestPicture) + " px a side, not " + std::to_string(width) +
                 " x " + std::to_string(height)};
}

std::optional<Failure> checkPicture(const PictureOptions& options) {
  if (options.isToken && options.width != options.height) {
    return Failure{"A token is round, so its width and height must be equal"};
  }
  return checkPictureSize(options.width, options.height);
}

Detail detailFor(const PictureOptions& options) {
  // A portrait shows the skin about twice as large.
  const int scale = longSide(options) * (options.framing == Framing::Portrait ? 2 : 1);
  if (scale <= 400) return Detail::Card;
  return scale <= 2048 ? Detail::Screen : Detail::Print;
}

Result<Image> drawFrame(Renderer& renderer, const Frame& frame, const PictureOptions& options,
                        bool needsMipmaps) {
  if (const auto failure = checkPictureSize(options.width, options.height)) return *failure;
  const int samples = longSide(options) <= 1024 ? 3 : 2;
  Target target{.width = options.width,
                .height = options.height,
                .samples = static_cast<float>(samples),
                .isStill = true,
                .needsMipmaps = needsMipmaps};
  const auto* image = std::get_if<std::shared_ptr<const Image>>(&options.background);
  if (image != nullptr) target.background = Rgba8{};
  if (const auto* colour = std::get_if<Rgba8>(&options.background)) target.background = *colour;

  // Equal tiles, so that the renderer seldom has to resize anything.
  const auto tileSide = [samples](int side) {
    const int tiles = (side * samples + kMostSamplesPerTile - 1) / kMostSamplesPerTile;
    return (side + tiles - 1) / tiles;
  };
  const int tileWidth = tileSide(options.width);
  const int tileHeight = tileSide(options.height);
  gl::Layer layer(GL_RGBA8, GL_NONE);
  layer.open(tileWidth, tileHeight);
  target.framebuffer = layer.framebuffer();

  Image picture(options.width, options.height);
  for (int y = 0; y < options.height; y += tileHeight) {
    for (int x = 0; x < options.width; x += tileWidth) {
      target.tile = {x, y, std::min(tileWidth, options.width - x),
                     std::min(tileHeight, options.height - y)};
      renderer.draw(frame, target);
      readTile(target.tile, picture);
    }
  }
  if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
    return Failure{"The graphics driver failed to draw, with error " + std::to_string(error)};
  }
  if (image == nullptr) return picture;
  const Image& behind = **image;
  const bool fits = behind.width == picture.width && behind.height == picture.height;
  putBehind(fits ? behind : covering(behind, picture.width, picture.height), picture);
  return picture;
}

Result<Image> drawCreature(Renderer& renderer, const Kind& kind, const Creature& creature,
                           const PictureOptions& options) {
  Stage stage;
  stage.setView({shareOf(options.width, options.height), options.framing});
  stage.show(kind, creature);
  stage.orbit(options.yaw, options.pitch);
  stage.settleCamera();
  if (options.isToken) frameForToken(stage, options.framing);
  Result<Image> picture = drawFrame(renderer, stage.frame(), options, !isCardSized(options));
  if (!picture) return picture;
  if (options.isToken) mintToken(*picture, creature.palette);
  bleedEdges(*picture);
  return picture;
}

Result<Image> drawPicture(Renderer& renderer, const Genome& genome, const PictureOptions& options) {
  if (const auto failure = checkPicture(options)) return *failure;
  return drawCreature(renderer, kindOf(genome), hatch(genome, detailFor(options)), options);
}

}  // namespace hatchery

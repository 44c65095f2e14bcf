#include "render/backdrop.h"

#include <algorithm>

#include "shaders.h"

namespace hatchery {
namespace {

// A backdrop is soft, and costs far more a pixel than the figures do. These are shares of their
// samples, so that a slow screen gets less of it too.
constexpr float kCoarseShare = 0.05f;
constexpr float kSharpShare = 0.3f;
constexpr int kFramesBeforeSharpening = 2;

void openWithin(gl::Layer& layer, const Region& tile, float mostPixels) {
  const vec2 size{tile.width, tile.height};
  const vec2 scaled = glm::ceil(size * min(std::sqrt(mostPixels / (size.x * size.y)), 1));
  layer.open(static_cast<int>(scaled.x), static_cast<int>(scaled.y));
}

}  // namespace

const gl::Program& Backdrop::programFor(Habitat habitat) {
  using namespace shaders;
  constexpr std::array<const char*, 6> kHabitats{kPeaksGlsl,  kSeaGlsl,   kCavernGlsl,
                                                 kForestGlsl, kStormGlsl, kEmberGlsl};
  const auto index = static_cast<size_t>(habitat);
  std::optional<gl::Program>& program = programs_[index];
  if (program) return *program;
  return program.emplace(gl::Program::Sources{kScreenVert},
                         gl::Program::Sources{kBrushesGlsl, kHabitats[index], kBackdropFrag});
}

void Backdrop::paint(Habitat habitat, const Uniforms& uniforms, const Sampling& sampling,
                     bool isStill) {
  const Region& tile = sampling.tile;
  const Uniforms& u = uniforms;
  const Subject subject{
      habitat,
      {vec4(u.eye, u.orbit), vec4(u.cameraUp, u.variation), vec4(u.centre, u.groundScale),
       vec4(u.paintLight, u.reach), vec4(u.spread, u.halo), u.tile,
       vec4(tile.width, tile.height, u.faceSide, sampling.width)}};

  const bool hasChanged = subject != painted_;
  const bool wasSharp = framesAtRest_ == kFramesBeforeSharpening;
  painted_ = subject;
  framesAtRest_ = hasChanged ? 0 : std::min(framesAtRest_ + 1, kFramesBeforeSharpening);
  if (isStill) framesAtRest_ = kFramesBeforeSharpening;

  const bool isSharp = framesAtRest_ == kFramesBeforeSharpening;
  gl::Layer& layer = isSharp ? sharp_ : coarse_;
  if (hasChanged || isSharp != wasSharp) {
    const auto samples = static_cast<float>(sampling.width * sampling.height);
    openWithin(layer, tile, samples * (isSharp ? kSharpShare : kCoarseShare));
    programFor(habitat).use();
    gl::coverViewport();
  }
  gl::bind(gl::Unit::Backdrop, layer.colour());
}

}  // namespace hatchery

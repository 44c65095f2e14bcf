#include "print/relief.h"

#include <algorithm>

namespace hatchery {
namespace {

constexpr int kSweeps = 14;
constexpr float kOverRelaxation = 1.7f;
constexpr float kLeak =
    0.015f;  // pulls heights to 0, so that only what is a few texels wide is kept
constexpr float kPupilDepth = 0.03f;  // of the width of an eye's texture

vec2 slopeOf(Rgba8 relief) {
  const vec2 tilt = (vec2(relief.r, relief.g) - 128.0f) / 127.0f;
  return -tilt / std::sqrt(max(1 - dot(tilt, tilt), 0.25f));
}

}  // namespace

Relief::Relief(const Material& material)
    : width_(material.maps->relief.width),
      height_(material.maps->relief.height),
      heights_(material.maps->relief.pixels.size()) {
  if (material.isEye) {
    sinkPupil(material.maps->colour);
  } else {
    integrate(material.maps->relief);
  }
}

// The heights whose slopes are nearest to the painted ones: Poisson's equation.
void Relief::integrate(const Image& relief) {
  std::vector<vec2> slopes(heights_.size());
  std::ranges::transform(relief.pixels, slopes.begin(), slopeOf);
  const auto row = static_cast<size_t>(width_);
  std::vector<float> bends(heights_.size());
  for (size_t at = row; at + row < bends.size(); ++at)
    bends[at] = (slopes[at + 1].x - slopes[at - 1].x + slopes[at + row].y - slopes[at - row].y) / 2;
  // As on a chessboard, so that no texel waits for the one before it.
  for (int half = 0; half < 2 * kSweeps; ++half) {
    for (int y = 1; y + 1 < height_; ++y) {
      for (size_t at = y * row + ((y + half) & 1); at < (y + 1) * row; at += 2) {
        const float around =
            heights_[at - 1] + heights_[at + 1] + heights_[at - row] + heights_[at + row];
        heights_[at] = mix(heights_[at], (around - bends[at]) * (1 / (4 + kLeak)), kOverRelaxation);
      }
    }
  }
}

// As a sculptor does: what is dark in an eye is cut into it.
void Relief::sinkPupil(const Image& colour) {
  const float depth = kPupilDepth * static_cast<float>(width_);
  std::ranges::transform(colour.pixels, heights_.begin(), [depth](Rgba8 pixel) {
    return -depth * smoothstep(90, 25, std::max({pixel.r, pixel.g, pixel.b}));
  });
}

float Relief::heightAt(vec2 uv) const {
  const vec2 place = glm::clamp(uv * size() - 0.5f, vec2(0), size() - 1.001f);
  const glm::ivec2 texel(place);
  const vec2 share = place - vec2(texel);
  const float* top = &heights_[static_cast<size_t>(texel.y) * width_ + texel.x];
  const float* bottom = top + width_;
  return mix(mix(top[0], top[1], share.x), mix(bottom[0], bottom[1], share.x), share.y);
}

}  // namespace hatchery

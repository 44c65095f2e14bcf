#pragma once
#include <vector>

#include "frame/frame.h"

namespace hatchery {

// The scales, plates and creases that a material only paints, as heights that can be printed.
class Relief {
 public:
  explicit Relief(const Material& material);

  // In texels; about 0 on average.
  [[nodiscard]] float heightAt(vec2 uv) const;
  [[nodiscard]] vec2 size() const { return vec2(width_, height_); }

 private:
  void integrate(const Image& relief);
  void sinkPupil(const Image& colour);

  int width_;
  int height_;
  std::vector<float> heights_;
};

}  // namespace hatchery

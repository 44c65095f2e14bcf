#pragma once
#include <gtest/gtest.h>

#include "export/picture.h"
#include "headless/headless.h"
#include "stage/dummy.h"

namespace hatchery {

inline Renderer& testRenderer() {
  static auto headless = HeadlessRenderer::create();
  if (!headless) {
    ADD_FAILURE() << headless.failure().message;
    std::exit(EXIT_FAILURE);
  }
  return (*headless)->renderer();
}

inline float lightnessOf(Rgba8 pixel) { return oklabFromLinear(linearFromSrgb8(pixel)).x; }

// A level camera that looks along -Z at kMiddle, with the key light up and to the right.
struct Studio {
  static constexpr vec3 kMiddle{0, 1, 0};
  static constexpr float kDistance = 8;

  std::vector<Surface> surfaces;
  std::vector<Affine> pose{Affine{}};
  Frame frame{.camera = {.position = kMiddle + kForward * kDistance},
              .bounds = {kMiddle - 2.5f, kMiddle + 2.5f},
              .scenery = {.subject = {0.6f, 0.1f, 30}, .subjectSize = 3},
              .focus = {.centre = kMiddle, .face = kMiddle, .reach = 2}};
  PictureOptions options{.width = 96, .height = 96, .background = Rgba8{}};

  Image draw() {
    frame.figures = {{surfaces, pose}};
    Result<Image> picture = drawFrame(testRenderer(), frame, options);
    EXPECT_TRUE(picture) << picture.failure().message;
    return picture ? *picture : Image(options.width, options.height);
  }

  [[nodiscard]] Rgba8 at(const Image& picture, vec3 point) const {
    const vec2 size{picture.width, picture.height};
    const glm::ivec2 pixel(projected(frame.camera, size.x / size.y, point) * size);
    return picture.at(pixel.x, pixel.y);
  }
  float lightnessAt(vec3 point) { return lightnessOf(at(draw(), point)); }
};

}  // namespace hatchery

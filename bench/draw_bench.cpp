// Times frames of a live scene on whatever draws OpenGL ES here, and prints JSON for draw.bench.ts.
#include <algorithm>
#include <chrono>
#include <cstdio>

#include "genome/link.h"
#include "headless/headless.h"
#include "json_list.h"
#include "render/gl.h"
#include "report/json.h"
#include "stage/hatch.h"
#include "stage/kinds.h"
#include "stage/stage.h"

namespace hatchery {
namespace {

using Clock = std::chrono::steady_clock;

struct Scene {
  std::string_view kind;
  int creatures;
};

struct Screen {
  int width;
  int height;
  float samples;
};

double millisecondsSince(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

std::string medianOf(std::vector<double> values) {
  std::ranges::sort(values);
  return std::to_string(values[values.size() / 2]);
}

void cast(Stage& stage, const Scene& scene) {
  const LinkContext context{geneTables(),
                            [](std::string_view ascii) { return std::string(ascii); }};
  for (int index = 0; index < scene.creatures; ++index) {
    const Genome genome = readSeed("frame" + std::to_string(index), scene.kind, context).genome;
    if (index == 0) {
      stage.show(kindOf(genome), hatch(genome, Detail::Screen));
    } else {
      stage.add(kindOf(genome), hatch(genome, Detail::Card));
    }
  }
}

// The camera keeps turning, so that the backdrop is painted in every frame.
std::string timeFrames(Renderer& renderer, Stage& stage, const Screen& screen) {
  constexpr int kFrames = 31;
  gl::Layer layer(GL_RGBA8, GL_NONE);
  layer.open(screen.width, screen.height);
  stage.setView({.aspect = static_cast<float>(screen.width) / static_cast<float>(screen.height),
                 .framing = Framing::Full});
  std::vector<double> moving;
  std::vector<double> drawing;
  for (int index = 0; index < kFrames; ++index) {
    const Clock::time_point start = Clock::now();
    stage.orbit(1, 0);
    stage.advance(1.0 / 60);
    const Frame& frame = stage.frame();
    moving.push_back(millisecondsSince(start));
    renderer.draw(frame, {layer.framebuffer(), screen.width, screen.height, screen.samples});
    glFinish();
    drawing.push_back(millisecondsSince(start) - moving.back());
  }
  return jsonList({std::to_string(screen.width), std::to_string(screen.height),
                   std::to_string(screen.samples), medianOf(moving), medianOf(drawing)});
}

int run() {
  const auto headless = HeadlessRenderer::create();
  if (!headless) {
    std::fprintf(stderr, "%s\n", headless.failure().message.c_str());
    return 1;
  }
  std::vector<std::string> rows;
  for (const Scene scene : {Scene{"dragon", 1}, {"monster", 1}, {"monster", kMostCreatures}}) {
    Stage stage;
    cast(stage, scene);
    for (const Screen screen : {Screen{780, 1400, 1}, {1920, 1080, 2}}) {
      rows.push_back(jsonList({jsonString(scene.kind), std::to_string(scene.creatures),
                               timeFrames((*headless)->renderer(), stage, screen)}));
    }
  }
  const auto* driver = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  std::puts(jsonList({jsonString(driver), jsonList(rows)}).c_str());
  return 0;
}

}  // namespace
}  // namespace hatchery

int main() { return hatchery::run(); }

// Prints, as JSON, the median milliseconds of a creature's frame while it stands, travels, is
// dragged among props and attacks: everything up to the hand-over of its pose to the graphics
// driver. Usage: node frame.cjs SEED [dragon]
#include <emscripten.h>

#include <algorithm>
#include <cstdio>

#include "dragon/dragon.h"
#include "monster/monster.h"
#include "stage/hatch.h"
#include "stage/stage.h"

namespace hatchery {
namespace {

constexpr int kFrames = 240;

// WebAssembly is optimised only between calls, as it is between a page's frames.
[[gnu::noinline]] void drawFrame(Stage& stage, std::vector<Affine>& uploaded) {
  stage.advance(1.0 / kStepsPerSecond);
  uploaded.clear();
  for (const Figure& figure : stage.frame().figures) {
    uploaded.insert(uploaded.end(), figure.pose.begin(), figure.pose.end());
  }
}

// Called through a pointer, so that the linker cannot fold it into main.
auto* volatile frameDrawer = drawFrame;

template <class Act>
double medianFrame(Stage& stage, Act act) {
  std::vector<Affine> uploaded;
  std::vector<double> times;
  for (int frame = 0; frame < kFrames; ++frame) {
    act(static_cast<float>(frame) * kStepSeconds);
    const double start = emscripten_get_now();
    frameDrawer(stage, uploaded);
    times.push_back(emscripten_get_now() - start);
  }
  std::ranges::sort(times);
  return times[kFrames / 2];
}

void run(const Kind& kind, const char* seed) {
  Stage stage;
  stage.show(kind, hatch({.table = kind.genes, .seed = seed}, Detail::Screen));
  const auto rest = [](float /*seconds*/) {};
  medianFrame(stage, rest);
  const double standing = medianFrame(stage, rest);

  for (const PropShape shape : {PropShape::Ramp, PropShape::Box, PropShape::Ball})
    stage.addProp(shape);
  const vec3 hold = stage.creature().softBody->positions[0];
  (void)stage.grab(hold);
  const double dragged = medianFrame(stage, [&](float seconds) {
    (void)stage.drag(hold + vec3(3 * portable::sin(2 * seconds), 0, 0));
  });
  stage.release();
  stage.clearGuests();
  medianFrame(stage, rest);

  const Temperament& temperament = stage.creature().temperament;
  const double attacking = medianFrame(stage, [&](float /*seconds*/) {
    const vec3 target = stage.animator().footing()->body + kForward * temperament.range();
    stage.animator().acting.perform(temperament.attacks.back().act, target);
  });

  (void)stage.walkTo({200, 200});
  std::printf("[%f, %f, %f, %f]\n", standing, medianFrame(stage, rest), dragged, attacking);
}

}  // namespace
}  // namespace hatchery

int main(int argc, char** argv) {
  hatchery::run(argc > 2 ? hatchery::dragonKind() : hatchery::monsterKind(), argv[1]);
}

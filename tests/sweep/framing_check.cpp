#include <algorithm>

#include "../native/stage/dummy.h"
#include "drawing.h"
#include "edits.h"
#include "export/picture.h"
#include "stage/hatch.h"
#include "stage/kinds.h"
#include "stage/stage.h"

namespace hatchery::sweep {
namespace {

// The pixels with any alpha at all.
Box drawnPixels(const Frame& frame, int width, int height) {
  const Result<Image> picture =
      drawFrame(sharedRenderer(), frame, {.width = width, .height = height, .background = Rgba8{}});
  Box drawn;
  for (int y = 0; picture && y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (picture->at(x, y).a > 0) drawn.include(vec3(x, y, 0));
    }
  }
  return drawn;
}

// Only the triangles that a portrait must hold.
std::vector<Surface> headOf(const Creature& creature) {
  std::vector<Surface> head;
  for (int index = 0; index < static_cast<int>(creature.surfaces.size()); ++index) {
    const Mesh& whole = *creature.surfaces[index].mesh;
    Mesh mesh{whole.vertices};
    for (const Part& part : creature.parts) {
      if (!part.inPortrait || part.surface != index) continue;
      const auto first = whole.indices.begin() + std::ptrdiff_t{3} * part.firstTriangle;
      mesh.indices.insert(mesh.indices.end(), first,
                          first + std::ptrdiff_t{3} * part.triangleCount);
    }
    if (mesh.indices.empty()) continue;
    head.push_back(
        {std::make_shared<const Mesh>(std::move(mesh)), creature.surfaces[index].material});
  }
  return head;
}

// What the frame holds must be inside the picture, and span at least `leastSpan` of it one way.
void expectFramed(Trial& trial, const Frame& frame, vec2 size, float leastSpan,
                  const std::string& what) {
  std::vector<vec3> points;
  for (const Surface& surface : frame.figures[0].surfaces) {
    for (const uint32_t index : surface.mesh->indices) {
      points.push_back(posedPosition(surface.mesh->vertices[index], frame.figures[0].pose));
    }
  }
  const Box box = projected(frame.camera, size.x / size.y, points);
  trial.expect(min(box.low.x, box.low.y) > 0 && max(box.high.x, box.high.y) < 1,
               "has vertices outside " + what);
  trial.expect(max(box.size().x, box.size().y) > leastSpan, "is small in " + what);

  const Box drawn = drawnPixels(frame, static_cast<int>(size.x), static_cast<int>(size.y));
  trial.expect(drawn.size().x > 0, "does not show in " + what);
  trial.expect(
      min(drawn.low.x, drawn.low.y) > 0 && drawn.high.x < size.x - 1 && drawn.high.y < size.y - 1,
      "touches the edge of " + what);
}

void checkFraming(Trial& trial, const Genome& genome) {
  constexpr std::array<vec2, 4> kSizes{{{64, 64}, {64, 64}, {48, 100}, {112, 56}}};
  const vec2 size = kSizes[trial.below(kSizes.size())];
  const Creature creature = hatch(genome, Detail::Card);
  Stage stage;
  stage.show(kindOf(genome), creature);
  stage.setView({size.x / size.y, Framing::Full});
  expectFramed(trial, stage.frame(), size, 0.85f, "its full picture");

  stage.setView({size.x / size.y, Framing::Portrait});
  const std::vector<Surface> head = headOf(creature);
  if (!trial.expect(!head.empty(), "has no part for a portrait")) return;
  Frame frame = stage.frame();
  frame.figures[0].surfaces = head;
  expectFramed(trial, frame, size, 0.7f / creature.presentation.portraitRoom, "its portrait");
}

const Registered kFraming({.name = "framing", .quick = 3, .full = 1000},
                          [](Trial& trial) { checkFraming(trial, trial.genome()); });

const Registered kExtremes({.name = "framing-extremes", .quick = 2, .full = 200}, [](Trial& trial) {
  Genome genome = trial.genome();
  editSome(trial, genome, trial.number() % 2 == 0 ? 100 : 25, Value::EitherEnd);
  trial.about(genome);
  checkFraming(trial, genome);
});

}  // namespace
}  // namespace hatchery::sweep

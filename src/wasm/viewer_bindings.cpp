#include <emscripten/bind.h>

#include "host.h"
#include "viewer/viewer.h"

namespace hatchery {
namespace {

std::string open(Viewer& viewer, const std::string& link) {
  Result<Genome> genome = readLink(link, hostContext()).strict();
  if (!genome) return genome.failure().message;
  viewer.incubator.open(std::move(*genome));
  return {};
}

void setWindow(Viewer& viewer, int width, int height, float left, float top, float right,
               float bottom) {
  viewer.setWindow(width, height, {left, top, right, bottom});
}

}  // namespace

EMSCRIPTEN_BINDINGS(viewer) {
  emscripten::class_<Viewer>("Viewer")
      .constructor()
      .function("open", &open)
      .function(
          "work", +[](Viewer& viewer) { return viewer.incubator.work(); })
      .function(
          "hasHatched", +[](Viewer& viewer) { return viewer.incubator.hasHatched(); })
      .function(
          "startDrawing", +[](Viewer& viewer) { return messageOf(viewer.startDrawing()); })
      .function("stopDrawing", &Viewer::stopDrawing)
      .function("setWindow", &setWindow)
      .function("draw", &Viewer::draw)
      .function("drawPortrait", &Viewer::drawPortrait)
      .function(
          "setStillness", +[](Viewer& viewer, bool still) { viewer.stage.setStillness(still); })
      .function(
          "pointerDown", +[](Viewer& viewer, int pointer, float x,
                             float y) { return viewer.stage.pointerDown(pointer, {x, y}); })
      .function(
          "pointerMove", +[](Viewer& viewer, int pointer, float x,
                             float y) { viewer.stage.pointerMove(pointer, {x, y}); })
      .function(
          "pointerUp", +[](Viewer& viewer, int pointer, float x,
                           float y) { viewer.stage.pointerUp(pointer, {x, y}); })
      .function(
          "pointerCancel",
          +[](Viewer& viewer, int pointer) { viewer.stage.pointerCancel(pointer); });
}

}  // namespace hatchery

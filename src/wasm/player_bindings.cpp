#include <emscripten/bind.h>

#include "host.h"
#include "viewer/exhibit.h"

// All that an embed needs. web/embed/bindings.ts has the types.
namespace hatchery {
namespace {

using Text = const std::string&;

std::string open(Exhibit& exhibit, Text link) {
  Result<Genome> genome = readLink(link, hostContext()).strict();
  if (!genome) return genome.failure().message;
  exhibit.open(std::move(*genome));
  return {};
}

void setDisplay(Exhibit& exhibit, bool hasScene, bool isPortrait, float yaw, float pitch,
                float zoom, float turnRate, bool isStill) {
  exhibit.setDisplay({hasScene, isPortrait ? Framing::Portrait : Framing::Full, yaw, pitch, zoom,
                      turnRate, isStill});
}

}  // namespace

EMSCRIPTEN_BINDINGS(player) {
  emscripten::function("kindNamedIn", +[](Text link) { return kindNamedIn(link); });
  // clang-format off
  emscripten::class_<Exhibit>("Exhibit")
      .constructor()
      .function("open", &open)
      .function("setDisplay", &setDisplay)
      .function("setBox", &Exhibit::setBox)
      .function("work", +[](Exhibit& it) { return it.incubator.work(); })
      .function("link", +[](Exhibit& it) { return printLink(it.incubator.genome()); })
      .function("name", +[](Exhibit& it) { return it.stage.creature().name; })
      .function("description", +[](Exhibit& it) { return it.stage.creature().description; })
      .function("needsDrawing", &Exhibit::needsDrawing)
      .function("pace", &Exhibit::pace)
      .function("width", &Exhibit::width)
      .function("height", &Exhibit::height)
      .function("draw", +[](Exhibit& it, float seconds) { return messageOf(it.draw(seconds)); })
      .function("stopDrawing", &Exhibit::stopDrawing)
      .function("wake", &Exhibit::wake)
      .function("orbit", +[](Exhibit& it, float yaw, float pitch) { it.stage.orbit(yaw, pitch); })
      .function("zoom", +[](Exhibit& it, float factor) { it.stage.zoom(factor); })
      .function("resetCamera", &Exhibit::resetCamera)
      .function("pointerDown", +[](Exhibit& it, int pointer, float x, float y) {
        return it.stage.pointerDown(pointer, {x, y});
      })
      .function("pointerMove", +[](Exhibit& it, int pointer, float x, float y) {
        it.stage.pointerMove(pointer, {x, y});
      })
      .function("pointerUp", +[](Exhibit& it, int pointer, float x, float y) {
        it.stage.pointerUp(pointer, {x, y});
      })
      .function("pointerCancel", +[](Exhibit& it, int pointer) { it.stage.pointerCancel(pointer); });
  // clang-format on
}

}  // namespace hatchery

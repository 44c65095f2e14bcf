#include <emscripten/em_js.h>
#include <emscripten/em_macros.h>

#include "base/edition.h"
#include "genome/link.h"
#include "stage/kinds.h"
#include "viewer/exhibit.h"

// All that an embed needs, as plain C, since Embind would be a twentieth of its download.
// web/embed/bindings.ts wraps it. Text goes each way in the module's property `text`.

// clang-format off
EM_JS(void, setText, (const char* bytes, size_t size), {
  Module.text = new TextDecoder('utf-8', {ignoreBOM: true}).decode(HEAPU8.slice(bytes, bytes + size));
})
EM_JS(size_t, textSize, (), { return new TextEncoder().encode(Module.text).length; })
EM_JS(void, copyText, (char* bytes), { HEAPU8.set(new TextEncoder().encode(Module.text), bytes); })
EM_JS(void, normaliseText, (), { Module.text = Module.text.normalize(); })
// clang-format on

namespace hatchery {

const bool kIsPlayer = true;

namespace {

void give(std::string_view text) { setText(text.data(), text.size()); }

std::string take() {
  std::string text(textSize(), 0);
  copyText(text.data());
  return text;
}

std::string normalise(std::string_view text) {
  give(text);
  normaliseText();
  return take();
}

}  // namespace

#define EXPORT extern "C" EMSCRIPTEN_KEEPALIVE

EXPORT void nameKind() { give(kindNamedIn(take())); }

EXPORT Exhibit* create() { return new Exhibit; }
EXPORT void destroy(Exhibit* it) { delete it; }

EXPORT void openLink(Exhibit* it) {
  Result<Genome> genome = readLink(take(), {geneTables(), normalise}).strict();
  give(genome.failure().message);
  if (genome) it->open(std::move(*genome));
}

EXPORT void setDisplay(Exhibit* it, bool hasScene, bool isPortrait, float yaw, float pitch,
                       float zoom, float turnRate, bool isStill) {
  it->setDisplay({hasScene, isPortrait ? Framing::Portrait : Framing::Full, yaw, pitch, zoom,
                  turnRate, isStill});
}

EXPORT void setBox(Exhibit* it, float width, float height, float pixelRatio) {
  it->setBox(width, height, pixelRatio);
}

EXPORT bool work(Exhibit* it) { return it->incubator.work(); }
EXPORT void giveLink(Exhibit* it) { give(printLink(it->incubator.genome())); }
EXPORT void giveName(Exhibit* it) { give(it->stage.creature().name); }
EXPORT void giveDescription(Exhibit* it) { give(it->stage.creature().description); }

EXPORT bool needsDrawing(Exhibit* it) { return it->needsDrawing(); }
EXPORT void pace(Exhibit* it, float seconds, float pixels) { it->pace(seconds, pixels); }
EXPORT int width(Exhibit* it) { return it->width(); }
EXPORT int height(Exhibit* it) { return it->height(); }
EXPORT void draw(Exhibit* it, float seconds) {
  give(it->draw(seconds).value_or(Failure{}).message);
}
EXPORT void stopDrawing(Exhibit* it) { it->stopDrawing(); }
EXPORT void wake(Exhibit* it) { it->wake(); }

EXPORT void orbit(Exhibit* it, float yaw, float pitch) { it->stage.orbit(yaw, pitch); }
EXPORT void zoom(Exhibit* it, float factor) { it->stage.zoom(factor); }
EXPORT void resetCamera(Exhibit* it) { it->resetCamera(); }

EXPORT bool pointerDown(Exhibit* it, int pointer, float x, float y) {
  return it->stage.pointerDown(pointer, {x, y});
}
EXPORT void pointerMove(Exhibit* it, int pointer, float x, float y) {
  it->stage.pointerMove(pointer, {x, y});
}
EXPORT void pointerUp(Exhibit* it, int pointer, float x, float y) {
  it->stage.pointerUp(pointer, {x, y});
}
EXPORT void pointerCancel(Exhibit* it, int pointer) { it->stage.pointerCancel(pointer); }

}  // namespace hatchery

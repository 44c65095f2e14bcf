#include <emscripten/bind.h>

#include "typed_arrays.h"
#include "viewer/viewer.h"
#include "workshop/shape_tab.h"

// The shape editor's part of the scene: its picture, its handles and its buttons.
namespace hatchery {
namespace {

using emscripten::val;
using Mode = ShapeTab::Mode;

// As web/page/workshop/shape/bindings.ts lists them.
enum class Command : uint8_t {
  Move,
  Turn,
  Size,
  Mirror,
  Duplicate,
  Delete,
  Try,
  Edit,
  Frame,
  Escape
};
enum class PointerEvent : uint8_t { Down, Move, Up, Cancel };

val describe(const std::vector<HandleMark>& marks) {
  val list = val::array();
  for (const HandleMark& mark : marks) {
    val item = val::object();
    item.set("look", std::string(mark.look));
    item.set("name", std::string(mark.name));
    item.set("isLit", mark.isLit);
    std::vector<float> numbers;
    for (const vec2 point : mark.points) numbers.insert(numbers.end(), {point.x, point.y});
    item.set("points", copyOut<float>(numbers));
    list.call<void>("push", item);
  }
  return list;
}

val draw(ShapeTab& tab, Viewer& viewer, float seconds, float width, float height) {
  ShapeEditor& editor = tab.editor;
  editor.easel.camera.setWindow({width, height}, viewer.margins());
  const Mode mode = tab.update(seconds);
  if (mode == Mode::Away) return val::null();
  const bool isEditing = mode == Mode::Editing;
  if (isEditing) viewer.present(editor.easel.frame(), seconds);
  const Shape& shape = editor.easel.shape();
  const int picked = editor.picked();
  val state = val::object();
  state.set("isEditing", isEditing);
  state.set("marks", describe(isEditing ? editor.marks() : std::vector<HandleMark>()));
  state.set("tool", static_cast<int>(editor.tool));
  state.set("hasSolids", shape.hasSolids());
  state.set("picked", picked < 0 ? "" : titleOf(shape.handles()[picked].name));
  state.set("hasTwin", picked >= 0 && shape.twinOf(picked) >= 0);
  state.set("isOverHandle", editor.isOverHandle());
  state.set("advice", std::string(shape.handles().empty() ? "" : shape.shaping().advice));
  state.set("trial", std::string(shape.shaping().trial));
  return state;
}

bool obey(ShapeTab& tab, int code) {
  const auto command = static_cast<Command>(code);
  if (command <= Command::Size) tab.editor.tool = static_cast<Tool>(code);
  if (command == Command::Mirror) tab.report(tab.editor.mirror());
  if (command == Command::Duplicate) tab.report(tab.editor.duplicate());
  if (command == Command::Delete) tab.report(tab.editor.remove());
  if (command == Command::Try || command == Command::Edit) tab.setTrying(command == Command::Try);
  if (command == Command::Frame) tab.editor.easel.frameFromBestSide();
  return command != Command::Escape || tab.editor.escape();
}

void point(ShapeTab& tab, int code, int pointer, float x, float y, int kind) {
  ShapeEditor& editor = tab.editor;
  const auto event = static_cast<PointerEvent>(code);
  if (event == PointerEvent::Down)
    editor.pointerDown(pointer, {x, y}, static_cast<PointerKind>(kind));
  if (event == PointerEvent::Move) editor.pointerMove(pointer, {x, y});
  if (event == PointerEvent::Up) editor.pointerUp(pointer, {x, y});
  if (event == PointerEvent::Cancel) editor.pointerCancel(pointer);
}

void look(ShapeTab& tab, float yaw, float pitch, float zoom) {
  tab.editor.look({yaw, pitch}, zoom, tab.editor.easel.camera.middle());
}

void zoomAt(ShapeTab& tab, float factor, float x, float y) {
  tab.editor.look(vec2(0), factor, {x, y});
}

}  // namespace

EMSCRIPTEN_BINDINGS(shape) {
  emscripten::class_<ShapeTab>("ShapeTab")
      .function("draw", &draw)
      .function("obey", &obey)
      .function("point", &point)
      .function("look", &look)
      .function("zoomAt", &zoomAt);
}

}  // namespace hatchery

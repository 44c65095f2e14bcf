#include <backends/imgui_impl_opengl3.h>
#include <emscripten/bind.h>

#include "host.h"
#include "viewer/viewer.h"
#include "workshop/workshop.h"

namespace hatchery {
namespace {

using emscripten::val;

// Joins a workshop to a viewer's creature and to WebGL.
class WorkshopPanel {
 public:
  WorkshopPanel(Viewer& viewer, const std::string& font)
      : workshop({font.begin(), font.end()}), viewer_(viewer) {}

  Workshop workshop;

  void setSurface(int width, int height, float pixelRatio, bool isForFingers) {
    if (workshop.setSurface(width, height, {pixelRatio, isForFingers})) {
      ImGui_ImplOpenGL3_DestroyDeviceObjects();  // the next frame makes them again
    }
  }

  bool draw(float frameSeconds) {
    Genome genome = viewer_.incubator.genome();
    ImGui_ImplOpenGL3_NewFrame();
    workshop.frame(frameSeconds, genome, viewer_.stage);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    viewer_.incubator.hold(Workshop::isInUse());
    if (genome == viewer_.incubator.genome()) return false;
    viewer_.incubator.revise(std::move(genome));
    return true;
  }

  void rest() {
    workshop.input.pointerCancel();
    viewer_.incubator.hold(false);
  }

  [[nodiscard]] std::string link() const { return printLink(viewer_.incubator.genome()); }
  [[nodiscard]] bool hasEdits() const { return !viewer_.incubator.genome().edits.empty(); }

  void resetAll() {
    Genome genome = viewer_.incubator.genome();
    genome.edits.clear();
    viewer_.incubator.revise(std::move(genome));
  }

  val takeTextRequest() {
    const std::optional<TextRequest> request = workshop.panel.takeTextRequest();
    if (!request) return val::null();
    const float pixelRatio = workshop.panel.metrics.pixelRatio;
    val result = val::object();
    result.set("label", std::string(request->gene->name));
    result.set("text", printValue(*request->gene, request->steps));
    result.set("x", request->area.corner.x / pixelRatio);
    result.set("y", request->area.corner.y / pixelRatio);
    result.set("width", request->area.size.x / pixelRatio);
    result.set("height", request->area.size.y / pixelRatio);
    return result;
  }

 private:
  Viewer& viewer_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(workshop) {
  using Self = WorkshopPanel&;
  using Text = const std::string&;
  emscripten::class_<WorkshopPanel>("WorkshopPanel")
      .constructor<Viewer&, Text>()
      .function(
          "startDrawing", +[](Self) { ImGui_ImplOpenGL3_Init(); })
      .function(
          "stopDrawing", +[](Self) { ImGui_ImplOpenGL3_Shutdown(); })
      .function("setSurface", &WorkshopPanel::setSurface)
      .function("draw", &WorkshopPanel::draw)
      .function("rest", &WorkshopPanel::rest)
      .function("link", &WorkshopPanel::link)
      .function("hasEdits", &WorkshopPanel::hasEdits)
      .function("resetAll", &WorkshopPanel::resetAll)
      .function(
          "pointerDown", +[](Self self, float x, float y,
                             bool isFinger) { self.workshop.input.pointerDown({x, y}, isFinger); })
      .function(
          "pointerMove",
          +[](Self self, float x, float y) { self.workshop.input.pointerMove({x, y}); })
      .function(
          "pointerUp", +[](Self self) { self.workshop.input.pointerUp(); })
      .function(
          "pointerCancel", +[](Self self) { self.workshop.input.pointerCancel(); })
      .function(
          "scroll", +[](Self self, float distance) { self.workshop.input.scroll(distance); })
      .function(
          "key", +[](Self, Text name, bool isDown) { return PanelInput::key(name, isDown); })
      .function(
          "releaseKeys", +[](Self) { ImGui::GetIO().ClearInputKeys(); })
      .function(
          "setFilter", +[](Self self, Text text) { self.workshop.setFilter(text); })
      .function("takeTextRequest", &WorkshopPanel::takeTextRequest)
      .function(
          "answerText",
          +[](Self self, Text text) { return messageOf(self.workshop.panel.answerText(text)); });
}

}  // namespace hatchery

#include <backends/imgui_impl_opengl3.h>
#include <emscripten/bind.h>

#include "host.h"
#include "monster/leg_model.h"
#include "typed_arrays.h"
#include "viewer/viewer.h"
#include "workshop/workshop.h"

namespace hatchery {
namespace {

using emscripten::val;

// Joins a workshop to a viewer's creature and to WebGL.
class WorkshopPanel {
 public:
  WorkshopPanel(Viewer& viewer, uint32_t luck)
      : workshop(viewer.stage, viewer.incubator, hostContext(), luck) {}

  Workshop workshop;

  void setSurface(int width, int height, float pixelRatio, bool isForFingers) {
    if (workshop.setSurface(width, height, {pixelRatio, isForFingers})) {
      ImGui_ImplOpenGL3_DestroyDeviceObjects();  // the next frame makes them again
    }
  }

  void draw(float frameSeconds) {
    workshop.thumbnails().paint();
    ImGui_ImplOpenGL3_NewFrame();
    workshop.frame(frameSeconds);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  }

  // Empty for stock legs.
  std::string legModel() {
    const uint64_t hash = workshop.draft.genome().model.hash;
    return hash != 0 ? printHash(hash) : "";
  }

  void wearLegModel(const std::string& stored) {
    const auto model = decodeLegModel(asBytes(stored));
    workshop.draft.change(
        wearing(workshop.draft.genome(), model ? hostAssets().add(*model) : AssetUse{}));
  }

  val locate(const std::string& name) {
    const std::optional<Area> area = workshop.panel.locate(name);
    return area ? describe(*area) : val::null();
  }

  val takeTextRequest() {
    const std::optional<TextRequest> request = workshop.panel.takeTextRequest();
    if (!request) return val::null();
    val result = describe(request->area);
    result.set("label", request->label);
    result.set("text", request->text);
    return result;
  }

 private:
  [[nodiscard]] val describe(const Area& area) const {
    const float pixelRatio = workshop.panel.metrics.pixelRatio;
    val result = val::object();
    result.set("x", area.corner.x / pixelRatio);
    result.set("y", area.corner.y / pixelRatio);
    result.set("width", area.size.x / pixelRatio);
    result.set("height", area.size.y / pixelRatio);
    return result;
  }
};

}  // namespace

EMSCRIPTEN_BINDINGS(workshop) {
  using Self = WorkshopPanel&;
  using Text = const std::string&;
  emscripten::class_<WorkshopPanel>("WorkshopPanel")
      .constructor<Viewer&, uint32_t>()
      .function(
          "setFont",
          +[](Self self, Text font) { self.workshop.setFont({font.begin(), font.end()}); })
      .function(
          "startDrawing", +[](Self) { ImGui_ImplOpenGL3_Init(); })
      .function(
          "stopDrawing",
          +[](Self self) {
            self.workshop.thumbnails().stopDrawing();
            ImGui_ImplOpenGL3_Shutdown();
          })
      .function("setSurface", &WorkshopPanel::setSurface)
      .function("draw", &WorkshopPanel::draw)
      .function("legModel", &WorkshopPanel::legModel)
      .function("wearLegModel", &WorkshopPanel::wearLegModel)
      .function("locate", &WorkshopPanel::locate)
      .function(
          "shape", +[](Self self) { return &self.workshop.shape; },
          emscripten::allow_raw_pointers())
      .function(
          "sync", +[](Self self) { return static_cast<int>(self.workshop.sync()); })
      .function(
          "rest", +[](Self self) { self.workshop.rest(); })
      .function(
          "link", +[](Self self) { return printLink(self.workshop.draft.genome()); })
      .function(
          "tabTitle", +[](Self self, Text id) { return std::string(self.workshop.tabTitle(id)); })
      .function(
          "chooseTab", +[](Self self, Text id) { self.workshop.chooseTab(id); })
      .function(
          "canUndo", +[](Self self) { return self.workshop.draft.canUndo(); })
      .function(
          "canRedo", +[](Self self) { return self.workshop.draft.canRedo(); })
      .function(
          "undo", +[](Self self) { self.workshop.draft.undo(); })
      .function(
          "redo", +[](Self self) { self.workshop.draft.redo(); })
      .function(
          "hasEdits", +[](Self self) { return !self.workshop.draft.genome().edits.empty(); })
      .function(
          "act", +[](Self self, Text action, Text text) { self.workshop.act(action, text); })
      .function(
          "work", +[](Self self) { return self.workshop.thumbnails().work(); })
      .function(
          "openPartAt",
          +[](Self self, float x, float y) { return self.workshop.openPartAt({x, y}); })
      .function(
          "isStarred",
          +[](Self self) { return self.workshop.favourites.has(self.workshop.draft.genome()); })
      .function(
          "toggleStar",
          +[](Self self) {
            return messageOf(self.workshop.favourites.toggle(self.workshop.draft.genome()));
          })
      .function(
          "favouriteChanges", +[](Self self) { return self.workshop.favourites.changes(); })
      .function(
          "printFavourites",
          +[](Self self, Text address) { return self.workshop.favourites.print(address); })
      .function(
          "loadFavourites",
          +[](Self self, Text text) { return self.workshop.favourites.load(text); })
      .function(
          "restoreFavourites",
          +[](Self self, Text text) { self.workshop.favourites.restore(text); })
      .function(
          "takeNotice", +[](Self self) { return self.workshop.panel.takeNotice(); })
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

#include "workshop/workshop.h"

#include <utility>

#include "genome/text.h"
#include "workshop/gene_sections.h"

namespace hatchery {

Workshop::Workshop(std::vector<uint8_t> trueTypeFont) : font_(std::move(trueTypeFont)) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
}

Workshop::~Workshop() { ImGui::DestroyContext(); }

bool Workshop::setSurface(int width, int height, const Metrics& metrics) {
  ImGui::GetIO().DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
  if (metrics == panel.metrics) return false;
  panel.metrics = metrics;
  input.pixelRatio = metrics.pixelRatio;
  applyTheme(metrics, font_);
  return true;
}

void Workshop::setFilter(std::string_view text) {
  panel.filter = foldAsciiCase(trim(text));
  hasNewFilter_ = true;
}

void Workshop::frame(float frameSeconds, Genome& genome, Stage& stage) {
  if (genome != expressed_) {
    expressed_ = genome;
    values_ = express(genome);
  }
  ImGuiIO& io = ImGui::GetIO();
  io.DeltaTime = clamp(frameSeconds, 0.001f, 0.1f);
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(io.DisplaySize);
  // A scroll bar that came and went would shift every control.
  ImGui::Begin("Workshop", nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_AlwaysVerticalScrollbar);
  scroll(io.DeltaTime);
  const bool showsScene = scene_.show(panel, stage);
  const bool showsWalk = walk_.show(panel, values_, stage);
  if (!geneSections(panel, values_, genome) && !showsScene && !showsWalk)
    note("No gene matches that.");
  ImGui::Dummy({0, panel.metrics.pixels(8)});
  ImGui::End();
  ImGui::Render();
}

void Workshop::scroll(float frameSeconds) {
  const float distance = input.takeScroll(frameSeconds) * panel.metrics.pixelRatio;
  if (distance != 0) ImGui::SetScrollY(ImGui::GetScrollY() + distance);
  if (std::exchange(hasNewFilter_, false)) ImGui::SetScrollY(0);
}

}  // namespace hatchery

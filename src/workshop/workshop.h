#pragma once
#include <vector>

#include "genome/genome.h"
#include "workshop/panel.h"
#include "workshop/panel_input.h"
#include "workshop/scene_section.h"
#include "workshop/walk_section.h"

namespace hatchery {

// A Dear ImGui panel that edits a genome and fills a surface of its own. It owns the current
// Dear ImGui context, so only one may exist at a time. The host draws ImGui::GetDrawData().
class Workshop {
 public:
  explicit Workshop(std::vector<uint8_t> trueTypeFont);
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;
  ~Workshop();

  Panel panel;
  PanelInput input;

  // The size is in the display's pixels. True if the font atlas was rebuilt, and needs uploading.
  bool setSurface(int width, int height, const Metrics& metrics);
  void setFilter(std::string_view text);

  // Lays out one frame, and applies what the user did to the genome and the stage.
  void frame(float frameSeconds, Genome& genome, Stage& stage);

  // Whether a control is being held, so that more edits are on their way.
  [[nodiscard]] static bool isInUse() { return ImGui::IsAnyItemActive() && ImGui::IsMouseDown(0); }

 private:
  void scroll(float frameSeconds);

  std::vector<uint8_t> font_;
  SceneSection scene_;
  WalkSection walk_;
  Genome expressed_;
  GeneValues values_;
  bool hasNewFilter_ = false;
};

}  // namespace hatchery

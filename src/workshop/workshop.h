#pragma once
#include <vector>

#include "workshop/breed_tab.h"
#include "workshop/favourites_tab.h"
#include "workshop/gallery_tab.h"
#include "workshop/genes_tab.h"
#include "workshop/legs_tab.h"
#include "workshop/panel_input.h"
#include "workshop/reroll_tab.h"
#include "workshop/shape_tab.h"

namespace hatchery {

// Tabs that edit an incubator's creature, on a Dear ImGui surface of their own. It owns the current
// Dear ImGui context, so only one may exist at a time. The host draws ImGui::GetDrawData().
class Workshop {
 public:
  enum class Change : uint8_t { None, Edit, NewCreature };

  // `luck` picks what rerolls, the gallery and litters will give.
  Workshop(Stage& stage, Incubator& incubator, const LinkContext& context, uint64_t luck);
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;
  ~Workshop();

  Panel panel;
  PanelInput input;
  Draft draft;
  Favourites favourites;

  // Call it in every frame, on show or not. What others did to the incubator's genome becomes a
  // step for undo, and what was done to the draft goes to the incubator and is reported.
  Change sync();

  void setFont(std::vector<uint8_t> trueType) { font_ = std::move(trueType); }
  // The size is in the display's pixels. True if the font atlas was rebuilt, and needs uploading.
  bool setSurface(int width, int height, const Metrics& metrics);
  void setFilter(std::string_view text);

  // Empty for a tab that has nothing for this creature.
  [[nodiscard]] std::string_view tabTitle(std::string_view id);
  void chooseTab(std::string_view id);
  // A tap on the scene, at a place as Stage takes it. With Genes on show, it turns to the group of
  // the part that is there, and gives true.
  bool openPartAt(vec2 place);
  // See Tab::act.
  void act(std::string_view action, std::string_view text);
  [[nodiscard]] Thumbnails& thumbnails() { return bench_.thumbnails; }

  // Lays out one frame of the chosen tab. It needs a font and a surface.
  void frame(float frameSeconds);
  // Ends any gesture, as the panel is put away.
  void rest();

  GenesTab genes;
  RerollTab reroll;
  GalleryTab gallery;
  BreedTab breed;
  FavouritesTab starred{favourites};
  LegsTab legs;
  ShapeTab shape{draft, bench_};

 private:
  [[nodiscard]] Tab* tabNamed(std::string_view id);
  void noteHandover(const Genome& genome);
  void adoptOthersChange();
  void setPressed(bool isPressed);
  void scroll(float frameSeconds);

  Bench bench_;
  std::vector<uint8_t> font_;
  Genome handedOver_;  // the incubator's, as the draft last knew it
  Tab* tab_ = &genes;
  std::string tabId_ = "genes";
  bool isPressed_ = false;
  bool hasNewFilter_ = false;
};

}  // namespace hatchery

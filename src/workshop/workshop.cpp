#include "workshop/workshop.h"

#include <utility>

#include "genome/text.h"

namespace hatchery {

Workshop::Workshop(Stage& stage, Incubator& incubator, const LinkContext& context, uint64_t luck)
    : favourites(context),
      breed(favourites, context),
      bench_{panel, draft, stage, incubator, luck} {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
}

Workshop::~Workshop() { ImGui::DestroyContext(); }

// The names are those of the page's tab buttons.
Tab* Workshop::tabNamed(std::string_view id) {
  if (id == "genes") return &genes;
  if (id == "reroll") return &reroll;
  if (id == "gallery") return &gallery;
  if (id == "breed") return &breed;
  if (id == "favourites") return &starred;
  if (id == "legs") return &legs;
  if (id == "shape") return &shape;
  return nullptr;
}

void Workshop::noteHandover(const Genome& genome) {
  if (genome.table != handedOver_.table) bench_.locks = 0;  // its groups are others
  handedOver_ = genome;
}

void Workshop::adoptOthersChange() {
  if (bench_.incubator.genome() == handedOver_) return;
  noteHandover(bench_.incubator.genome());
  draft.change(handedOver_);
}

Workshop::Change Workshop::sync() {
  adoptOthersChange();
  Incubator& incubator = bench_.incubator;
  incubator.hold(draft.isInGesture());
  const Genome& genome = draft.genome();
  if (genome == handedOver_) return Change::None;
  const bool isSameSeed = genome.table == handedOver_.table && genome.seed == handedOver_.seed;
  const bool isEdit = isSameSeed && genome.sources == handedOver_.sources;
  noteHandover(genome);
  if (isSameSeed) {
    incubator.revise(genome);
  } else {
    incubator.open(genome);
  }
  return isEdit ? Change::Edit : Change::NewCreature;
}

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

bool Workshop::openPartAt(vec2 place) {
  if (tab_ != &genes || !bench_.incubator.hasHatched()) return false;
  const std::optional<Pick> pick = bench_.stage.pick(place);
  if (!pick || pick->creature != 0) return false;
  genes.open(*bench_.incubator.genome().table, pick->group);
  setFilter({});
  return true;
}

void Workshop::act(std::string_view action, std::string_view text) {
  adoptOthersChange();
  tab_->act(bench_, action, text);
}

std::string_view Workshop::tabTitle(std::string_view id) {
  const Tab* tab = tabNamed(id);
  return tab != nullptr && draft.genome().table != nullptr ? tab->title(bench_) : "";
}

void Workshop::chooseTab(std::string_view id) {
  Tab* tab = tabNamed(id);
  if (tab == nullptr || tab == tab_) return;
  rest();
  tab_ = tab;
  tabId_ = id;
}

void Workshop::frame(float frameSeconds) {
  adoptOthersChange();
  ImGuiIO& io = ImGui::GetIO();
  io.DeltaTime = clamp(frameSeconds, 0.001f, 0.1f);
  ImGui::NewFrame();
  setPressed(ImGui::IsMouseDown(0) || ImGui::IsKeyDown(ImGuiKey_LeftArrow) ||
             ImGui::IsKeyDown(ImGuiKey_RightArrow));
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(io.DisplaySize);
  // A window each, so that each tab keeps its place. A scroll bar that came and went would shift
  // every control.
  ImGui::Begin(tabId_.c_str(), nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_AlwaysVerticalScrollbar);
  scroll(io.DeltaTime);
  ImGui::Indent(ImGui::GetStyle().ScrollbarSize);
  panel.pad = {};
  if (!tabTitle(tabId_).empty()) tab_->show(bench_);
  input.padCorner = {panel.pad.corner.x, panel.pad.corner.y};
  input.padSize = {panel.pad.size.x, panel.pad.size.y};
  ImGui::Dummy({0, panel.metrics.pixels(8)});
  ImGui::End();
  ImGui::Render();
}

void Workshop::rest() {
  input.pointerCancel();
  setPressed(false);
  tab_->leave(bench_);
}

void Workshop::setPressed(bool isPressed) {
  if (std::exchange(isPressed_, isPressed) == isPressed) return;
  if (isPressed) {
    draft.begin();
  } else {
    draft.commit();
  }
}

void Workshop::scroll(float frameSeconds) {
  const float distance = input.takeScroll(frameSeconds) * panel.metrics.pixelRatio;
  if (distance != 0) ImGui::SetScrollY(ImGui::GetScrollY() + distance);
  if (std::exchange(hasNewFilter_, false)) ImGui::SetScrollY(0);
}

}  // namespace hatchery

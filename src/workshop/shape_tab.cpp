#include "workshop/shape_tab.h"

#include "base/vector.h"
#include "genome/text.h"
#include "stage/kinds.h"
#include "workshop/tiles.h"

namespace hatchery {

std::string_view ShapeTab::title(const Bench& bench) const {
  return shapingOf(bench.draft.genome()).title;
}

// Whether the stage holds the draft's creature, in any revision.
bool ShapeTab::isHatched() const {
  return bench_.incubator.hasHatched() &&
         isSameSeed(bench_.incubator.genome(), bench_.draft.genome());
}

ShapeTab::Mode ShapeTab::update(float frameSeconds) {
  if (!isOnShow_ || !isHatched()) {
    editor.letGo();
    return mode_ = Mode::Away;
  }
  if (mode_ == Mode::Trying) return mode_;
  editor.show(bench_.stage.creature(), frameSeconds);
  if (mode_ == Mode::Away) {
    editor.easel.frameFromBestSide();
    editor.easel.camera.settle();
  }
  return mode_ = Mode::Editing;
}

// It comes to life where it stood, seen from the same side.
void ShapeTab::backToStage() {
  editor.letGo();
  if (mode_ != Mode::Editing || !isHatched()) return;
  Stage& stage = bench_.stage;
  stage.show(kindOf(bench_.draft.genome()), stage.creature());
  const Viewpoint seen = editor.easel.camera.viewpoint();
  const Viewpoint& best = stage.creature().presentation.full;
  stage.orbit(seen.yaw - best.yaw, seen.pitch - best.pitch);
  stage.settleCamera();
}

void ShapeTab::setTrying(bool isTrying) {
  constexpr float kErrand = 2.5f;  // of the creature's size
  if (mode_ == Mode::Away) return;
  if (!isTrying) {
    mode_ = Mode::Editing;
    return;
  }
  backToStage();
  mode_ = Mode::Trying;
  // Across the picture, the way that it faces.
  const vec3 across = turnFrom({editor.easel.camera.viewpoint().yaw}) * kLeft;
  const vec3 way = normalize(across * (across.z < 0 ? -1.0f : 1.0f) + kForward);
  const vec3 goal = way * (kErrand * bench_.stage.creature().temperament.size);
  report(bench_.stage.walkTo({goal.x, goal.z}));
}

void ShapeTab::leave(Bench& /*bench*/) {
  backToStage();
  isOnShow_ = false;
  mode_ = Mode::Away;
}

void ShapeTab::report(const std::optional<Failure>& failure) {
  if (failure) bench_.panel.tell(failure->message);
}

void ShapeTab::show(Bench& bench) {
  isOnShow_ = true;
  editor.isForFingers |= mode_ == Mode::Away && bench.panel.metrics.isForFingers;
  if (update(0) == Mode::Away) return;
  const Shape& shape = editor.easel.shape();
  if (shape.handles().empty()) note(shape.shaping().absence);
  if (shape.hasSolids()) showPalette();
  if (!shape.handles().empty()) showStarts();
  const std::string_view companions = shape.shaping().companions;
  if (section(bench.panel.metrics, 1, titleOf(groupOf(companions)), 0, Fold::StartsOpen)) {
    for (const std::string_view name : split(companions, ' '))
      showGene(geneIndex(*shape.genome().table, GeneId(name)));
  }
  if (!shape.handles().empty()) showPicked();
}

void ShapeTab::showPalette() {
  const Genome genome = bench_.draft.genome();
  const std::vector<std::string_view> names = choiceNames(genome.table->slots.fields[kSolidPrefab]);
  // A sheet is too low for more than two rows.
  const bool isLow = ImGui::GetWindowHeight() < ImGui::GetWindowWidth();
  note("Add a block");
  TileGrid tiles(bench_, "Prefab", isLow ? 6 : 4);
  for (int prefab = 1; prefab < std::ssize(names); ++prefab) {
    if (!tiles.add(shapingOf(genome).sample(genome, prefab), titleOf(names[prefab]))) continue;
    setTrying(false);
    report(editor.add(prefab));
  }
}

void ShapeTab::showStarts() {
  const Shape& shape = editor.easel.shape();
  if (shape.hasSolids() && bench_.panel.button("Start from one block")) {
    setTrying(false);
    editor.startFromOne();
  }
  Genome unshaped = shape.unshaped(bench_.draft.genome());
  const ButtonLook look{.followsLast = shape.hasSolids(),
                        .isEnabled = unshaped != bench_.draft.genome()};
  if (bench_.panel.button("Reset shape", look)) bench_.draft.change(std::move(unshaped));
}

// The way to do by keyboard, or by number, all that the handles do.
void ShapeTab::showPicked() {
  Panel& panel = bench_.panel;
  const Shape& shape = editor.easel.shape();
  if (!section(panel.metrics, 0, "Fine control", 0, Fold::StartsShut)) return;
  if (shape.hasSolids()) {
    for (const ImGuiCol use : {ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive})
      ImGui::PushStyleColor(use, theme::kRaised);
    ImGui::PushStyleColor(ImGuiCol_CheckMark, theme::kYolk);
    ImGui::Checkbox("Carry eyes, horns and the like", &editor.company.riders);
    ImGui::Checkbox("Move mirrored pairs together", &editor.company.twin);
    ImGui::PopStyleColor(4);
  }
  const auto count = static_cast<int>(shape.handles().size());
  const float width = columnWidth(2);
  if (panel.button("Previous", {.width = width}))
    editor.pick((std::max(editor.picked(), 0) + count - 1) % count);
  if (panel.button("Next", {.followsLast = true, .width = width}))
    editor.pick((editor.picked() + 1) % count);
  if (editor.picked() < 0) return;
  const Handle& handle = shape.handles()[editor.picked()];
  const int fields = handle.isSolid() ? kSolidFields - kSolidPlace : 3;
  for (int field = 0; field < fields; ++field) showGene(handle.gene + field);
}

void ShapeTab::showGene(int index) {
  Genome genome = bench_.draft.genome();
  const bool hasReset = findEdit(genome, index) != nullptr && slotAt(*genome.table, index) < 0;
  const Gene& gene = geneAt(*genome.table, index);
  const ControlUse use = bench_.panel.control(gene, bench_.draft.values().steps[index], hasReset);
  bench_.panel.name(gene.name);  // the gap that ends its row
  if (use.steps) setEdit(genome, index, *use.steps);
  if (use.wantsReset) clearEdit(genome, index);
  bench_.draft.change(std::move(genome));
}

}  // namespace hatchery

#include "workshop/genes_tab.h"

#include <algorithm>

#include "genome/text.h"

namespace hatchery {
namespace {

class GeneSections {
 public:
  GeneSections(Panel& panel, const GeneValues& values, Genome& genome)
      : panel_(panel), values_(values), genome_(genome), table_(*genome.table) {}

  bool showGroup(int group) {
    const std::string_view name = groupNames(table_)[group];
    const auto isShown = [&](const Gene& gene) {
      return groupOf(gene.name) == name && panel_.shows(gene) &&
             (!gene.needsModel || genome_.model.content);
    };
    const bool hasSlots = std::ranges::any_of(table_.slots.fields, isShown);
    if (!hasSlots && std::ranges::none_of(table_.genes, isShown)) return false;
    ImGui::PushID(name.data(), name.data() + name.size());
    if (section(panel_.metrics, -1, titleOf(name), editCount(name), panel_.fold(group == 0))) {
      for (int index = 0; index < std::ssize(table_.genes); ++index) {
        if (isShown(table_.genes[index])) showGene(index);
      }
      if (hasSlots) showSlots(name);
    }
    ImGui::PopID();
    return true;
  }

 private:
  // A slot counts as one edit.
  [[nodiscard]] int editCount(std::string_view group) const {
    return static_cast<int>(std::ranges::count_if(genome_.edits, [&](const GeneEdit& edit) {
      const int slot = slotAt(table_, edit.gene);
      return groupOf(geneAt(table_, edit.gene).name) == group &&
             (slot < 0 || edit.gene == slotIndex(table_, slot));
    }));
  }

  [[nodiscard]] bool isEdited(int index) const { return findEdit(genome_, index) != nullptr; }

  void showGene(int index) {
    const int slot = slotAt(table_, index);
    const bool hasReset = isEdited(index) && (slot < 0 || index == slotIndex(table_, slot));
    const ControlUse use = panel_.control(geneAt(table_, index), values_.steps[index], hasReset);
    if (!use.steps && !use.wantsReset) return;
    Genome changed = genome_;
    if (use.steps) setEdit(changed, index, *use.steps);
    if (use.wantsReset) clearEdit(changed, index);
    if (!lacksFilledSlot(express(changed))) genome_ = std::move(changed);
  }

  // The slots that are filled or edited, and one empty one to fill.
  void showSlots(std::string_view group) {
    const float indent = panel_.metrics.pixels(12);
    ImGui::Indent(indent);
    bool hasOfferedEmpty = false;
    for (int slot = 0; slot < table_.slots.count; ++slot) {
      const int first = slotIndex(table_, slot);
      const bool isSpare = values_.steps[first] == 0 && !isEdited(first);
      if (!isSpare || !hasOfferedEmpty) showSlot(group, slot);
      hasOfferedEmpty = hasOfferedEmpty || isSpare;
    }
    ImGui::Unindent(indent);
  }

  void showSlot(std::string_view group, int slot) {
    const int first = slotIndex(table_, slot);
    const bool isFilled = values_.steps[first] != 0;
    const std::string content = printValue(geneAt(table_, first), values_.steps[first]);
    const std::string title = concatenate(
        {titleOf(group), " ", std::to_string(slot), ": ", isFilled ? titleOf(content) : "Empty"});
    if (!section(panel_.metrics, slot, title, isEdited(first) ? 1 : 0, Fold::StartsShut)) return;
    ImGui::PushID(slot);
    const int end = isFilled ? slotIndex(table_, slot + 1) : first + 1;
    for (int index = first; index < end; ++index) showGene(index);
    ImGui::PopID();
  }

  Panel& panel_;
  const GeneValues& values_;
  Genome& genome_;
  const GeneTable& table_;
};

}  // namespace

void GenesTab::show(Bench& bench) {
  const GeneValues values = bench.draft.values();
  Genome genome = bench.draft.genome();
  GeneSections sections(bench.panel, values, genome);
  bool showsAny = false;
  for (int group = 0; group < std::ssize(groupNames(*genome.table)); ++group) {
    showsAny |= sections.showGroup(group);
  }
  showsAny |= scene_.show(bench.panel, bench.stage);
  showsAny |= walk_.show(bench.panel, values, bench.stage);
  if (!showsAny) note("No gene matches that.");
  bench.draft.change(std::move(genome));
}

}  // namespace hatchery

#include "workshop/genes_tab.h"

#include <algorithm>

#include "genome/text.h"

namespace hatchery {
namespace {

// Pages that are no gene group.
constexpr std::string_view kPhysics = "physics";
constexpr std::string_view kEdits = "edits";

constexpr std::string_view kWalk = "walk";  // a group whose page also has the live drives

bool isShown(const Bench& bench, const Gene& gene, std::string_view group) {
  return groupOf(gene.name) == group && bench.panel.shows(gene) &&
         (!gene.needsModel || bench.draft.genome().model.content);
}

bool showsAny(const Bench& bench, std::span<const Gene> genes, std::string_view group) {
  return std::ranges::any_of(genes, [&](const Gene& gene) { return isShown(bench, gene, group); });
}

// A slot is edited, counted and reset as one, by its first field.
bool leadsEdit(const Genome& genome, int index) {
  const int slot = slotAt(*genome.table, index);
  return findEdit(genome, index) != nullptr &&
         (slot < 0 || index == slotIndex(*genome.table, slot));
}

int editCount(const Genome& genome, int group) {
  return static_cast<int>(std::ranges::count_if(genome.edits, [&](const GeneEdit& edit) {
    return groupOfGene(*genome.table, edit.gene) == group && leadsEdit(genome, edit.gene);
  }));
}

void resetGroups(Draft& draft, Groups groups) {
  Genome genome = draft.genome();
  std::erase_if(genome.edits, [&](const GeneEdit& edit) {
    return holds(groups, groupOfGene(*genome.table, edit.gene));
  });
  draft.change(std::move(genome));
}

void showGene(Bench& bench, int index) {
  Draft& draft = bench.draft;
  const Gene& gene = geneAt(*draft.genome().table, index);
  std::vector<ImU32> tints;
  if (groupOf(gene.name) == "colour") tints = tintsAlong(draft, index);
  const ControlUse use = bench.panel.control(gene, draft.values().steps[index],
                                             leadsEdit(draft.genome(), index), tints);
  if (!use.steps && !use.wantsReset) return;
  Genome genome = draft.genome();
  if (use.steps) setEdit(genome, index, *use.steps);
  if (use.wantsReset) clearEdit(genome, index);
  if (!draft.change(std::move(genome))) {
    bench.panel.tell(concatenate({"It needs at least one ", groupOf(gene.name), "."}));
  }
}

void showSlot(Bench& bench, std::string_view group, int slot) {
  const GeneTable& table = *bench.draft.genome().table;
  const int first = slotIndex(table, slot);
  const int32_t content = bench.draft.values().steps[first];
  const std::string title =
      concatenate({titleOf(group), " ", std::to_string(slot), ": ",
                   content != 0 ? titleOf(printValue(geneAt(table, first), content)) : "Empty"});
  const int edits = leadsEdit(bench.draft.genome(), first) ? 1 : 0;
  if (!section(bench.panel.metrics, slot, title, edits, Fold::StartsShut)) return;
  ImGui::PushID(slot);
  const int end = content != 0 ? slotIndex(table, slot + 1) : first + 1;
  for (int index = first; index < end; ++index) showGene(bench, index);
  ImGui::PopID();
}

// The slots that are filled or edited, and one empty one to fill.
void showSlots(Bench& bench, std::string_view group) {
  const Draft& draft = bench.draft;
  const GeneTable& table = *draft.genome().table;
  bool hasOfferedEmpty = false;
  for (int slot = 0; slot < table.slots.count; ++slot) {
    const int first = slotIndex(table, slot);
    const bool isSpare = draft.values().steps[first] == 0 && !leadsEdit(draft.genome(), first);
    if (!isSpare || !hasOfferedEmpty) showSlot(bench, group, slot);
    hasOfferedEmpty = hasOfferedEmpty || isSpare;
  }
}

void showEdits(Bench& bench) {
  const Genome genome = bench.draft.genome();
  const GeneTable& table = *genome.table;
  note(genome.edits.empty() ? "Nothing is edited yet. Each gene that you change is listed here."
                            : "A yellow dot marks each part with edits. They are:");
  int lastGroup = -1;
  for (const GeneEdit& edit : genome.edits) {
    if (!leadsEdit(genome, edit.gene)) continue;
    const int group = groupOfGene(table, edit.gene);
    const std::string_view name = groupNames(table)[group];
    if (std::exchange(lastGroup, group) != group) {
      section(bench.panel.metrics, -1 - group, titleOf(name), editCount(genome, group),
              Fold::StaysOpen);
    }
    if (const int slot = slotAt(table, edit.gene); slot >= 0) {
      showSlot(bench, name, slot);
    } else {
      showGene(bench, edit.gene);
    }
  }
}

void showGroupReset(Bench& bench, std::string_view name) {
  const int group = groupIndex(*bench.draft.genome().table, name);
  if (group < 0) return;
  const bool hasEdits = editCount(bench.draft.genome(), group) > 0;
  const ButtonLook look{.isEnabled = hasEdits, .width = columnWidth(1)};
  if (bench.panel.button(concatenate({"Reset ", name}), look))
    resetGroups(bench.draft, only(group));
}

}  // namespace

void GenesTab::open(const GeneTable& table, int group) {
  // A list of slots says less about a body than the genes that lay them out.
  turnTo(groupNames(table)[holds(planGroups(table), group) ? 0 : group]);
}

void GenesTab::turnTo(std::string_view page) {
  chosen_ = page;
  isUnfolded_ = false;
  owesScroll_ = true;
}

void GenesTab::act(Bench& bench, std::string_view /*action*/, std::string_view /*text*/) {
  resetGroups(bench.draft, allGroups(*bench.draft.genome().table));
}

std::vector<GenesTab::Page> GenesTab::pagesOf(Bench& bench) {
  const Genome& genome = bench.draft.genome();
  const GeneTable& table = *genome.table;
  std::vector<Page> pages;
  showsDrives_ = walk_.follow(bench.panel, bench.draft.values(), bench.stage);
  for (int group = 0; const std::string_view name : groupNames(table)) {
    const bool hasDrives = name == kWalk && showsDrives_;
    if (hasDrives || showsAny(bench, table.genes, name) ||
        showsAny(bench, table.slots.fields, name)) {
      pages.push_back({name, editCount(genome, group) + (hasDrives ? walk_.changeCount() : 0)});
    }
    ++group;
  }
  if (SceneSection::isOffered(bench.panel, bench.stage)) {
    pages.push_back({kPhysics, scene_.changeCount(bench.stage)});
  }
  if (bench.panel.filter.empty()) pages.push_back({kEdits, static_cast<int>(genome.edits.size())});
  return pages;
}

void GenesTab::show(Bench& bench) {
  Panel& panel = bench.panel;
  const std::vector<Page> pages = pagesOf(bench);
  if (panel.filter.empty()) {
    if (std::ranges::find(pages, chosen_, &Page::name) == pages.end()) chosen_ = pages[0].name;
    showIndex(panel, pages);
    showPage(bench, chosen_);
    showGroupReset(bench, chosen_);
    return;
  }
  if (pages.empty()) note("No gene matches that.");
  for (int id = -1; const Page& page : pages) {
    section(panel.metrics, id--, titleOf(page.name), page.changes, Fold::StaysOpen);
    showPage(bench, page.name);
  }
}

// A short panel has one row of buttons until more are asked for, so that genes are in view too.
void GenesTab::showIndex(Panel& panel, std::span<const Page> pages) {
  constexpr int kColumns = 4;
  constexpr float kShortPanel = 420;  // CSS pixels
  const bool isShort = ImGui::GetWindowHeight() < panel.metrics.pixels(kShortPanel);
  const bool isFolded = isShort && !isUnfolded_;
  const auto isPinned = [](std::string_view name) { return name == "colour" || name == kEdits; };
  const std::string_view unpinned = isPinned(chosen_) ? pages[0].name : chosen_;
  note(panel.metrics.isForFingers ? "Choose a part here, or tap it on the creature."
                                  : "Choose a part here, or click it on the creature.");
  ButtonLook look{.width = columnWidth(kColumns)};
  ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, panel.metrics.pixels(10));
  for (const Page& page : pages) {
    if (isFolded && !isPinned(page.name) && page.name != unpinned) continue;
    look.tone = page.name == chosen_ ? Tone::Chosen : Tone::Plain;
    if (panel.button(titleOf(page.name), look)) turnTo(page.name);
    if (page.changes > 0) markEdited(panel.metrics);
    look.followsLast = true;
  }
  look.tone = Tone::Plain;
  if (isFolded && panel.button("All parts", look)) isUnfolded_ = true;
  ImGui::PopStyleVar();
  ImGui::Dummy({0, panel.metrics.pixels(2)});
  if (!owesScroll_ || isShort != isFolded) return;
  owesScroll_ = false;
  // A colour picker needs nearly all of a short panel.
  const bool needsRoom = isShort && chosen_ == "colour";
  ImGui::SetScrollY(needsRoom ? ImGui::GetCursorPosY() - panel.metrics.pixels(32) : 0);
}

void GenesTab::showPage(Bench& bench, std::string_view name) {
  ImGui::PushID(name.data(), name.data() + name.size());
  if (name == kPhysics) {
    scene_.show(bench.panel, bench.stage);
  } else if (name == kEdits) {
    showEdits(bench);
  } else {
    showGroup(bench, name);
    if (name == kWalk && showsDrives_) walk_.show(bench.panel, bench.stage);
  }
  ImGui::PopID();
}

void GenesTab::showGroup(Bench& bench, std::string_view group) {
  const GeneTable& table = *bench.draft.genome().table;
  std::vector<PaintGenes> paints = paintsOf(table);
  // A search gives the numbers behind a colour.
  std::erase_if(paints, [&](const PaintGenes& paint) {
    return !bench.panel.filter.empty() || groupOf(table.genes[paint.hue].name) != group;
  });
  if (!paints.empty()) picker_.show(bench, paints);
  for (int index = 0; index < std::ssize(table.genes); ++index) {
    const bool isPicked = std::ranges::any_of(paints, [&](const PaintGenes& paint) {
      return index == paint.lightness || index == paint.chroma || index == paint.hue;
    });
    if (!isPicked && isShown(bench, table.genes[index], group)) showGene(bench, index);
  }
  if (showsAny(bench, table.slots.fields, group)) showSlots(bench, group);
}

}  // namespace hatchery

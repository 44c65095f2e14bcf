#include "workshop/reroll_tab.h"

#include "genome/heredity.h"
#include "genome/text.h"

namespace hatchery {
namespace {

// At the left end of the last item. An open one has its shackle swung aside.
void drawPadlock(const Metrics& metrics, bool isShut) {
  ImDrawList& pen = *ImGui::GetWindowDrawList();
  const ImU32 colour = isShut ? theme::kPanel : theme::kMuted;
  const float unit = metrics.pixelRatio;
  const ImVec2 top{ImGui::GetItemRectMin().x + 17 * unit,
                   (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2 - unit};
  pen.AddRectFilled({top.x - 5 * unit, top.y}, {top.x + 5 * unit, top.y + 7 * unit}, colour,
                    1.5f * unit);
  const float middle = top.x + (isShut ? 0 : 5 * unit);
  pen.PathLineTo({middle - 3 * unit, top.y + unit});
  pen.PathArcTo({middle, top.y - 3 * unit}, 3 * unit, radians(180), radians(360));
  pen.PathLineTo({middle + 3 * unit, top.y + (isShut ? unit : -1.5f * unit)});
  pen.PathStroke(colour, 0, 1.5f * unit);
}

// A button that locks all the groups, or frees them if they are all locked.
void showLock(Bench& bench, const std::string& label, Groups groups, ButtonLook look) {
  const bool isLocked = (bench.locks & groups) == groups;
  look.tone = isLocked ? Tone::Primary : Tone::Plain;
  // The spaces leave room for the padlock.
  if (pill("    " + label, look))
    bench.locks = isLocked ? bench.locks & ~groups : bench.locks | groups;
  drawPadlock(bench.panel.metrics, isLocked);
}

void showRegions(Bench& bench, const GeneTable& table) {
  const Groups head = groupsNamed(table, kHeadGroups);
  const Groups colours = groupsNamed(table, kColourGroups);
  const std::pair<std::string, Groups> regions[] = {
      {"Head", head}, {"Body", allGroups(table) & ~head & ~colours}, {"Colours", colours}};
  const float width = columnWidth(std::size(regions));
  for (const auto& region : regions) {
    showLock(bench, region.first, region.second,
             {.followsLast = &region != regions, .width = width});
    bench.panel.name("Keep " + foldAsciiCase(region.first));
  }
}

void showGroup(Bench& bench, const GeneTable& table, int group) {
  const std::string_view name = groupNames(table)[group];
  const float width = columnWidth(3);
  const bool isLocked = holds(bench.locks, group);
  ImGui::PushID(group);
  ImGui::AlignTextToFramePadding();
  const float start = ImGui::GetCursorPosX();
  ImGui::TextUnformatted(titleOf(name).c_str());
  ImGui::SameLine(start + width + ImGui::GetStyle().ItemSpacing.x);
  showLock(bench, isLocked ? "Locked###lock" : "Lock###lock", withItsKin(table, group),
           {.width = width});
  bench.panel.name(concatenate({"Lock ", name}));
  if (pill("Reroll", {.followsLast = true, .isEnabled = !isLocked, .width = width})) {
    bench.draft.change(rerollGroup(bench.draft.genome(), group, bench.freshLuck()));
  }
  bench.panel.name(concatenate({"Reroll ", name}));
  ImGui::PopID();
}

}  // namespace

void RerollTab::show(Bench& bench) {
  const GeneTable& table = *bench.draft.genome().table;
  note("Lock what you want to keep:");
  showRegions(bench, table);
  ImGui::Dummy({0, bench.panel.metrics.pixels(2)});
  note("Or lock or reroll a single part:");
  for (int group = 0; group < std::ssize(groupNames(table)); ++group) {
    if (canVary(table, group)) showGroup(bench, table, group);
  }
}

void RerollTab::act(Bench& bench, std::string_view /*action*/, std::string_view /*text*/) {
  const Genome& genome = bench.draft.genome();
  for (int group = 0; group < std::ssize(groupNames(*genome.table)); ++group) {
    if (!canVary(*genome.table, group) || holds(bench.locks, group)) continue;
    bench.draft.change(rerollAllBut(genome, bench.locks, bench.freshLuck()));
    return;
  }
  bench.panel.tell("Every part is locked, so there is nothing to reroll.");
}

}  // namespace hatchery

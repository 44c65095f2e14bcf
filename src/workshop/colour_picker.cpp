#include "workshop/colour_picker.h"

#include <algorithm>

#include "workshop/litter.h"

namespace hatchery {
namespace {

Oklch colourOf(const PaintGenes& paint, const GeneValues& values) {
  return {values.at(paint.lightness), values.at(paint.chroma), values.at(paint.hue)};
}

bool isEdited(const PaintGenes& paint, const Genome& genome) {
  return findEdit(genome, paint.lightness) != nullptr ||
         findEdit(genome, paint.chroma) != nullptr || findEdit(genome, paint.hue) != nullptr;
}

// The colours of one hue: greys at the left, and the lightest at the top.
struct Pad {
  Range chromas;
  Range lightnesses;
  float hue = 0;
  Area area;

  [[nodiscard]] Oklch colourAt(vec2 share) const {
    return {mix(lightnesses.most, lightnesses.least, share.y),
            mix(chromas.least, chromas.most, share.x), hue};
  }
  [[nodiscard]] ImVec2 placeAt(vec2 share) const {
    return {area.corner.x + area.size.x * share.x, area.corner.y + area.size.y * share.y};
  }
};

void drawPad(const Metrics& metrics, const Pad& pad, Oklch colour) {
  constexpr int kCells = 10;  // each way
  ImDrawList& pen = *ImGui::GetWindowDrawList();
  for (int cell = 0; cell < kCells * kCells; ++cell) {
    const int row = cell / kCells;
    const vec2 low = vec2(cell % kCells, row) / float{kCells};
    const vec2 high = vec2(cell % kCells + 1, row + 1) / float{kCells};
    pen.AddRectFilledMultiColor(pad.placeAt(low), pad.placeAt(high), tintOf(pad.colourAt(low)),
                                tintOf(pad.colourAt({high.x, low.y})), tintOf(pad.colourAt(high)),
                                tintOf(pad.colourAt({low.x, high.y})));
  }
  const ImVec2 knob =
      pad.placeAt({ramp(pad.chromas.least, pad.chromas.most, colour.chroma),
                   1 - ramp(pad.lightnesses.least, pad.lightnesses.most, colour.lightness)});
  pen.AddCircleFilled(knob, metrics.pixels(12), theme::kPanel);
  pen.AddCircleFilled(knob, metrics.pixels(11), theme::kText);
  pen.AddCircleFilled(knob, metrics.pixels(8), tintOf(colour));
}

std::optional<Oklch> showPad(Panel& panel, Pad pad, Oklch colour) {
  const Metrics& metrics = panel.metrics;
  pad.area = {ImGui::GetCursorScreenPos(),
              {ImGui::GetContentRegionAvail().x, metrics.pixels(metrics.isForFingers ? 88 : 120)}};
  ImGui::InvisibleButton("pad", pad.area.size);
  panel.name("Colour pad");
  panel.pad = pad.area;
  drawPad(metrics, pad, colour);
  if (!ImGui::IsItemActive() || !ImGui::IsMouseDown(0) || !ImGui::IsMousePosValid()) return {};
  const ImVec2 pointer = ImGui::GetMousePos();
  return pad.colourAt({saturate((pointer.x - pad.area.corner.x) / pad.area.size.x),
                       saturate((pointer.y - pad.area.corner.y) / pad.area.size.y)});
}

void showPaint(Bench& bench, const PaintGenes& paint) {
  Panel& panel = bench.panel;
  const GeneValues& values = bench.draft.values();
  const std::span<const Gene> genes = values.table->genes;
  const Oklch colour = colourOf(paint, values);
  Genome genome = bench.draft.genome();
  const bool isMarked = isEdited(paint, genome);

  ControlUse use;
  std::optional<Oklch> picked = panel.colourLine(titleOf(paint.name), colour, isMarked, use);
  const Pad pad{genes[paint.chroma].range, genes[paint.lightness].range, colour.hue};
  if (const std::optional<Oklch> dragged = showPad(panel, pad, colour)) picked = dragged;
  const auto hue = slider(panel.metrics, genes[paint.hue], values.steps[paint.hue], isMarked);
  panel.name("Hue");

  if (hue) setEdit(genome, paint.hue, *hue);
  const Oklch goal = picked.value_or(colour);
  for (const auto& [gene, value] : {std::pair{paint.lightness, goal.lightness},
                                    {paint.chroma, goal.chroma},
                                    {paint.hue, goal.hue}}) {
    if (picked) setEdit(genome, gene, nearestSteps(genes[gene], value));
    if (use.wantsReset) clearEdit(genome, gene);
  }
  bench.draft.change(std::move(genome));
}

}  // namespace

void ColourPicker::show(Bench& bench, std::span<const PaintGenes> paints) {
  if (chosen_ >= paints.size()) chosen_ = 0;
  const Draft& draft = bench.draft;
  for (size_t index = 0; index < paints.size(); ++index) {
    const ButtonLook look{.tone = index == chosen_ ? Tone::Chosen : Tone::Plain,
                          .followsLast = index > 0,
                          .swatch = tintOf(colourOf(paints[index], draft.values()))};
    if (bench.panel.button(titleOf(paints[index].name), look)) chosen_ = index;
    if (isEdited(paints[index], draft.genome())) markEdited(bench.panel.metrics);
  }
  showPaint(bench, paints[chosen_]);
  const Oklch worn = coloursOf(draft.genome(), draft.values()).body;
  if (tintOf(worn) != tintOf(colourOf(paints[0], draft.values()))) {
    note("A variant or a rare colouring, below, changes how these come out.");
  }
}

std::vector<ImU32> tintsAlong(const Draft& draft, int gene) {
  constexpr int32_t kMostBands = 24;
  GeneValues values = draft.values();
  const StepRange range = stepRange(geneAt(*values.table, gene));
  const int32_t bands = std::min(range.most - range.least, kMostBands);
  std::vector<Colours> along;
  for (int32_t stop = 0; stop <= bands; ++stop) {
    values.steps[gene] = range.least + (range.most - range.least) * stop / bands;
    along.push_back(coloursOf(draft.genome(), values));
  }
  // The most prominent colour that the gene changes.
  for (const auto part : {&Colours::body, &Colours::belly, &Colours::accent}) {
    std::vector<ImU32> tints;
    for (const Colours& colours : along) tints.push_back(tintOf(colours.*part));
    if (std::ranges::count(tints, tints[0]) <= bands) return tints;
  }
  return {};
}

}  // namespace hatchery

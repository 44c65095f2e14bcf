#include "workshop/walk_section.h"

#include "base/vector.h"
#include "genome/table.h"

namespace hatchery {
namespace {

// In the order of Drive.
constexpr Gene kDrive =
    choice("walking.liveDrive", "acceleration legs body", "",
           "Switch it in mid-walk, watch the plot, or race all three. A link does not keep this");
constexpr std::array<const char*, kRacers> kLanes{"Middle lane: acceleration", "On its right: legs",
                                                  "On its left: body"};

constexpr uint64_t kStepsAfterArrival = kStepsPerSecond;
constexpr size_t kMostSamples = 3600;
constexpr ImU32 kBodyColour = theme::kYolk;
constexpr ImU32 kLegsColour = IM_COL32(0x6c, 0xd0, 0xff, 255);

void drawLegend() {
  ImGui::PushFont(smallFont());
  for (const auto& [colour, name] :
       {std::pair{kBodyColour, "Body's centre"}, std::pair{kLegsColour, "Legs' centre"},
        std::pair{theme::kText, "Legs' lead"}}) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(name);
    ImGui::PopStyleColor();
    ImGui::SameLine();
  }
  ImGui::NewLine();
  ImGui::PopFont();
}

}  // namespace

// A walk that starts after a rest wipes the last one.
void WalkSection::record(Walk& walk, const Footing& footing, uint64_t step) {
  const bool isOver = walk.samples.empty() || step - walk.lastBusyStep > kStepsAfterArrival;
  if (isOver && !footing.isUnderWay) return;
  if (isOver || walk.samples.size() == kMostSamples) walk = {.firstStep = step};
  if (footing.isUnderWay) walk.lastBusyStep = step;
  walk.samples.push_back({static_cast<float>(step - walk.firstStep) * kStepSeconds,
                          level(footing.body), footing.legs});
}

// Distance along the way against time, and beneath that the gap between the two, magnified.
void WalkSection::plot(const Metrics& metrics, const Walk& walk) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::GetContentRegionAvail().x, metrics.pixels(132)};
  ImGui::Dummy(size);
  ImDrawList& pen = *ImGui::GetWindowDrawList();
  pen.AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, theme::kRaised,
                    metrics.pixels(8));
  const auto at = [&](float across, float up) {
    return ImVec2(corner.x + size.x * mix(0.03f, 0.97f, across), corner.y + size.y * (1 - up));
  };
  constexpr float kLeadLevel = 0.18f;
  pen.AddLine(at(0, kLeadLevel), at(1, kLeadLevel), theme::kLine, metrics.pixels(1));
  if (walk.samples.size() < 2) return;

  const vec3 start = walk.samples.front().body;
  const vec3 way = normalizeOr(walk.samples.back().body - start, kForward);
  const float seconds = max(walk.samples.back().seconds, 3);
  float farthest = 1;
  float widest = 0.05f;
  for (const Sample& sample : walk.samples) {
    farthest = max(farthest, std::abs(dot(sample.body - start, way)));
    widest = max(widest, std::abs(dot(sample.legs - sample.body, way)));
  }
  const auto curve = [&](ImU32 colour, auto height) {
    for (const Sample& sample : walk.samples)
      pen.PathLineTo(at(sample.seconds / seconds, saturate(height(sample))));
    pen.PathStroke(colour, ImDrawFlags_None, metrics.pixels(1.5f));
  };
  const auto along = [&](vec3 point) { return 0.42f + 0.48f * dot(point - start, way) / farthest; };
  curve(kLegsColour, [&](const Sample& sample) { return along(sample.legs); });
  curve(kBodyColour, [&](const Sample& sample) { return along(sample.body); });
  curve(theme::kText, [&](const Sample& sample) {
    return kLeadLevel + 0.13f * dot(sample.legs - sample.body, way) / widest;
  });
}

bool WalkSection::follow(const Panel& panel, const GeneValues& values, Stage& stage) {
  const int gene = geneIndex(*values.table, "walk.drive");
  if (gene < 0 || stage.creatureCount() == 0) return false;
  if (std::exchange(bornDrive_, values.steps[gene]) != values.steps[gene]) drive_ = bornDrive_;
  const int walkers = stage.isRacing() ? kRacers : 1;
  for (int index = 0; index < walkers; ++index)
    record(walks_[index], stage.animator(index).footing().value_or(Footing{}), stage.stepsTaken());
  if (!stage.isRacing()) stage.animator().setDrive(static_cast<Drive>(drive_));
  return panel.shows(kDrive);
}

void WalkSection::show(Panel& panel, Stage& stage) {
  const ControlUse use = panel.control(kDrive, drive_, changeCount() > 0);
  drive_ = use.wantsReset ? bornDrive_ : use.steps.value_or(drive_);
  if (use.steps && stage.isRacing()) stage.clearGuests();
  if (panel.button("Race all three")) {
    stage.race();
    walks_ = {};
  }
  drawLegend();
  const int walkers = stage.isRacing() ? kRacers : 1;
  for (int index = 0; index < walkers; ++index) {
    if (stage.isRacing()) note(kLanes[index]);
    plot(panel.metrics, walks_[index]);
  }
  if (walks_[0].samples.empty()) note("Tap the ground to send it walking.");
}

}  // namespace hatchery

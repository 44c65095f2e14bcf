#include "workshop/scene_section.h"

#include <algorithm>

namespace hatchery {
namespace {

struct Setting {
  Gene gene;
  float WorldSettings::* value;
};

constexpr Setting kSettings[] = {
    {{"physics.softness", {0.25f, 4}, "", {}, "How easily all flesh stretches"},
     &WorldSettings::softness},
    {{"physics.gravity", {0, 30}, "m/s\u00b2", {}, "The Moon has 1.62, and Jupiter 24.79"},
     &WorldSettings::gravity},
    {{"physics.damping", {0, 4}, "", {}, "How fast a wobble dies away"}, &WorldSettings::damping},
    {{"physics.strength", {0, 2}, "", {}, "How hard muscles hold the pose; at 0 it collapses"},
     &WorldSettings::strength},
};

// In the order of Overlay::Show.
constexpr Gene kView =
    choice("physics.view", "skin springs skeleton proximityWeights biharmonicWeights balance", "",
           "Look inside. Balance shows the centre of gravity over the feet");

bool isChanged(const Setting& setting, const WorldSettings& settings) {
  return settings.*setting.value != WorldSettings{}.*setting.value;
}

void showSetting(Panel& panel, const Setting& setting, WorldSettings& settings) {
  float& value = settings.*setting.value;
  const ControlUse use =
      panel.control(setting.gene, nearestSteps(setting.gene, value), isChanged(setting, settings));
  if (use.steps) value = valueOfSteps(setting.gene, *use.steps);
  if (use.wantsReset) value = WorldSettings{}.*setting.value;
}

}  // namespace

SceneSection::SceneSection() : bone_{.name = "physics.bone", .range = {0, 1, 1}} {}

bool SceneSection::isOffered(const Panel& panel, const Stage& stage) {
  const auto isShown = [&](const Setting& setting) { return panel.shows(setting.gene); };
  return stage.creatureCount() > 0 && stage.creature().softBody &&
         (panel.shows(kView) || std::ranges::any_of(kSettings, isShown));
}

int SceneSection::changeCount(Stage& stage) const {
  int changes = overlay_.show == Overlay::Show::Nothing ? 0 : 1;
  for (const Setting& setting : kSettings) {
    changes += isChanged(setting, stage.world().settings) ? 1 : 0;
  }
  return changes;
}

void SceneSection::show(Panel& panel, Stage& stage) {
  if (panel.shows(kView)) showViews(panel, stage);
  for (const Setting& setting : kSettings) {
    if (panel.shows(setting.gene)) showSetting(panel, setting, stage.world().settings);
  }
}

void SceneSection::showViews(Panel& panel, Stage& stage) {
  using Show = Overlay::Show;
  const ControlUse use = panel.control(kView, static_cast<int32_t>(overlay_.show), false);
  if (use.steps) overlay_.show = static_cast<Show>(*use.steps);
  if (overlay_.show == Show::ProximityWeights || overlay_.show == Show::BiharmonicWeights) {
    const Skeleton& skeleton = stage.creature().skeleton;
    const int last = static_cast<int>(skeleton.size()) - 1;
    overlay_.joint = std::min(overlay_.joint, last);
    boneHelp_ = "Whose weights to show: " + skeleton[overlay_.joint].name;
    bone_.range.most = static_cast<float>(last);
    bone_.help = boneHelp_;
    if (last > 0) {
      overlay_.joint = panel.control(bone_, overlay_.joint, false).steps.value_or(overlay_.joint);
    }
  }
  stage.setOverlay(overlay_);
}

}  // namespace hatchery

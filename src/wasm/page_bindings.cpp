#include <emscripten/bind.h>

#include "genome/fresh_seed.h"
#include "host.h"
#include "stage/kinds.h"
#include "viewer/viewer.h"

// What the playground needs beyond the player.
namespace hatchery {
namespace {

using emscripten::val;

val describeReading(const LinkReading& reading) {
  val result = val::object();
  result.set("link", printLink(reading.genome));
  result.set("kind", std::string(reading.genome.table->kind));
  result.set("seed", reading.genome.seed);
  result.set("needsModel", reading.genome.model.hash != 0);
  result.set("problems", val::array(reading.problems));
  return result;
}

val kinds() {
  val names = val::array();
  for (const GeneTable* table : geneTables()) names.call<void>("push", std::string(table->kind));
  return names;
}

val describeCreature(const Viewer& viewer) {
  const Creature& creature = viewer.stage.creature();
  val traits = val::array();
  for (const Trait& trait : creature.traits) {
    traits.call<void>("push", val::array(std::vector{trait.name, trait.value}));
  }
  val result = val::object();
  result.set("name", creature.name);
  result.set("description", creature.description);
  result.set("traits", traits);
  return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(page) {
  using emscripten::function;
  using Text = const std::string&;
  function("kinds", &kinds);
  function("freshSeed", &freshSeed);
  function(
      "readAddress", +[](Text address, Text fresh) {
        return describeReading(readAddress(address, fresh, hostContext()));
      });
  function(
      "readLink",
      +[](Text text, Text kind) { return describeReading(readLink(text, hostContext(), kind)); });
  function(
      "readSeed",
      +[](Text seed, Text kind) { return describeReading(readSeed(seed, kind, hostContext())); });

  function("describeCreature", &describeCreature);
  function("deliveries", +[](const Viewer& viewer) { return viewer.incubator.deliveries(); });
  function(
      "isRefined",
      +[](const Viewer& viewer) { return viewer.incubator.shownDetail() == Detail::Screen; });
  function(
      "orbit", +[](Viewer& viewer, float yaw, float pitch) { viewer.stage.orbit(yaw, pitch); });
  function("zoom", +[](Viewer& viewer, float factor) { viewer.stage.zoom(factor); });
  function("resetCamera", +[](Viewer& viewer) { viewer.stage.resetCamera(); });
  function("dropLure", +[](Viewer& viewer) { viewer.stage.dropLure(); });
  function("dropBall", +[](Viewer& viewer) { viewer.stage.addProp(PropShape::Ball); });
  function(
      "invite", +[](Viewer& viewer, Text link) {
        viewer.incubator.invite(readLink(link, hostContext()).genome);
      });
  function(
      "revise", +[](Viewer& viewer, Text link) {
        viewer.incubator.revise(readLink(link, hostContext()).genome);
      });
  function("clearGuests", +[](Viewer& viewer) { viewer.incubator.clearGuests(); });
}

}  // namespace hatchery

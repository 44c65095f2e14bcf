#include "check.h"
#include "node.h"
#include "report/report.h"
#include "stage/hatch.h"
#include "stage/kinds.h"
#include "stage/stage.h"

namespace hatchery::sweep {
namespace {

const Registered kParity({.name = "same-bits", .quick = 2, .full = 200}, [](Trial& trial) {
  const std::string native = inspectReport(hatch(trial.genome(), Detail::Screen));
  const std::string wasm = runInNode("inspect.ts", trial.genome());
  trial.expect(native == wasm, "is " + native + " natively but " + wasm + " in WebAssembly");
});

// Ten seconds of jabs, a throw and a walk. poke.ts does the same, and gives the posed positions.
std::string pokedNatively(const Genome& genome) {
  Stage stage;
  stage.show(kindOf(genome), hatch(genome, Detail::Card));
  for (size_t turn = 0; turn < 10; ++turn) {
    const std::vector<vec3> skin = stage.mesh().positions;
    const vec3 point = skin[turn * 997 % skin.size()];
    (void)stage.grab(point);
    (void)stage.drag(point + (turn == 4 ? vec3(2, 3, 0) : vec3(-0.25f, -0.125f, 0.25f)));
    stage.advance(0.25);
    stage.release();
    if (turn == 7) (void)stage.walkTo({-3, 2});
    stage.advance(0.75);
  }
  const std::vector<vec3> skin = stage.mesh().positions;
  return {reinterpret_cast<const char*>(skin.data()), skin.size() * sizeof(vec3)};
}

const Registered kMotion({.name = "same-motion", .quick = 1, .full = 25}, [](Trial& trial) {
  trial.expect(pokedNatively(trial.genome()) == runInNode("poke.ts", trial.genome()),
               "ends ten seconds of poking in other bits in WebAssembly");
});

}  // namespace
}  // namespace hatchery::sweep

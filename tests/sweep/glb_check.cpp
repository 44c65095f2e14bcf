#include "check.h"
#include "model/glb.h"
#include "node.h"
#include "scratch_file.h"

namespace hatchery::sweep {
namespace {

// Every fourth has a triangle budget.
const Registered kGlb({.name = "glb", .quick = 1, .full = 100}, [](Trial& trial) {
  GlbOptions options;
  if (trial.number() % 4 == 3) options.triangles = kFewestTriangles << trial.below(4);
  const Result<std::vector<uint8_t>> glb = glbOf(trial.genome(), options);
  if (!trial.expect(static_cast<bool>(glb), "gives no GLB: " + glb.failure().message)) return;
  const ScratchFile file(*glb);
  const std::string verdict = runInNode("judge-glb.ts", trial.genome());
  trial.expect(verdict == "sound", "has a faulty GLB: " + verdict);
});

}  // namespace
}  // namespace hatchery::sweep

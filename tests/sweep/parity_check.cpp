#include <cstdio>
#include <cstdlib>

#include "check.h"
#include "genome/link.h"
#include "report/report.h"
#include "stage/hatch.h"

namespace hatchery::sweep {
namespace {

// The link travels in the environment, where no shell reads it.
std::string inspectInWebAssembly(const Genome& genome) {
  setenv("HATCHERY_LINK", printLink(genome).c_str(), 1);
  std::FILE* node = popen("node tests/sweep/inspect.ts", "r");
  if (node == nullptr) return {};
  std::string report;
  for (int c = std::fgetc(node); c != EOF; c = std::fgetc(node)) report += static_cast<char>(c);
  pclose(node);
  return report;
}

const Registered kParity({.name = "same-bits", .quick = 2, .full = 200}, [](Trial& trial) {
  const std::string native = inspectReport(hatch(trial.genome(), Detail::Screen));
  const std::string wasm = inspectInWebAssembly(trial.genome());
  trial.expect(native == wasm, "is " + native + " natively but " + wasm + " in WebAssembly");
});

}  // namespace
}  // namespace hatchery::sweep

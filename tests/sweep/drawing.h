#pragma once
#include <cstdio>
#include <cstdlib>

#include "headless/headless.h"

namespace hatchery::sweep {

// One for each worker, made when it is first needed.
inline Renderer& sharedRenderer() {
  static auto headless = HeadlessRenderer::create();
  if (!headless) {
    std::fprintf(stderr, "%s\n", headless.failure().message.c_str());
    std::exit(EXIT_FAILURE);
  }
  return (*headless)->renderer();
}

}  // namespace hatchery::sweep

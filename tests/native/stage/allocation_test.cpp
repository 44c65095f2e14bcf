#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "stage/hatch.h"
#include "stage/kinds.h"
#include "stage/stage.h"

namespace {
int allocations = 0;
}

void* operator new(size_t bytes) {
  ++allocations;
  return std::malloc(bytes);
}
void* operator new(size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  return operator new(bytes);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t /*bytes*/) noexcept { std::free(memory); }

namespace hatchery {
namespace {

TEST(Stage, AFrameOfAnyKindAllocatesNothing) {
  for (const GeneTable* table : geneTables()) {
    const Genome genome{.table = table, .seed = "frugal"};
    Stage stage;
    stage.show(kindOf(genome), hatch(genome, Detail::Card));
    stage.addProp(PropShape::Ball);
    stage.advance(1.0 / 60);
    (void)stage.frame();
    stage.pointerDown(1, {0.5f, 0.6f});

    const int before = allocations;
    for (int frame = 0; frame < 90; ++frame) {
      stage.pointerMove(1, {0.5f + static_cast<float>(frame) * 0.01f, 0.5f});
      if (frame == 30) stage.pointerUp(1, {0.9f, 0.4f});
      stage.advance(1.0 / 60);
      (void)stage.frame();
    }
    EXPECT_EQ(allocations, before) << table->kind;
  }
}

}  // namespace
}  // namespace hatchery

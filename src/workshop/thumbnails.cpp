#include "workshop/thumbnails.h"

#include <algorithm>
#include <bit>

#include "stage/hatch.h"
#include "stage/kinds.h"

namespace hatchery {
namespace {

constexpr size_t kMostKept = 96;  // many more than a tall window shows
constexpr int kMostSide = 256;    // pixels, beyond which `card` detail has no more to show

}  // namespace

Thumbnails::Picture Thumbnails::pictureOf(const Genome& genome, int side, Framing framing) {
  const Order order{genome, std::clamp(side, 1, kMostSide), framing};
  for (const auto& made : made_) {
    if (made->order != order) continue;
    made->lastAsked = frame_;
    return {std::bit_cast<ImTextureID>(uintptr_t{made->layer.colour().name()}), made->name};
  }
  if (!next_ && order != inHand_) next_ = order;
  return {};
}

bool Thumbnails::work() {
  if (!inHand_ && next_) {
    inHand_ = std::exchange(next_, std::nullopt);
    task_.emplace(hatching(inHand_->genome, Detail::Card, cache_));
  }
  if (!task_) return false;
  if (task_->advance()) {
    built_ = task_->finish();
    task_.reset();
  }
  return true;
}

void Thumbnails::paint() {
  ++frame_;
  next_.reset();
  if (!built_) return;
  if (!renderer_) {
    Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
    if (!renderer) return;  // only while the context is being lost, since the scene has one
    renderer_ = std::move(*renderer);
  }
  forgetTheOldest();
  Made& made = *made_.emplace_back(new Made{std::move(*inHand_), built_->name});
  made.lastAsked = frame_;
  const Order& order = made.order;
  Stage stage;
  stage.setView({.framing = order.framing});
  stage.show(kindOf(order.genome), std::move(*built_));
  built_.reset();
  inHand_.reset();
  made.layer.open(order.side, order.side);
  renderer_->draw(stage.frame(), {.framebuffer = made.layer.framebuffer(),
                                  .width = order.side,
                                  .height = order.side,
                                  .samples = 2,
                                  .isStill = true});
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Thumbnails::stopDrawing() {
  made_.clear();
  renderer_.reset();
}

void Thumbnails::forgetTheOldest() {
  if (made_.size() < kMostKept) return;
  made_.erase(
      std::ranges::min_element(made_, {}, [](const auto& made) { return made->lastAsked; }));
}

}  // namespace hatchery

#pragma once
#include <imgui.h>

#include <memory>

#include "render/gl.h"
#include "render/renderer.h"
#include "stage/stage.h"

namespace hatchery {

// Square pictures of creatures for the panel, built one at a time and a little in each frame.
class Thumbnails {
 public:
  struct Picture {
    ImTextureID texture{};  // none until it is ready; its rows run from the bottom up
    std::string_view name;
  };

  // Ask in every frame in which it is on show. They are made in the order of asking.
  [[nodiscard]] Picture pictureOf(const Genome& genome, int side, Framing framing);

  // Builds for a millisecond or two. False if there was nothing to do.
  bool work();
  // Draws a creature that has been built, if there is one, with the panel's GL context. Call it
  // once before each frame of the panel.
  void paint();
  // Call it as the context is lost.
  void stopDrawing();

 private:
  struct Order {
    Genome genome;
    int side = 0;
    Framing framing = Framing::Full;

    bool operator==(const Order&) const = default;
  };
  struct Made {
    Order order;
    std::string name;
    gl::Layer layer{GL_RGBA8, GL_NONE};
    int lastAsked = 0;  // a frame's number
  };

  void forgetTheOldest();

  std::vector<std::unique_ptr<Made>> made_;
  int frame_ = 0;
  std::optional<Order> next_;  // the first that this frame lacked
  std::optional<Order> inHand_;
  StepCache cache_;
  std::optional<Task<Creature>> task_;
  std::optional<Creature> built_;
  std::unique_ptr<Renderer> renderer_;
};

}  // namespace hatchery

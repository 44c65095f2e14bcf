#pragma once
#include <vector>

#include "physics/world.h"

namespace hatchery {

// Something done to the world just before one of its steps.
struct Input {
  enum class Action : uint8_t { Grab, Drag, Release, Poke, Send };

  uint64_t step = 0;  // how many have been taken by then
  Action action = Action::Poke;
  int finger = 0;
  vec3 point{0};
  vec3 direction{0};  // of a poke; its length is the force
};

// Inputs that wait for their step. One queue gives one outcome at any frame rate.
class InputQueue {
 public:
  InputQueue() { waiting_.reserve(kUsualLength); }

  // Inputs of one step act in the order given. A failure adds nothing.
  [[nodiscard]] std::optional<Failure> add(const Input& input);
  void clear() { waiting_.clear(); }

  // Acts on, and forgets, all that are due. Gives the point of the last Send, which is not for the
  // world to act on.
  std::optional<vec3> apply(uint64_t step, World& world);

 private:
  static constexpr size_t kUsualLength = 128;
  std::vector<Input> waiting_;
};

}  // namespace hatchery

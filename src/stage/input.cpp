#include "stage/input.h"

namespace hatchery {
namespace {

// The world has nothing left to refuse but a grab or a poke at thin air, which rightly does
// nothing.
void act(const Input& input, World& world) {
  switch (input.action) {
    case Input::Action::Grab:
      (void)world.grab(input.finger, input.point);
      break;
    case Input::Action::Drag:
      (void)world.drag(input.finger, input.point);
      break;
    case Input::Action::Release:
      world.release(input.finger);
      break;
    case Input::Action::Poke:
      (void)world.poke(input.point, normalizeOr(input.direction, -kUp), length(input.direction));
      break;
    case Input::Action::Send:
      break;
  }
}

}  // namespace

std::optional<Failure> InputQueue::add(const Input& input) {
  if (input.finger < 0 || input.finger >= kMostFingers) return Failure{"There is no such finger"};
  if (!isInWorld(input.point) || !isInWorld(input.direction)) {
    return Failure{"A point must be three finite numbers within 1000 m of the origin"};
  }
  waiting_.push_back(input);
  return std::nullopt;
}

std::optional<vec3> InputQueue::apply(uint64_t step, World& world) {
  std::optional<vec3> goal;
  for (const Input& input : waiting_) {
    if (input.step > step) continue;
    act(input, world);
    if (input.action == Input::Action::Send) goal = input.point;
  }
  std::erase_if(waiting_, [step](const Input& input) { return input.step <= step; });
  return goal;
}

}  // namespace hatchery

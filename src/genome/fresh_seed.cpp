#include "genome/fresh_seed.h"

#include "base/hash.h"
#include "genome/text.h"

namespace hatchery {
namespace {

// None names a colour or a body part, which the creature would then fail to have.
constexpr std::string_view kMoods =
    "ancient bold brave breezy bright brisk calm clever cosy crafty curious daring dizzy drowsy "
    "dusty eager early faint fancy far fierce foggy free gentle glad grand gruff happy hasty "
    "hidden hollow humble hungry idle jolly keen last lazy lone lost loud lucky merry mild misty "
    "noble odd plucky proud quick quiet rainy rare restless rowdy royal secret shy sleepy sly "
    "solemn stormy sunny swift";
constexpr std::string_view kThings =
    "acorn anchor anvil apple autumn badger beacon bell bramble brook button candle canyon castle "
    "cellar cinder cloud clover comet compass crown dawn drum dune echo fable fern fiddle fjord "
    "forge garden glacier goblet grove harbour hearth island kettle lagoon lantern meadow mirror "
    "moon nettle orchard pebble pepper puddle quarry riddle river saga shadow spark summit teapot "
    "thimble thistle thunder tide tower valley willow winter";

std::string_view pickWord(std::string_view list, uint64_t luck) {
  const std::vector<std::string_view> words = split(list, ' ');
  return words[luck % words.size()];
}

}  // namespace

std::string freshSeed(uint32_t luck) {
  constexpr uint64_t kMostNumber = 999;
  const auto number = static_cast<int>(1 + hashCombine(luck, 2) % kMostNumber);
  return concatenate({pickWord(kMoods, hashCombine(luck, 0)), "-",
                      pickWord(kThings, hashCombine(luck, 1)), "-", std::to_string(number)});
}

}  // namespace hatchery

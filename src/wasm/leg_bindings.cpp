#include <emscripten/bind.h>

#include "host.h"
#include "monster/leg_model.h"
#include "typed_arrays.h"

// Leg models come in their stored form. The hash of a damaged one is empty.
namespace hatchery {
namespace {

std::string legModelHash(const std::string& stored) {
  const auto model = decodeLegModel(asBytes(stored));
  return model ? printHash((*model)->hash) : "";
}

std::string addLegModel(const std::string& stored) {
  const auto model = decodeLegModel(asBytes(stored));
  return model ? printHash(hostAssets().add(*model).hash) : "";
}

bool lacksLegModel(const std::string& link) {
  return readLink(link, hostContext()).genome.model.isMissing();
}

}  // namespace

EMSCRIPTEN_BINDINGS(legs) {
  emscripten::function("legModelHash", legModelHash);
  emscripten::function("addLegModel", addLegModel);
  emscripten::function("lacksLegModel", lacksLegModel);
}

}  // namespace hatchery

#pragma once
#include <optional>

#include "genome/link.h"

// Nothing here throws, since a JavaScript exception would skip C++'s destructors. A call that can
// fail gives the message, which is empty for success, and the TypeScript side throws it.
namespace hatchery {

// The models that this module has been given.
[[nodiscard]] Assets& hostAssets();

// Every kind, with JavaScript's own Unicode normaliser and those models.
[[nodiscard]] LinkContext hostContext();

inline std::string messageOf(const std::optional<Failure>& failure) {
  return failure ? failure->message : std::string();
}

}  // namespace hatchery

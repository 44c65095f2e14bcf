#pragma once
#include <stdexcept>

#include "base/result.h"

namespace hatchery::cli {

// The user asked for something impossible, and the command exits with 2. Any other exception means
// that the machine let us down, and exits with 1.
struct BadInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

template <class Error = BadInput, class T>
T orThrow(Result<T> result, const std::string& subject = {}) {
  if (!result) throw Error(subject + result.failure().message);
  return std::move(*result);
}

}  // namespace hatchery::cli

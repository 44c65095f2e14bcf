#include "base/edition.h"

namespace hatchery {

// A player defines this itself, and so never links this file.
const bool kIsPlayer = false;

}  // namespace hatchery

#pragma once
#include "genome/link.h"

namespace hatchery {

// What readLink needs outside a browser: every kind, with utf8proc's Unicode normaliser.
[[nodiscard]] LinkContext nativeContext();

}  // namespace hatchery

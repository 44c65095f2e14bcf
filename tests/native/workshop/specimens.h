#pragma once
#include "genome/link.h"
#include "stage/kinds.h"

namespace hatchery {

// For seeds that are already in NFC.
inline LinkContext plainContext() {
  return {geneTables(), [](std::string_view text) { return std::string(text); }};
}

inline Genome genomeOf(std::string_view link) { return *readLink(link, plainContext()).strict(); }

}  // namespace hatchery

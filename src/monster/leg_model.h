#pragma once
#include <span>

#include "base/result.h"
#include "genome/genome.h"

namespace hatchery {

// The asset for a monster's `legs.model`, from its stored form: `Asset::stored`, or what
// importLegModel gives. It takes any bytes at all. A failure's message is a phrase to follow a
// name.
[[nodiscard]] Result<std::shared_ptr<const Asset>> decodeLegModel(std::span<const uint8_t> stored);

// For those who refuse a creature whose model is missing. `given` may be empty, and must otherwise
// be the one that the genome lacks, if it lacks one. `option` is how the user would give it.
[[nodiscard]] Result<Genome> withLegModel(Genome genome, const AssetUse& given,
                                          std::string_view option);

}  // namespace hatchery

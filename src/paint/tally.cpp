#include "paint/tally.h"

#include <algorithm>
#include <utility>

namespace hatchery {

void ColourTally::add(Rgb16 colour, uint64_t pixels) {
  insert({colour, pixels});
  while (count_ > kMostColours) {
    mask_ = static_cast<uint16_t>(mask_ << 1);
    refill();
  }
  if (2 * count_ > table_.size()) {
    ++tableBits_;
    refill();
  }
}

std::vector<Swatch> ColourTally::swatches() const {
  std::vector<Swatch> used = table_;
  std::erase_if(used, [](const Swatch& swatch) { return swatch.pixels == 0; });
  std::ranges::sort(used, {}, &Swatch::colour);
  return used;
}

Rgb16 ColourTally::binOf(Rgb16 colour) const {
  return Rgb16::ofLevels(colour.r & mask_, colour.g & mask_, colour.b & mask_, 1);
}

void ColourTally::insert(Swatch swatch) {
  const Rgb16 bin = binOf(swatch.colour);
  size_t slot = bin.slot(tableBits_);
  while (table_[slot].pixels != 0 && binOf(table_[slot].colour) != bin) {
    slot = (slot + 1) & (table_.size() - 1);
  }
  Swatch& entry = table_[slot];
  if (entry.pixels == 0) ++count_;
  if (entry.pixels == 0 || swatch.colour.bits() < entry.colour.bits()) entry.colour = swatch.colour;
  entry.pixels += swatch.pixels;
}

void ColourTally::refill() {
  count_ = 0;
  for (const Swatch& swatch : std::exchange(table_, std::vector<Swatch>(size_t{1} << tableBits_))) {
    if (swatch.pixels != 0) insert(swatch);
  }
}

}  // namespace hatchery

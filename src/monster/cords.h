#pragma once
#include "monster/layout.h"
#include "monster/sculpt.h"

namespace hatchery {

// A bundle of cords across a gap; nothing where its blocks overlap.
void sculptLigament(Sculpt& sculpt, const Layout& layout, const Ligament& ligament);

}  // namespace hatchery

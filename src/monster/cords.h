#pragma once
#include "monster/layout.h"
#include "monster/sculpt.h"

namespace hatchery {

// A bundle of cords across a gap, or straps over the valley between two muscles that touch.
void sculptLigament(Sculpt& sculpt, const Layout& layout, const Ligament& ligament);

}  // namespace hatchery

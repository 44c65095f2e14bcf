#pragma once
#include "monster/layout.h"

namespace hatchery {

// Gives the creature its name, description, traits and presentation.
void identify(Creature& creature, Build& build, const Layout& layout);

}  // namespace hatchery

#pragma once

namespace hatchery {

// True only in the players that embeds download. They offer no way to add a prop, a lure, an
// overlay or a leg model, so testing this lets the linker leave that code out.
extern const bool kIsPlayer;

}  // namespace hatchery

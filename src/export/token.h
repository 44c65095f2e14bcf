#pragma once
#include "base/image.h"
#include "stage/stage.h"

// A round picture in a metal rim, for virtual tabletops.
namespace hatchery {

// Sets the stage's view so that what `framing` shows lies inside the rim.
void frameForToken(Stage& stage, Framing framing);

// Cuts a square picture round, and gives it a rim that suits the creature's colours.
void mintToken(Image& picture, const Colours& colours);

}  // namespace hatchery

#pragma once
#include "dragon/fitter.h"

// The steps that build a dragon, each in the file of its body part.
namespace hatchery::dragon {

Task<Piece> buildBody(Build& genes);
Task<Piece> buildSkull(Build& genes);
Task<Piece> buildJaw(Build& genes);
Task<Piece> buildEyeballs(Build& genes);
Task<Piece> buildForelegs(Build& genes);
Task<Piece> buildHindLegs(Build& genes);

Task<Fittings> buildLids(Build& genes);
Task<Fittings> buildMouth(Build& genes);
Task<Fittings> buildHorns(Build& genes);
Task<Fittings> buildFace(Build& genes);
Task<Fittings> buildCrest(Build& genes);
Task<Fittings> buildFins(Build& genes);
Task<Fittings> buildWings(Build& genes);
Task<Fittings> buildToes(Build& genes);
Task<Fittings> buildTailTip(Build& genes);

Task<SurfaceMaps> paintBody(Build& genes);
Task<SurfaceMaps> paintSkull(Build& genes);
Task<SurfaceMaps> paintJaw(Build& genes);
Task<SurfaceMaps> paintEyes(Build& genes);
Task<SurfaceMaps> paintForelegs(Build& genes);
Task<SurfaceMaps> paintHindLegs(Build& genes);
Task<SurfaceMaps> paintTrim(Build& genes);
Task<SurfaceMaps> paintWebbing(Build& genes);

}  // namespace hatchery::dragon

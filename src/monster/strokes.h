#pragma once
#include "monster/sculpt.h"
#include "monster/trim.h"

// Anatomy as data: a part is a list of strokes, drawn on its left and mirrored to its right.
namespace hatchery {

// What a stroke's four triples mean.
enum class Mark : uint8_t {
  Belly,   // a strand: start, middle, end, and the radius at each
  Groove,  // the same, cut away
  Mass,    // an ellipsoid: centre, the way that its Z and its fibres run, nothing, and radii
  Hollow,  // the same, cut away
  // The rest are lofted, and so stay sharp however coarse the flesh is.
  Spike,  // root, direction, the way that it curls, and then radius, length and curl
  Cord,   // start, middle, end, and the radius at the ends and at the middle
};

enum class Pigment : uint8_t {
  Brawn,  // muscle that ends in tendon
  Meat,   // muscle with only a touch of it
  Deep,   // muscle with none
  Sinew,  // tendon that ends in muscle
  Mask,   // the face's cover, merging with its neighbours
  Ridge,  // the same, with a crease round it
  Bone,
  Hide,
  Gut,
  Gum,
  Throat,
  Socket,
  // For spikes.
  Horn,
  Ivory,
  Shell,
  Beak,
  Feeler,
};

// Which of a stroke's points follow the lower jaw.
enum class Hinged : uint8_t { No, Wholly, AtItsEnd };

struct Stroke {
  using Triple = std::array<int16_t, 3>;  // in hundredths

  Mark mark;
  Pigment pigment;
  Triple a, b, c, d;
  Hinged hinged = Hinged::No;
};

using Strokes = std::span<const Stroke>;

[[nodiscard]] inline vec3 fromHundredths(Stroke::Triple triple) {
  return vec3(triple[0], triple[1], triple[2]) / 100.0f;
}

// Where strokes are drawn.
struct Easel {
  Affine space;
  float unit = 1;  // of radii and lengths, in metres
  Tissue cover = Tissue::Muscle;
  bool isPaired = true;
  Affine jaw;          // the space of hinged points
  float softness = 1;  // widens the fillets between strokes
};

void sculptStrand(Sculpt& sculpt, const Easel& easel, const Strand& strand, Pigment pigment);

// Each of these two draws its own kinds of mark.
void sculptStrokes(Sculpt& sculpt, const Easel& easel, Strokes strokes);
void loftStrokes(Fitting& fitting, const Easel& easel, Strokes strokes, const Mount& mount);

// `strand.radii` are those at the ends and at the middle. Its end follows `mount.jaw`.
void loftCord(Fitting& fitting, const Strand& strand, Band band, const Mount& mount);

}  // namespace hatchery

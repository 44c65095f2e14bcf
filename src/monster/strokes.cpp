#include "monster/strokes.h"

#include "creature/horn.h"

namespace hatchery {
namespace {

struct Medium {
  Stuff stuff;
  float blend;
};

// In the order of Pigment.
constexpr Medium kMedia[] = {
    {{}, 0.035f},
    {{Tissue::Muscle, {0.55f, 0.2f}}, 0.035f},
    {{Tissue::Muscle, vec2(0)}, 0.06f},
    {{Tissue::Muscle, vec2(-1), 0.35f}, 0.05f},
    {{Tissue::Muscle, vec2(0), 0.3f}, 0.09f},
    {{Tissue::Muscle, vec2(0.3f), 0.7f}, 0.05f},
    {{Tissue::Bone}, 0.035f},
    {{Tissue::Hide}, 0.035f},
    {{Tissue::Gut, vec2(0), 0.9f}, 0.02f},
    {{Tissue::Gum, vec2(0), 0.4f}, 0.02f},
    {{Tissue::Throat, vec2(0), 0}, 0.04f},
    {{Tissue::Socket, vec2(0), 0}, 0.04f},
};

Medium mediumOf(Pigment pigment, const Easel& easel) {
  Medium medium = kMedia[static_cast<size_t>(pigment)];
  if (pigment == Pigment::Mask || pigment == Pigment::Ridge) medium.stuff.tissue = easel.cover;
  medium.blend *= easel.unit * easel.softness;
  return medium;
}

// One side's copy of a stroke.
struct Copy {
  const Stroke* stroke;
  Affine start;  // the space of its first point
  Strand strand;
};

std::vector<Copy> copiesOf(Strokes strokes, const Easel& easel) {
  std::vector<Copy> copies;
  for (const Stroke& stroke : strokes) {
    const bool isLine = stroke.mark <= Mark::Groove || stroke.mark == Mark::Cord;
    const bool isCentral = isLine ? stroke.a[0] == -stroke.c[0] : stroke.a[0] == 0;
    for (int side = 0; side < (easel.isPaired && !isCentral ? 2 : 1); ++side) {
      const Affine flip = side == 0 ? Affine{} : kMirror;
      const Affine start = (stroke.hinged == Hinged::Wholly ? easel.jaw : easel.space) * flip;
      const Affine end = (stroke.hinged == Hinged::No ? easel.space : easel.jaw) * flip;
      const vec3 middle = fromHundredths(stroke.b);
      copies.push_back(
          {&stroke,
           start,
           {start.point(fromHundredths(stroke.a)),
            mix(start.point(middle), end.point(middle), 0.5f), end.point(fromHundredths(stroke.c)),
            fromHundredths(stroke.d) * easel.unit}});
    }
  }
  return copies;
}

Ellipsoid ellipsoidOf(const Copy& copy) {
  const quat turn = facing(fromHundredths(copy.stroke->b));
  const Affine axes = copy.start * placed(vec3(0), turn, fromHundredths(copy.stroke->d));
  return {
      copy.strand.from, {length(axes.x), length(axes.y), length(axes.z)}, facing(axes.z, axes.y)};
}

void loftSpike(Fitting& fitting, const Copy& copy, const Mount& mount, float luck) {
  constexpr std::array kBands{Band::Horn, Band::Tooth, Band::Shell, Band::Beak, Band::Tentacle};
  const Stroke& stroke = *copy.stroke;
  const bool isSoft = stroke.pigment == Pigment::Feeler;
  const float curl = fromHundredths(stroke.d).z;
  const HornParams spike{
      .root = copy.strand.from,
      .direction = copy.start.direction(fromHundredths(stroke.b)),
      .curlsTowards = copy.start.direction(fromHundredths(stroke.c)),
      .length = copy.strand.radii.y * (1 + (isSoft ? 0.2f : 0.06f) * luck),
      .radius = copy.strand.radii.x,
      .curl = curl,
      .recurve = isSoft ? curl * (2.6f + luck) : 0,
      .sides = fitting.divisions(5 + 0.35f * stroke.d[0], 4),
      .segments = fitting.divisions(5 + curl * (isSoft ? 6.0f : 3.0f)),
      .strip = stripOf(kBands[static_cast<int>(stroke.pigment) - static_cast<int>(Pigment::Horn)]),
      .influence = stroke.hinged == Hinged::No ? mount.fixed : mount.jaw};
  (isSoft ? fitting.trim.soft : fitting.trim.hard)
      .add(buildHorn(spike), {}, mount.group, mount.isInPortrait);
}

}  // namespace

void sculptStrand(Sculpt& sculpt, const Easel& easel, const Strand& strand, Pigment pigment) {
  const auto [stuff, blend] = mediumOf(pigment, easel);
  sculpt.add(strand, blend, stuff);
}

void sculptStrokes(Sculpt& sculpt, const Easel& easel, Strokes strokes) {
  for (const Copy& copy : copiesOf(strokes, easel)) {
    const Mark mark = copy.stroke->mark;
    if (mark >= Mark::Spike) continue;
    if (mark >= Mark::Mass) {
      const auto [stuff, blend] = mediumOf(copy.stroke->pigment, easel);
      sculpt.add(ellipsoidOf(copy), blend, stuff);
    } else {
      sculptStrand(sculpt, easel, copy.strand, copy.stroke->pigment);
    }
    if (mark == Mark::Groove || mark == Mark::Hollow) sculpt.carveLast();
  }
}

void loftStrokes(Fitting& fitting, const Easel& easel, Strokes strokes, const Mount& mount) {
  int draws = 0;
  for (const Copy& copy : copiesOf(strokes, easel)) {
    if (copy.stroke->mark == Mark::Spike)
      loftSpike(fitting, copy, mount, signedDraw(mount.variation, ++draws));
    if (copy.stroke->mark == Mark::Cord) loftCord(fitting, copy.strand, Band::Cord, mount);
  }
}

void loftCord(Fitting& fitting, const Strand& strand, Band band, const Mount& mount) {
  const std::array controls{strand.from, strand.at(0.5f), strand.to};
  const auto sectionAt = [&](float along) {
    return TubeSection{vec2(mix(strand.radii.y, strand.radii.x, square(square(2 * along - 1)))),
                       blend(mount.fixed, mount.jaw, along)};
  };
  fitting.trim.soft.add(buildTube(smoothPath(controls, fitting.divisions(11, 4)),
                                  {perpendicular(normalizeOr(strand.to - strand.from, kUp)),
                                   fitting.divisions(7, 4), stripOf(band)},
                                  sectionAt),
                        {}, mount.group, mount.isInPortrait);
}

}  // namespace hatchery

#include "creature/horn.h"
#include "monster/mouth.h"
#include "monster/planner.h"
#include "monster/portrait.h"

namespace hatchery {
namespace {

// Lengths are in the jaws' unit.
struct Dentition {
  float spacing;
  float length;
  float radius;
  float fullness;
  float unevenness;
  float upperFang;  // how many times longer the canines are
  float lowerFang;
};

constexpr std::array<Dentition, 5> kDentitions{{
    {0.19f, 0.22f, 0.085f, 0.62f, 0.45f, 2.1f, 1.5f},  // fangs
    {0.16f, 0.19f, 0.09f, 0.36f, 0.3f, 1.5f, 1.2f},    // pegs
    {0.13f, 0.34f, 0.052f, 0.7f, 0.55f, 1.3f, 1.4f},   // needles
    {0.19f, 0.19f, 0.085f, 0.55f, 0.45f, 1, 2.6f},     // tusks
    {0.22f, 0.28f, 0.1f, 0.55f, 0.8f, 1.3f, 1.3f},     // snaggle
}};

class MouthFitter {
 public:
  MouthFitter(Fitting& fitting, int index)
      : fitting_(fitting),
        shape_(fitting.build, fitting.layout, fitting.layout.mouths[index]),
        unit_(shape_.easel.unit),
        loll_(shape_.style.isRound() ? 0 : fitting.build["mouth.tongue"]),
        mount_{boundTo(fitting.nodes.jawNode(index, Jaw::Upper)),
               boundTo(fitting.nodes.jawNode(index, Jaw::Lower)), fitting.build.group("mouth"),
               portraitOf(fitting.layout).holds(shape_.block.centre), shape_.block.variation} {}

  void fit() {
    for (const float jaw : kSides) {
      for (const float side : kSides) addTeeth(jaw, side);
    }
    loftStrokes(fitting_, shape_.easel, shape_.style.features, mount_);
    if (shape_.style.isRound()) return;
    loftStrokes(fitting_, shape_.easel, jawSinews(), mount_);
    addTongue();
    for (int string = 0; string < fitting_.build.count("mouth.drool"); ++string) {
      const float along = 0.7f + 0.2f * luck();
      const float side = kSides[string % 2];
      const vec3 top = shape_.rim(1, side).at(along);
      const vec3 bottom = shape_.rim(-1, side).at(along + 0.1f * luck());
      loftCord(fitting_,
               {top, mix(top, bottom, 0.5f) - kUp * (0.1f * unit_), bottom,
                vec3(0.025f, 0.007f, 0) * unit_},
               Band::Spit, mount_);
    }
  }

 private:
  // Past this the tongue hangs out, through a gap in the teeth.
  static constexpr float kLolling = 0.4f;

  // Between -1 and 1, and another each time.
  float luck() { return signedDraw(mount_.variation, ++draws_); }

  void addTeeth(float jaw, float side) {
    const Dentition& style = kDentitions[fitting_.build.count("mouth.teeth")];
    const bool isRound = shape_.style.isRound();
    const Strand rim = shape_.rim(jaw, side);
    const float first = isRound ? 0.1f : 0.3f;
    const int count =
        static_cast<int>((1.1f - first) * length(rim.to - rim.from) / (style.spacing * unit_)) + 1;
    for (int tooth = 0; tooth < count; ++tooth) {
      const float along = mix(0.99f, first, shareOf(tooth, std::max(count - 1, 1)));
      if (jaw < 0 && loll_ > kLolling && tooth == 0) continue;
      const bool isFang = !isRound && tooth == (jaw > 0 ? 2 : 1);
      const float fang = jaw > 0 ? style.upperFang : style.lowerFang;
      const float growth = (isFang ? fang : 1 + 0.5f * style.unevenness * luck()) *
                           (isRound ? 1 : mix(0.55f, 1.0f, ramp(0.3f, 0.8f, along)));
      const float room = length(rim.at(along) - shape_.rim(-jaw, side).at(along)) / unit_;
      const float reach = style.length * growth * shape_.style.teeth[jaw > 0 ? 0 : 1];
      addTooth(style, jaw, rim.at(along), isRound ? reach : min(reach, 0.2f + 0.6f * room),
               std::sqrt(growth), isFang && side > 0);
      if (isRound && tooth % 2 == 0) {
        const vec3 within =
            shape_.bite(jaw, rim.at(along)) * (0.1f * unit_) - shape_.easel.space.z * 0.25f;
        addTooth(style, jaw, rim.at(along) + within, 0.8f * reach, 0.85f, false);
      }
    }
  }

  void addTooth(const Dentition& style, float jaw, vec3 root, float reach, float girth,
                bool isOdd) {
    const vec3 bite = shape_.bite(jaw, root);
    const vec3 outward = normalize(reject(root - shape_.easel.space.point(kForward * 0.4f), bite));
    const vec3 along = cross(bite, outward);
    const vec3 back = dot(along, shape_.easel.space.z) > 0 ? -along : along;
    const float sunk = 0.07f;
    const HornParams tooth{
        .root = root + (outward * 0.025f - bite * 0.03f) * unit_,
        .direction = bite + outward * 0.3f + back * (0.25f * style.unevenness * luck() - 0.28f),
        .curlsTowards = back - outward * 0.7f,
        .length = (reach + sunk) * unit_,
        .radius = style.radius * girth * unit_,
        .fullness = style.fullness,
        .curl = 1.25f,
        .sides = fitting_.divisions(7, 4),
        .segments = fitting_.divisions(6, 2),
        .strip = stripOf(isOdd ? Band::OddTooth : Band::Tooth),
        .influence = jaw > 0 ? mount_.fixed : mount_.jaw};
    fitting_.trim.hard.add(buildHorn(tooth), {}, mount_.group, mount_.isInPortrait);
  }

  // It arches in the mouth, or lashes out of it and tapers to a point.
  void addTongue() {
    const Affine& jaw = shape_.easel.jaw;
    const vec3 tip = shape_.rim(-1, 0).to;
    const float aside = luck() > 0 ? 1 : -1;
    Path controls{jaw.point({0, 0, 0.1f}), mix(jaw.origin, tip, 0.5f) + jaw.y * 0.1f,
                  mix(jaw.origin, tip, 0.82f) + jaw.y * 0.1f};
    if (loll_ > kLolling) {
      for (const vec3 point : {vec3(0.06f, 0.16f, 0.2f), {0.3f, 0.1f, 0.55f}, {0.55f, 0.35f, 0.7f}})
        controls.push_back(tip + jaw.direction(point * vec3(aside * loll_, 1, 0.4f + loll_)));
    }
    const Profile width{
        {0, 0.26f}, {0.45f, 0.2f}, {0.9f, loll_ > kLolling ? 0.06f : 0.14f}, {1, 0}};
    const Mesh tongue = buildTube(
        smoothPath(controls, fitting_.divisions(20, 6)),
        {normalize(jaw.y), fitting_.divisions(10, 6), stripOf(Band::Tongue)}, [&](float along) {
          return TubeSection{vec2(1, 0.45f) * (unit_ * width(along)), mount_.jaw};
        });
    fitting_.trim.soft.add(tongue, {}, mount_.group, mount_.isInPortrait);
  }

  Fitting& fitting_;
  MouthShape shape_;
  float unit_;
  float loll_;
  Mount mount_;
  int draws_ = 0;
};

}  // namespace

void fitMouths(Fitting& fitting) {
  for (int index = 0; index < std::ssize(fitting.layout.mouths); ++index)
    MouthFitter(fitting, index).fit();
}

}  // namespace hatchery

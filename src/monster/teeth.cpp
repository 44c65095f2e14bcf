#include "creature/horn.h"
#include "monster/mouth.h"
#include "monster/portrait.h"

namespace hatchery {
namespace {

// Lengths are shares of the mouth's half width.
struct Dentition {
  int teeth;  // in the upper jaw; the lower has one fewer, set in the gaps
  float length;
  float radius;
  float fullness;
  float unevenness;
  float upperFang;  // how many times longer the canines are
  float lowerFang;
};

constexpr std::array<Dentition, 5> kDentitions{{
    {10, 0.29f, 0.096f, 0.62f, 0.45f, 1.9f, 1.3f},  // fangs
    {10, 0.25f, 0.108f, 0.3f, 0.3f, 1.45f, 1.1f},   // pegs
    {16, 0.42f, 0.05f, 0.7f, 0.4f, 1.2f, 1.3f},     // needles
    {10, 0.23f, 0.1f, 0.5f, 0.45f, 1, 3.2f},        // tusks
    {8, 0.33f, 0.115f, 0.4f, 0.75f, 1.2f, 1.3f},    // snaggle
}};

class MouthFitter {
 public:
  MouthFitter(Fitting& fitting, int index)
      : fitting_(fitting),
        shape_(fitting.build, fitting.layout, fitting.layout.mouths[index]),
        block_(shape_.block()),
        index_(index),
        loll_(fitting.build["mouth.tongue"]),
        tongueSide_(0.22f * signedDraw(block_.variation, 1)),
        isInPortrait_(portraitOf(fitting.layout).holds(block_.centre)) {}

  void addTeeth(float jaw) {
    const Dentition& style = kDentitions[fitting_.build.count("mouth.teeth")];
    const int count = jaw > 0 ? style.teeth : style.teeth - 1;
    const float spacing = 1.72f / static_cast<float>(style.teeth - 1);
    for (int tooth = 0; tooth < count; ++tooth) {
      const uint64_t luck = hashCombine(block_.variation, jaw > 0 ? tooth : 100 + tooth);
      const float across = spacing * (static_cast<float>(2 * tooth + 1 - count) / 2);
      const bool isFang = std::abs(std::abs(across) - (jaw > 0 ? 0.46f : 0.6f)) < spacing / 2;
      if (!isFang && unitDraw(luck, 0) < style.unevenness - 0.55f) continue;
      if (jaw < 0 && loll_ > kLolling && std::abs(across - 0.8f * tongueSide_) < 0.2f) continue;
      const float growth = isFang ? (jaw > 0 ? style.upperFang : style.lowerFang) : 1;
      addTooth(style, across, jaw, growth, luck, jaw > 0 && tooth == count / 2);
    }
  }

  void addTongue() {
    const float w = block_.size;
    const vec3 aside = block_.turn * kLeft * (w * tongueSide_);
    const vec3 onLip = shape_.at(0, -1, 0.05f) + aside + block_.turn * kUp * (0.17f * w);
    const vec3 ahead = block_.turn * kForward * w;
    Path controls{shape_.at(0, -0.7f, 1), shape_.at(0, -0.45f, 0.6f),
                  mix(shape_.at(0, -0.6f, 0.3f), onLip, ramp(kLolling - 0.1f, kLolling, loll_))};
    if (loll_ > kLolling) {
      controls.push_back(onLip + ahead * 0.28f - kUp * (0.2f * w) + aside * 0.5f);
      controls.push_back(onLip + ahead * (0.25f + 0.2f * loll_) - kUp * (0.75f * loll_ * w) +
                         aside * 1.5f);
    } else {
      controls[2] += block_.turn * kUp * (0.2f * w * loll_);
    }
    const Profile width{{0, 0.3f}, {0.55f, 0.25f}, {0.85f, 0.24f}, {0.95f, 0.17f}, {1, 0}};
    const Mesh tongue = buildTube(
        smoothPath(controls, fitting_.divisions(20, 6)),
        {block_.turn * kUp, fitting_.divisions(12, 6), stripOf(Band::Tongue)},
        [&](float along) { return TubeSection{vec2(1, 0.4f) * (w * width(along)), jawOf(-1)}; });
    fitting_.trim.soft.add(tongue, {}, fitting_.build.group("mouth"), isInPortrait_);
  }

  void addSpit(int string) {
    const float across =
        (string % 2 == 0 ? 1.0f : -1.0f) * mix(0.2f, 0.68f, unitDraw(block_.variation, 2 + string));
    const vec3 top = shape_.at(across, 1, 0.1f);
    const vec3 bottom =
        shape_.at(across + 0.12f * signedDraw(block_.variation, 8 + string), -1, 0.1f);
    const std::array controls{
        top, mix(top, bottom, 0.6f) + block_.turn * kForward * (0.04f * block_.size), bottom};
    const auto sectionAt = [&](float along) {
      const float radius = block_.size * (0.007f + 0.04f * square(square(2 * along - 1)));
      return TubeSection{vec2(radius), blend(jawOf(1), jawOf(-1), along)};
    };
    fitting_.trim.soft.add(
        buildTube(smoothPath(controls, fitting_.divisions(10, 4)),
                  {block_.turn * kForward, fitting_.divisions(5), stripOf(Band::Spit)}, sectionAt),
        {}, fitting_.build.group("mouth"), isInPortrait_);
  }

 private:
  static constexpr float kLolling =
      0.4f;  // past this the tongue hangs over the lip, through a gap in the teeth

  [[nodiscard]] Influence jawOf(float jaw) const {
    return boundTo(fitting_.nodes.jawNode(index_, jaw > 0 ? Jaw::Upper : Jaw::Lower));
  }

  void addTooth(const Dentition& style, float across, float jaw, float growth, uint64_t luck,
                bool isOdd) {
    const float w = block_.size;
    const bool isTusk = growth > 2;
    const float sunk = 0.07f * w;
    const float inset =
        (isTusk ? 0.16f : 0.11f) * w / length(shape_.at(across, 0) - shape_.at(across, 0, 1));
    const vec3 root = shape_.at(across, jaw, inset) + block_.turn * kUp * (jaw * sunk);
    const vec3 outward = normalize(shape_.at(across, 0) - shape_.at(across, 0, 1));
    const vec3 crooked = block_.turn * kLeft * (0.45f * style.unevenness * signedDraw(luck, 1));
    const float size =
        (1 - 0.4f * across * across) * (1 + 0.5f * style.unevenness * signedDraw(luck, 2));
    const float room = 0.1f * w + 0.95f * shape_.opening(across);
    const bool isBlunt = style.fullness < 0.5f && !isTusk;
    HornParams tooth{
        .root = root,
        .direction = block_.turn * kUp * -jaw + outward * (growth > 1.5f ? 0.55f : 0.24f) + crooked,
        .curlsTowards = -outward,
        .length = min(min(style.length * size * w, room) * growth, isTusk ? w : 1.6f * room) + sunk,
        .radius = style.radius * w * std::sqrt(size) * (0.88f + 0.12f * growth),
        .fullness = isTusk ? 0.7f : style.fullness,
        .curl = isBlunt || isTusk ? 0.3f : 0.75f,
        .sides = fitting_.divisions(8, 4),
        .segments = fitting_.divisions(isBlunt || isTusk ? 7 : 5, 2),
        .strip = stripOf(isOdd ? Band::OddTooth : Band::Tooth),
        .influence = jawOf(jaw)};
    if (isBlunt) {
      tooth.thinness = 1.45f;
      tooth.radius /= tooth.thinness;
    }
    fitting_.trim.hard.add(buildHorn(tooth), {}, fitting_.build.group("mouth"), isInPortrait_);
  }

  Fitting& fitting_;
  MouthShape shape_;
  const Block& block_;
  int index_;
  float loll_;
  float tongueSide_;
  bool isInPortrait_;
};

}  // namespace

void fitMouths(Fitting& fitting) {
  for (int index = 0; index < std::ssize(fitting.layout.mouths); ++index) {
    MouthFitter mouth(fitting, index);
    mouth.addTeeth(1);
    mouth.addTeeth(-1);
    mouth.addTongue();
    for (int string = 0; string < fitting.build.count("mouth.drool"); ++string)
      mouth.addSpit(string);
  }
}

}  // namespace hatchery

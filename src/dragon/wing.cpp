#include "dragon/wing.h"

#include "dragon/genes.h"
#include "dragon/steps.h"
#include "dragon/web.h"

namespace hatchery::dragon {
namespace {

constexpr float kRootAround = 0.2f;

class WingBuilder {
 public:
  explicit WingBuilder(Build& genes)
      : fitter_(genes, "wings"),
        wing_(genes, fitter_.torso()),
        isFeathered_(genes.choice<WingStyle>("wings.style") == WingStyle::Feathered),
        tears_(genes.count("wings.torn") == 1 ? scramble(genes.count("skin.variation") + 1) : 0),
        scallop_(genes["wings.scallop"]),
        stoutness_(0.3f + 0.7f * wing_.span) {}

  Fittings fit() {
    std::array<Rib, kFingers> fingers;
    for (int index = 0; index < kFingers; ++index) fingers[index] = finger(index);
    const Rib spurRib = spur();
    const std::array<std::array<Rib, 2>, kPanels> panels{
        {{fingers[0], fingers[1]},
         {fingers[1], fingers[2]},
         {fingers[2], fingers[3]},
         {fingers[3], joined(straight(wing_.wrist, wing_.elbow), spurRib)},
         {spurRib, flank()}}};
    addArm();
    if (isFeathered_) {
      addPlumage(panels);
    } else {
      for (int index = 0; index < kFingers; ++index)
        addBone(fingers[index], index == 0 ? 0.06f : 0.045f);
      addBone(spurRib, 0.036f);
    }
    Fittings fittings;
    fitter_.addToTrunk(fittings.trim, finery_.trim, Symmetry::Paired);
    fitter_.addToTrunk(fittings.webbing, finery_.webbing, Symmetry::Paired);
    if (isFeathered_) return fittings;
    fitter_.addToTrunk(fittings.webbing, leadingWeb(), Symmetry::Paired);
    // Each wing has its own rips.
    uint64_t tears = tears_;
    for (const Symmetry side : {Symmetry::Single, Symmetry::Mirrored}) {
      for (int panel = 0; panel < kPanels; ++panel) {
        tears = scramble(tears);
        const bool isBetweenFingers = panel < kFingers - 1;
        fitter_.addToTrunk(
            fittings.webbing,
            membrane(panels[panel][0], panels[panel][1], isBetweenFingers ? tears : 0), side);
      }
    }
    return fittings;
  }

 private:
  static constexpr int kRibSpans = 8;
  static constexpr int kPanels = 5;

  [[nodiscard]] Influence joint(WingJoint joint, int finger = 0) const {
    return boundTo(fitter_.joints().wing(joint, Side::Left, finger));
  }

  // For a point on the line from shoulder to elbow to wrist.
  [[nodiscard]] Influence onArm(vec3 point) const {
    const float fromShoulder =
        length(point - wing_.shoulder) / length(wing_.elbow - wing_.shoulder);
    const float toWrist = length(point - wing_.wrist) / length(wing_.elbow - wing_.wrist);
    const Influence upper =
        blend(fitter_.torso().influence(wing_.shoulder.z), joint(WingJoint::Shoulder),
              smoothstep(-0.1f, 0.3f, fromShoulder));
    const Influence lower =
        blend(joint(WingJoint::Wrist), joint(WingJoint::Elbow), smoothstep(-0.1f, 0.1f, toWrist));
    return blend(upper, lower, smoothstep(-0.25f, 0.25f, fromShoulder - toWrist));
  }

  [[nodiscard]] Rib straight(vec3 from, vec3 to) const {
    Rib rib;
    for (int point = 0; point < kRibSpans; ++point) {
      const vec3 position = mix(from, to, shareOf(point, kRibSpans));
      rib.add(position, onArm(position));
    }
    return rib;
  }

  static Rib joined(Rib first, const Rib& second) {
    for (size_t point = 0; point < second.points.size(); ++point)
      first.add(second.points[point], second.influences[point]);
    return first;
  }

  [[nodiscard]] Rib finger(int index) const {
    const int spans = fitter_.divisions(kRibSpans, 2 * kRibSpans, 3 * kRibSpans);
    Rib rib;
    for (int point = 0; point <= spans; ++point) {
      const float share = shareOf(point, spans);
      rib.add(wing_.alongFinger(index, share),
              blend(joint(WingJoint::Finger, index), joint(WingJoint::Knuckle, index),
                    smoothstep(0.3f, 0.7f, share)));
    }
    return rib;
  }

  [[nodiscard]] Rib spur() const {
    Rib rib;
    for (int point = 0; point <= kRibSpans; ++point) {
      const float share = shareOf(point, kRibSpans);
      const vec3 bow = cross(wingNormal(), wing_.elbow - wing_.spur) * (0.3f * share * (1 - share));
      rib.add(mix(wing_.elbow, wing_.spur, share) + bow,
              blend(onArm(wing_.elbow), joint(WingJoint::Shoulder), share));
    }
    return rib;
  }

  // Its start turns with the arm, which holds the panel's leading edge.
  [[nodiscard]] Rib flank() const {
    const Torso& torso = fitter_.torso();
    const auto sunk = [&](float z) { return torso.surface(z, kRootAround) * vec3(0.8f, 0.8f, 1); };
    Rib rib;
    for (int point = 0; point <= kRibSpans; ++point) {
      const float share = shareOf(point, kRibSpans);
      const float z = mix(wing_.shoulder.z, wing_.flank.z, share);
      rib.add(sunk(z) + mix(wing_.shoulder - sunk(wing_.shoulder.z),
                            wing_.flank - sunk(wing_.flank.z), share),
              blend(joint(WingJoint::Shoulder), torso.influence(z), smoothstep(0, 0.25f, share)));
    }
    return rib;
  }

  [[nodiscard]] Mesh membrane(const Rib& first, const Rib& second, uint64_t tears) const {
    return buildWeb(first, second,
                    {.reach = 0.97f,
                     .scallop = 0.08f + 0.3f * scallop_,
                     .billow = wingNormal() * 0.1f,
                     .columns = fitter_.divisions(6, 10, 18) * (tears == 0 ? 1 : 2),
                     .rows = fitter_.divisions(8, 14, 28),
                     .webbing = Webbing::Wing,
                     .tears = tears});
  }

  // The skin that stretches across the crook of the arm, from shoulder to wrist.
  [[nodiscard]] Mesh leadingWeb() const {
    Mesh web = buildWeb(straight(wing_.elbow, wing_.shoulder), straight(wing_.elbow, wing_.wrist),
                        {.scallop = 0.07f,
                         .columns = fitter_.divisions(5, 8, 14),
                         .rows = fitter_.divisions(3, 5, 8),
                         .webbing = Webbing::Wing});
    // It keeps to the plain part of the pattern, near the root.
    for (Vertex& vertex : web.vertices) vertex.uv.y *= 0.55f;
    return web;
  }

  // Flight feathers fan from the arm out to the wing's edge, under two ranks of shorter coverts on
  // each face.
  void addPlumage(const std::array<std::array<Rib, 2>, kPanels>& panels) {
    constexpr int kFeathers = 24;
    Rib edge;
    for (const auto& panel : panels) edge.add(panel[0].points.back(), panel[0].influences.back());
    edge.add(panels.back()[1].points.back(), panels.back()[1].influences.back());
    edge.points = smoothPath(edge.points, kFeathers);
    const Rib& leading = panels[0][0];
    for (int feather = 0; feather < kFeathers; ++feather) {
      const float inward = shareOf(feather, kFeathers - 1);
      const float onHand = 0.3f * ramp(0.5f, 0, inward);
      const vec3 onLimb = inward < 0.75f ? mix(wing_.wrist, wing_.elbow, ramp(0.5f, 0.8f, inward))
                                         : mix(wing_.elbow, wing_.shoulder, ramp(0.75f, 1, inward));
      const Vertex root{.position = inward < 0.5f ? pointAlong(leading.points, onHand) : onLimb,
                        .normal = wingNormal(),
                        .influence = inward < 0.5f ? leading.influenceAt(onHand) : onArm(onLimb)};
      const vec3 shaft = pointAlong(edge.points, 0.93f * inward) - root.position;
      for (const int rank : {0, -1, 1, -2, 2}) {
        const auto layer = static_cast<float>(rank);
        // The outer flight feathers are long and stand apart, like fingers.
        const float fingered = rank == 0 ? smoothstep(0.6f, 0.3f, inward) : 0;
        const float reach = rank == 0
                                ? 1.02f + (feather % 2 == 0 ? 0.22f : -0.04f) * (fingered + 0.25f)
                                : 0.92f - 0.3f * std::abs(layer);
        const Vertex tip{
            .position = root.position + shaft * reach + wingNormal() * (0.09f * layer * wing_.span),
            .uv = {0, 1 - 0.33f * std::abs(layer)},
            .influence = blend(root.influence, edge.influenceAt(0.93f * inward), min(reach, 1))};
        append(finery_.webbing,
               buildFeather(root, tip,
                            (0.44f - 0.07f * std::abs(layer) - 0.1f * scallop_ - 0.07f * fingered) *
                                wing_.span,
                            fitter_.divisions(4, 6, 10)));
      }
    }
    Rib hand;
    for (int point = 0; point <= kRibSpans; ++point) {
      const float share = 0.55f * shareOf(point, kRibSpans);
      hand.add(pointAlong(leading.points, share), leading.influenceAt(share));
    }
    addBone(hand, 0.08f);
  }

  void addBone(const Rib& rib, float radius) {
    const Profile thickness{{0, 1.25f},    {0.14f, 0.9f}, {0.4f, 0.68f}, {0.5f, 0.92f},
                            {0.6f, 0.58f}, {0.9f, 0.4f},  {1, 0}};
    append(finery_.trim,
           buildTube(rib.points, {wingNormal(), fitter_.divisions(4, 7, 12), stripOf(Trim::Ray)},
                     [&](float along) {
                       return TubeSection{vec2(radius * stoutness_ * thickness(along)),
                                          rib.influenceAt(along)};
                     }));
  }

  void addArm() {
    const vec3 buried =
        wing_.shoulder + normalize(wing_.shoulder - wing_.elbow) * (0.34f * stoutness_);
    const vec3 knuckles = wing_.wrist + normalize(wing_.wrist - wing_.elbow) * (0.1f * stoutness_);
    const std::array controls{buried,
                              mix(wing_.shoulder, wing_.elbow, 0.45f),
                              wing_.elbow,
                              mix(wing_.elbow, wing_.wrist, 0.36f),
                              mix(wing_.elbow, wing_.wrist, 0.72f),
                              knuckles};
    const Path path = smoothPath(controls, fitter_.divisions(16, 31, 51));
    // Shoulder, upper arm, elbow, forearm and a knobbed wrist.
    const Profile muscle{{0, 0.1f},       {0.12f, 0.24f},  {0.22f, 0.19f},
                         {0.33f, 0.12f},  {0.41f, 0.13f},  {0.53f, 0.145f},
                         {0.82f, 0.072f}, {0.93f, 0.105f}, {1, 0.05f}};
    append(finery_.trim,
           buildTube(path, {wingNormal(), fitter_.divisions(7, 12, 18), stripOf(Trim::Arm)},
                     [&](float along) {
                       return TubeSection{vec2(1, 0.88f) * (muscle(along) * stoutness_),
                                          onArm(pointAlong(path, along))};
                     }));
    finery_.add({.root = wing_.wrist,
                 .direction = normalize(wing_.wrist - wing_.elbow) + kForward * 0.5f,
                 .curlsTowards = kForward - kLeft,
                 .length = 0.46f * stoutness_,
                 .radius = 0.075f * stoutness_,
                 .curl = 1.3f,
                 .sides = fitter_.divisions(5, 8, 12),
                 .segments = fitter_.divisions(5, 8, 14),
                 .strip = stripOf(Trim::Spike),
                 .influence = joint(WingJoint::Wrist)});
  }

  Fitter fitter_;
  Wing wing_;
  bool isFeathered_;
  uint64_t tears_;
  float scallop_;
  float stoutness_;  // small wings have thicker bones for their size
  Finery finery_;
};

}  // namespace

vec3 wingNormal() { return turnAbout(kForward, kWingRaiseAtRest) * kUp; }

Wing::Wing(Build& genes, const Torso& torso) : span(genes["wings.span"]) {
  const float chord = genes["wings.chord"];
  const quat raised = turnAbout(kForward, kWingRaiseAtRest);
  const auto shift = [&](GeneId out, GeneId up, GeneId back) {
    return raised * vec3(genes[out], genes[up], -genes[back]) * span;
  };
  // The body holds these two, so their genes move them less.
  constexpr float kHeld = 0.3f;
  const float shoulderZ = max(-0.62f, 0.3f * torso.hipZ());
  const vec3 root = torso.surface(shoulderZ, kRootAround) * vec3(0.85f, 0.85f, 1);
  shoulder = root + shift("wings.shoulderOut", "wings.shoulderUp", "wings.shoulderBack") * kHeld;
  flank = torso.surface(max(shoulderZ - 1.7f * span * chord, torso.hipZ()), kRootAround) *
              vec3(0.7f, 0.7f, 1) +
          shift("wings.flankOut", "wings.flankUp", "wings.flankBack") * kHeld;
  const auto at = [&](float out, float up, float back) {
    return root + raised * vec3(out, up, -back * chord) * span;
  };
  elbow = at(0.9f, 0, 0.36f) + shift("wings.elbowOut", "wings.elbowUp", "wings.elbowBack") * 0.6f;
  wrist = at(2.1f, 0, -0.25f) + shift("wings.wristOut", "wings.wristUp", "wings.wristBack");
  tips = {at(4.5f, -0.22f, 0.55f) + shift("wings.tip1Out", "wings.tip1Up", "wings.tip1Back"),
          at(3.75f, -0.24f, 1.5f) + shift("wings.tip2Out", "wings.tip2Up", "wings.tip2Back"),
          at(2.75f, -0.2f, 1.95f) + shift("wings.tip3Out", "wings.tip3Up", "wings.tip3Back"),
          at(1.8f, -0.14f, 1.95f) + shift("wings.tip4Out", "wings.tip4Up", "wings.tip4Back")};
  spur = at(0.85f, -0.08f, 1.72f) + shift("wings.spurOut", "wings.spurUp", "wings.spurBack");
}

vec3 Wing::alongFinger(int finger, float share) const {
  const vec3 chord = tips[finger] - wrist;
  // Each bows towards the leading edge and arches upward.
  const vec3 bow = cross(chord, wingNormal()) * (0.52f - 0.08f * static_cast<float>(finger)) +
                   wingNormal() * (0.1f * length(chord));
  return wrist + chord * share + bow * (share * (1 - share));
}

Task<Fittings> buildWings(Build& genes) {
  if (!Joints(genes).hasWings()) co_return {};
  co_return WingBuilder(genes).fit();
}

}  // namespace hatchery::dragon

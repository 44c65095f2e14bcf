#include "dragon/manner.h"

#include "base/vector.h"
#include "motion/easing.h"

namespace hatchery::dragon {
namespace {

constexpr float kFarthestAside = 1.6f;  // radians

// Where a joint is, as shares that are 0 elsewhere on the body.
struct Whereabouts {
  float neck;  // from the shoulders to a head
  float back;  // from the shoulders to the tail's tip
  float tail;  // from the hips to the tail's tip
  float turn;  // which neck, as a share of a cycle

  Whereabouts(const DragonAnatomy& anatomy, int joint) {
    const Makeup& makeup = anatomy.makeup;
    const float ahead = anatomy.skeleton[joint].position.z;
    neck = saturate(ahead / makeup.neckLength);
    back = saturate(-ahead / makeup.backLength);
    tail = ramp(makeup.trunkLength, makeup.backLength, -ahead);
    const int index = (joint - kTrunkStations - 1) / kNeckStations;
    turn = neck > 0 ? 0.37f * static_cast<float>(index) : 0;
  }

  // Added to the pitch, this draws a neck back into a tighter S and leaves the head as it was.
  [[nodiscard]] float recoil() const {
    return bump(0.45f, 0.55f, neck) * smoothstep(0, 0.25f, neck);
  }
  [[nodiscard]] float head() const { return smoothstep(0.45f, 1, neck); }
};

vec3 forwardOf(const Curl& curl) { return turnAbout(kUp, curl.angles[0].x) * kForward; }

}  // namespace

vec2 bearingOf(vec3 direction, float yaw) {
  const float aside = wrapped(headingOf(direction) - yaw);
  return {
      yaw + clamp(aside, -kFarthestAside, kFarthestAside) * smoothstep(kPi, 2.2f, std::abs(aside)),
      portable::atan2(direction.y, length(level(direction)))};
}

void addIdling(const DragonAnatomy& anatomy, const Clock& clock, float amount, Curl& curl) {
  const Makeup& makeup = anatomy.makeup;
  const float tempo = anatomy.temperament.tempo;
  const float afloat = anatomy.isAirborne ? 1 : 0;
  const bool isCoiled = makeup.legLength == 0 && !anatomy.isAirborne;
  // Now and then the tail is flicked harder.
  const float restless = 0.75f + 0.5f * bump(0.6f, 0.2f, clock.cycle(0.09f * tempo).phase);
  for (int joint = 0; joint < anatomy.joints.spineCount(); ++joint) {
    const Whereabouts at(anatomy, joint);
    const float lag = 1.15f * at.back - 0.3f * at.neck + at.turn;
    const float loose = isCoiled ? smoothstep(0.65f, 1, at.back) : at.tail * std::sqrt(at.tail);
    const float necked = at.neck * (1 - 0.8f * at.head());
    const vec3 sway{
        (0.02f + 0.55f * loose * restless) * clock.wave(0.3f * tempo, lag) +
            0.2f * necked * clock.wave(0.17f * tempo, lag),
        (afloat * mix(0.1f, 0.3f, at.back) * (1 - at.head()) + 0.16f * loose + 0.1f * necked) *
            clock.wave((0.21f + 0.17f * afloat) * tempo, lag + 0.2f),
        0.09f * at.head() * clock.wave(0.11f * tempo, at.turn)};
    curl.angles[joint] += sway * amount;
  }
  const float drift = afloat * 0.016f * anatomy.temperament.size;
  const float shift = makeup.legLength * 0.035f;
  curl.shoulders += amount * (kUp * (drift * clock.wave(0.38f * tempo, 0.45f) -
                                     0.4f * shift * (1 - clock.wave(0.3f * tempo))) +
                              forwardOf(curl) * ((drift / 2 + shift) * clock.wave(0.13f * tempo)));
}

void addLook(const DragonAnatomy& anatomy, vec2 look, Curl& curl) {
  for (int joint = kTrunkStations + 1; joint < anatomy.joints.spineCount(); ++joint) {
    const Whereabouts at(anatomy, joint);
    // The neck leans into a look, and the head cocks a little.
    curl.angles[joint] += vec3(look.x * smoothstep(0, 1, at.neck), look.y * at.head(),
                               look.x * (0.12f * at.head() - 0.14f * at.recoil()));
  }
}

void addRearing(const DragonAnatomy& anatomy, float angle, Curl& curl) {
  const Makeup& makeup = anatomy.makeup;
  const auto middle = static_cast<int>(makeup.trunkLength / makeup.backLength * kTrunkStations / 2);
  const float pitch = curl.angles[middle].y;
  // One that is upright already would go over backwards.
  angle *= mix(1.0f, 0.3f, ramp(0.2f, 0.9f, pitch));
  for (int joint = 0; joint < anatomy.joints.spineCount(); ++joint) {
    const Whereabouts at(anatomy, joint);
    curl.angles[joint].y += angle * (1 - at.head()) * smoothstep(0.6f, 0, at.tail);
  }
  const auto along = [&](float rise) {
    return (forwardOf(curl) * portable::cos(rise) + kUp * portable::sin(rise)) * makeup.trunkLength;
  };
  if (makeup.legLength > 0) curl.shoulders += along(pitch + angle) - along(pitch);
}

void addAction(const DragonAnatomy& anatomy, const Action& action, Curl& curl) {
  if (action.act == Act::None) return;
  const Makeup& makeup = anatomy.makeup;
  const bool isAttack = action.act < Act::Flinch;
  const bool isBiting = action.act <= Act::Lunge;
  const float yawn = action.strikeOf(Act::Yawn);
  const float flinch = action.strikeOf(Act::Flinch);
  const float slam = action.strikeOf(Act::Stomp);
  const float rear = action.windUpOf(Act::Stomp);
  const float drawn = isAttack ? action.windUp : 0;
  const float thrown = isAttack ? action.strike : 0;
  if (makeup.legLength > 0)
    addRearing(anatomy, 0.7f * rear + 0.1f * (drawn + yawn) - 0.06f * thrown - 0.08f * slam, curl);

  const float yaw = curl.angles[0].x;
  const vec3 toTarget = action.aim - curl.shoulders;
  const vec3 throat = kUp * (isBiting ? 0 : 0.45f * makeup.neckLength);
  const vec3 aim{bearingOf(toTarget - throat, yaw), 0};
  const vec3 line{aim.x, bearingOf(toTarget, yaw).y, 0};
  // Several necks keep their distance from each other.
  const float spread = anatomy.joints.necks() > 1 ? 0.6f : 1;
  for (int joint = 0; joint < anatomy.joints.spineCount(); ++joint) {
    const Whereabouts at(anatomy, joint);
    vec3& angles = curl.angles[joint];
    // The jaw drops, so the head has to tip back for the mouth to point at anything.
    const vec3 aimed =
        aim + kUp * (0.3f * max(action.jaw, 0) + 0.45f * drawn * (isBiting ? -0.3f : 1));
    const float straightening = isBiting ? 1 : 0.6f;
    angles = mix(angles, line, thrown * spread * straightening * smoothstep(0, 0.7f, at.neck));
    angles.x = mix(angles.x, aim.x, (drawn + thrown) * spread * smoothstep(0.1f, 0.9f, at.neck));
    angles = mix(angles, aimed, (drawn + thrown) * square(at.head()));
    angles.y += (0.5f * drawn + 0.55f * flinch - 0.3f * yawn) * at.recoil() +
                (0.55f * yawn + 0.25f * flinch) * at.head();
    // The tail is thrown against the head.
    angles.y -= (0.7f * drawn + 0.6f * flinch - 0.25f * thrown) * smoothstep(0.1f, 1, at.tail) *
                (makeup.threads ? at.tail * 0.5f : 1);
    angles.z += 0.25f * yawn * at.head();
  }
  const vec3 towards = normalizeOr(level(toTarget), kForward);
  const float crouch = action.windUpOf(Act::Lunge) + 0.8f * slam + 0.7f * flinch;
  curl.shoulders -= towards * (anatomy.temperament.size * (0.022f * drawn + 0.02f * flinch)) +
                    kUp * (0.2f * makeup.legLength * crouch);
}

// However much is asked of it, no joint bends sharply, and a tail that would go into the ground
// levels off along it.
void traceSpine(const DragonAnatomy& anatomy, Curl& curl, float posed, SpinePose& spine) {
  constexpr float kSharpestBend = 0.42f;   // radians, unless the posture's is sharper
  constexpr float kSharpestCorner = 0.6f;  // for the ground to make
  constexpr float kLevelling = 0.4f;       // the share of its height that a bone may lose
  const Skeleton& skeleton = anatomy.skeleton;
  const Makeup& makeup = anatomy.makeup;
  spine.points[0] = curl.shoulders;
  spine.turns[0] = turnOf(curl.angles[0]);
  for (int joint = 1; joint < anatomy.joints.spineCount(); ++joint) {
    const int parent = skeleton[joint].parent;
    const float usual = length(makeup.posture.angles[joint] - makeup.posture.angles[parent]);
    curl.angles[joint] = curl.angles[parent] + limited(curl.angles[joint] - curl.angles[parent],
                                                       max(kSharpestBend, usual));
    spine.turns[joint] = turnOf(curl.angles[joint]);
    vec3 bone = blend(spine.turns[parent], spine.turns[joint], 0.5f) *
                (kForward * (skeleton[joint].position.z - skeleton[parent].position.z) +
                 makeup.slants[joint] * posed);
    const std::vector<vec3>& posture = anatomy.posture.spine.points;
    const float height = spine.points[parent].y - anatomy.radii[joint];
    const float usualDrop = (posture[parent].y - posture[joint].y) * posed;
    const float span = anatomy.lengths[joint];
    const float drop = max(min(max(kLevelling * height, usualDrop), height), -0.2f * span);
    if (joint > 1 && joint <= kTrunkStations) {
      const vec3 astern = turnAbout(kUp, curl.angles[joint].x) * -kForward * span;
      const vec3 onward = spine.points[parent] - spine.points[parent - 1];
      bone =
          bentNoMoreThan(levelledOff(bone, drop, 0.4f * astern + onward), onward, kSharpestCorner);
    }
    spine.points[joint] = spine.points[parent] + bone;
  }
}

void addThrust(const DragonAnatomy& anatomy, const Action& action, SpinePose& spine) {
  const Makeup& makeup = anatomy.makeup;
  const float size = anatomy.temperament.size;
  const float lunge = action.strikeOf(Act::Lunge);
  const float strike = action.strikeOf(Act::Bite) + lunge;
  const int head = Joints::head(anatomy.joints.necks() / 2);
  const vec3 mouth = spine.points[head] + spine.turns[head] * makeup.snout;
  vec3 thrust = limited(action.target - mouth, size * (0.08f + 0.26f * lunge)) * square(strike);
  // One on the ground cannot sink, and one that stands leaps in an arc.
  if (!anatomy.isAirborne) thrust.y = max(thrust.y, 0) + makeup.legLength * lunge * (1 - lunge);
  for (int joint = 0; joint < anatomy.joints.spineCount(); ++joint) {
    // A serpent strikes from its coils, and leaves them behind.
    const float held =
        makeup.threads ? smoothstep(0.05f, 0.75f, Whereabouts(anatomy, joint).back) : 0;
    vec3& point = spine.points[joint];
    point += thrust * (1 - held);
    point.y = max(point.y, 0.92f * anatomy.radii[joint]);
  }
}

}  // namespace hatchery::dragon

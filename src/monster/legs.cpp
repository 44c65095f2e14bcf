#include "monster/legs.h"

#include <algorithm>

#include "creature/horn.h"
#include "geometry/topology.h"
#include "monster/leg_style.h"
#include "monster/own_legs.h"
#include "monster/strokes.h"

namespace hatchery {
namespace {

// Each bone's own space. Thigh and shin run from z = 0 to 1 with +Y on the side of the kneecap, and
// the foot stands on y = 0 with +Z ahead. The other units are haunch radii.
struct Bones {
  Affine thigh;
  Affine shin;
  Affine foot;

  explicit Bones(const Leg& leg) {
    const vec3 kneeSide = reject(leg.knee - leg.hip, normalizeOr(leg.ankle - leg.hip, -kUp));
    const auto bone = [&](vec3 from, vec3 to) {
      return placed(from, facing(to - from, kneeSide), {leg.girth, leg.girth, length(to - from)});
    };
    thigh = bone(leg.hip, leg.knee);
    shin = bone(leg.knee, leg.ankle);
    const vec3 heel = leg.ankle * vec3(1, 0, 1);
    foot = placed(heel, facing(leg.toe - heel), vec3(leg.girth));
  }

  // Radians round the shin from its own side to the foot's.
  [[nodiscard]] float ankleTwist() const {
    return portable::atan2(dot(foot.x, shin.y), dot(foot.x, shin.x));
  }
};

// In the foot's space.
struct Toe {
  vec3 root;
  vec3 knuckle;
  vec3 tip;
  float radius;
};

std::vector<Toe> toesOf(LegPrefab prefab, float ankleHeight) {
  const LegStyle& style = styleOf(prefab);
  std::vector<Toe> toes;
  const auto add = [&](float degreesAside, float reach) {
    const vec3 way = turnAbout(kUp, radians(degreesAside)) * kForward;
    const float radius = style.toeRadius;
    toes.push_back({way * (0.25f * style.ankle) + kUp * (0.75f * ankleHeight),
                    way * (0.62f * reach) + kUp * (radius + 0.17f * reach),
                    way * reach + kUp * radius, radius});
  };
  for (int toe = 0; toe < style.toes; ++toe) {
    const float aside = shareOf(toe, style.toes - 1) - 0.5f;
    add(aside * style.toeFan, style.toeLength * (1 - 0.8f * aside * aside));
  }
  if (prefab == LegPrefab::Talon || prefab == LegPrefab::Spider) add(180, 0.55f * style.toeLength);
  return toes;
}

void sculptFoot(Sculpt& sculpt, const Leg& leg, LegPrefab prefab) {
  const LegStyle& style = styleOf(prefab);
  const Affine foot = Bones(leg).foot;
  const float g = leg.girth;
  const float height = leg.ankle.y / g;
  const quat turn = facing(foot.z);
  const Stuff skin{prefab == LegPrefab::Spider ? Tissue::Bone : Tissue::Hide, vec2(0), 0.3f};
  sculpt.add(Ellipsoid{leg.ankle, vec3(1.35f, 1.1f, 1.15f) * (style.ankle * g), turn}, 0.15f * g,
             skin);
  if (style.ankle > 0.3f && prefab != LegPrefab::Spider) {
    const vec3 pad = vec3(1.75f, 0, 1.9f) * style.ankle + kUp * (0.55f * height);
    sculpt.add(Ellipsoid{foot.point({0, pad.y, 0.15f * style.toeLength}), pad * g, turn}, 0.25f * g,
               skin);
  }
  for (const Toe& toe : toesOf(prefab, height)) {
    const float radius = toe.radius * g;
    const Stuff digit{skin.tissue, vec2(0), 0.7f};
    sculpt.add(Limb{foot.point(toe.root), foot.point(toe.knuckle), 0.85f * radius, 1.08f * radius},
               0.06f * g, digit);
    sculpt.add(Strand{foot.point(toe.knuckle), foot.point(toe.knuckle), foot.point(toe.tip),
                      vec3(1.05f, 0.85f, 1) * radius},
               0.03f * g, digit);
  }
}

void sculptLeg(Sculpt& sculpt, const Leg& leg, LegPrefab prefab) {
  const LegStyle& style = styleOf(prefab);
  const Bones bones(leg);
  const float g = leg.girth;
  const float joint = 0.2f + 0.32f * style.calf;
  const auto belly = [&](const Affine& bone, vec3 from, vec3 through, vec3 to, vec3 radii,
                         vec2 tendon) {
    sculpt.add(Strand{bone.point(from), bone.point(through), bone.point(to), radii * g}, 0.05f * g,
               {Tissue::Muscle, tendon});
  };
  sculpt.add(Limb{leg.hip, leg.knee, 0.6f * g, 0.7f * joint * g}, 0, {});
  for (const vec2 aside : {vec2(0, 1), vec2(0.95f, 0.1f), vec2(-0.95f, 0.1f), vec2(0, -0.9f)}) {
    belly(bones.thigh, {aside * 0.3f, -0.08f}, {aside * 0.5f, 0.4f},
          {aside * (0.45f * joint), 0.95f}, {0.56f, 0.56f, 0.42f * joint}, {0, 0.8f});
  }

  const Stuff bone{Tissue::Bone, vec2(0), 0.7f};
  const Stuff shank{prefab == LegPrefab::Talon ? Tissue::Hide : Tissue::Bone, vec2(0), 0.6f};
  sculpt.add(Strand{leg.knee, bones.shin.point({0, 0.1f, 0.5f}), leg.ankle,
                    vec3(0.8f * joint, 0.82f * style.ankle, style.ankle) * g},
             0.08f * g, shank);
  const float calf = style.calf;
  for (const vec2 aside : {vec2(0.6f, -0.6f), vec2(-0.6f, -0.6f), vec2(0, 0.45f)}) {
    const float bulk = aside.y < 0 ? calf : 0.8f * calf;
    belly(bones.shin, {aside * (0.4f * joint), 0.06f}, {aside * (0.55f * calf), 0.3f},
          {aside * (0.6f * style.ankle), 0.35f + 0.6f * calf}, vec3(0.46f, 0.58f, 0.2f) * bulk,
          {0.2f, 1});
  }
  // Two knuckles of bone, and a tendon that runs over them.
  const vec3 cap = normalize(bones.thigh.y + bones.shin.y) * (joint * g);
  const vec3 across = bones.thigh.x * joint;
  sculpt.add(Strand{leg.knee - across * 0.5f, leg.knee, leg.knee + across * 0.5f,
                    vec3(0.66f, 0.55f, 0.66f) * (joint * g)},
             0.08f * g, bone);
  sculpt.add(
      Strand{bones.thigh.point({0, 0.45f, 0.72f}), leg.knee + cap * 0.6f,
             bones.shin.point({0, 0.4f * calf, 0.2f}), vec3(0.45f, 0.58f, 0.4f) * (joint * g)},
      0.06f * g, {Tissue::Muscle, vec2(-1), 0.5f});
  sculptFoot(sculpt, leg, prefab);
}

// How far a point of the model leg has passed from thigh to shin, and from there to foot.
vec2 passageOf(vec3 point, const Leg& leg) {
  const vec3 down = normalize(leg.knee - leg.hip);
  const vec3 on = normalize(leg.ankle - leg.knee);
  const float pastKnee = dot(point - leg.knee, normalize(down + on)) / leg.girth;
  const vec3 fromAnkle = point - leg.ankle;
  // Long toes reach back across the planes of both joints, so height decides too.
  const float low = smoothstep(0.75f * leg.girth, 0, fromAnkle.y);
  const float nearShin = smoothstep(0.7f, 1.1f, length(reject(fromAnkle, on)) / leg.girth);
  const float inFoot = low * max(smoothstep(-0.5f, 0, dot(fromAnkle, on) / leg.girth), nearShin);
  return {smoothstep(-0.35f, 0.35f, pastKnee), inFoot};
}

// By the cofactors, since bones are stretched unevenly.
vec3 movedNormal(const Affine& map, vec3 normal) {
  return normalizeOr(cross(map.y, map.z) * normal.x + cross(map.z, map.x) * normal.y +
                         cross(map.x, map.y) * normal.z,
                     kUp);
}

// The most upright leg makes the best model: its thigh, shin and foot keep clear of one another.
int modelIndex(const Layout& layout) {
  const auto uprightness = [](const Leg& leg) { return normalize(leg.knee - leg.ankle).y; };
  return static_cast<int>(std::ranges::max_element(layout.legs, {}, uprightness) -
                          layout.legs.begin());
}

// Bends a copy of the model leg to another's joints.
class LegCopier {
 public:
  LegCopier(const Leg& model, const MonsterNodes& nodes, int index)
      : model_(model),
        leg_(nodes.layout->legs[index]),
        nodes_(nodes),
        index_(index),
        hip_(nodes.flesh(leg_.hip)) {
    const Bones from(model);
    const Bones to(leg_);
    thigh_ = to.thigh * inverse(from.thigh);
    foot_ = to.foot * inverse(from.foot);
    intoShin_ = inverse(from.shin);
    outOfShin_ = to.shin;
    twist_ = turnAbout(kForward, to.ankleTwist() - from.ankleTwist());
  }

  void move(Vertex& vertex) const {
    const vec2 passage = passageOf(vertex.position, model_);
    // The shin takes up any difference in the way that the foot points; the ankle would pinch.
    const vec3 inShin = intoShin_.point(vertex.position);
    const quat twist = blend(kNoTurn, twist_, smoothstep(0.2f, 0.9f, inShin.z));
    const auto mixed = [&](vec3 thigh, vec3 shin, vec3 foot) {
      return mix(mix(thigh, shin, passage.x), foot, passage.y);
    };
    const vec3 normal = vertex.normal;
    vertex.normal = mixed(movedNormal(thigh_, normal),
                          movedNormal(outOfShin_, twist * movedNormal(intoShin_, normal)),
                          movedNormal(foot_, normal));
    vertex.position = mixed(thigh_.point(vertex.position), outOfShin_.point(twist * inShin),
                            foot_.point(vertex.position));

    const auto node = [&](LegBone bone) { return boundTo(nodes_.legNode(index_, bone)); };
    vertex.influence = blend(blend(node(LegBone::Thigh), node(LegBone::Shin), passage.x),
                             node(LegBone::Foot), passage.y);
    const float belowHip =
        dot(vertex.position - leg_.hip, normalize(leg_.knee - leg_.hip)) / leg_.girth;
    const float rooted = smoothstep(0.3f, -0.9f, belowHip) * (1 - max(passage.x, passage.y));
    if (rooted > 0) vertex.influence = blend(vertex.influence, hip_, rooted);
  }

 private:
  const Leg& model_;
  const Leg& leg_;
  const MonsterNodes& nodes_;
  int index_;
  Influence hip_;
  Affine thigh_;
  Affine foot_;
  Affine intoShin_;
  Affine outOfShin_;
  quat twist_ = kNoTurn;
};

// Two cords strung across the back of the knee.
void fitHamstrings(Fitting& fitting, int index) {
  const Leg& leg = fitting.layout.legs[index];
  const Bones bones(leg);
  const Mount mount{boundTo(fitting.nodes.legNode(index, LegBone::Thigh)),
                    boundTo(fitting.nodes.legNode(index, LegBone::Shin)),
                    fitting.build.group("legs")};
  for (const float side : {1.0f, -1.0f}) {
    const vec3 from = bones.thigh.point({0.25f * side, -0.45f, 0.36f + 0.1f * side});
    const vec3 to = bones.shin.point({0, 0, 0.76f - 0.1f * side});
    loftCord(
        fitting,
        {from, mix(mix(from, to, 0.5f), leg.knee, 0.2f), to, vec3(0.26f, 0.085f, 0) * leg.girth},
        Band::Cord, mount);
  }
}

}  // namespace

Task<Shell> castLeg(Build& build, const Layout& layout, float grain) {
  const Leg& leg = layout.legs[modelIndex(layout)];
  const auto prefab = build.choice<LegPrefab>("legs.prefab");
  const float span = length(leg.knee - leg.hip) + length(leg.ankle - leg.knee);
  const float inAll = byDetail(build.detail(), 9000.0f, 32000.0f, 120000.0f);
  return castShell([&leg, prefab](Sculpt& sculpt) { sculptLeg(sculpt, leg, prefab); },
                   {.area = leg.girth * (4.3f * span + 14 * leg.girth),
                    .triangles = inAll / max(static_cast<float>(layout.legs.size()), 4),
                    .texels = byDetail(build.detail(), 7000.0f, 50000.0f, 240000.0f),
                    .grain = min(grain, 0.22f * leg.girth)});
}

Task<Piece> copyLegs(Build& build, const Layout& layout, const MonsterNodes& nodes,
                     const Mesh& first) {
  Piece piece;
  piece.mesh.vertices.reserve(first.vertices.size() * layout.legs.size());
  for (int index = 0; index < std::ssize(layout.legs); ++index) {
    // The other side's legs start from the mirror image, and so have less far to twist.
    const Affine side = index % 2 == modelIndex(layout) % 2 ? Affine{} : kMirror;
    Leg model = layout.legs[modelIndex(layout)];
    for (vec3* joint : {&model.hip, &model.knee, &model.ankle, &model.toe})
      *joint = side.point(*joint);
    const LegCopier copier(model, nodes, index);
    Mesh mesh;
    append(mesh, first, side);
    for (Vertex& vertex : mesh.vertices) copier.move(vertex);
    mendNormals(mesh);  // a copy that is far shorter than its model creases
    piece.add(mesh, {}, build.group("legs"), false);
    co_await Pause{};
  }
  co_return piece;
}

void fitClaws(Fitting& fitting) {
  if (fitting.layout.legs.empty() || ownLegsOf(fitting.build) != nullptr) return;
  const auto prefab = fitting.build.choice<LegPrefab>("legs.prefab");
  const LegStyle& style = styleOf(prefab);
  const Leg& first = fitting.layout.legs[modelIndex(fitting.layout)];
  for (int index = 0; index < std::ssize(fitting.layout.legs); ++index) {
    const Affine foot = Bones(fitting.layout.legs[index]).foot;
    fitHamstrings(fitting, index);
    for (const Toe& toe : toesOf(prefab, first.ankle.y / first.girth)) {
      const HornParams claw{.root = toe.tip + kUp * (0.25f * toe.radius),
                            .direction = normalize(toe.tip * vec3(1, 0, 1)) + kUp * 0.1f,
                            .curlsTowards = -kUp,
                            .length = style.clawLength + toe.radius,
                            .radius = (prefab == LegPrefab::Hoof ? 1.05f : 0.8f) * toe.radius,
                            .fullness = 0.65f,
                            .curl = 0.75f,
                            .sides = fitting.divisions(7),
                            .segments = fitting.divisions(4, 2),
                            .strip = stripOf(Band::Claw),
                            .influence = boundTo(fitting.nodes.legNode(index, LegBone::Foot))};
      fitting.trim.hard.add(buildHorn(claw), foot, fitting.build.group("legs"), false);
    }
  }
}

}  // namespace hatchery

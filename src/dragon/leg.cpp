#include "dragon/leg.h"

#include "dragon/sculpt.h"
#include "dragon/steps.h"
#include "dragon/web.h"

namespace hatchery::dragon {
namespace {

using enum LegJoint;

// A spindle of muscle along part of a bone.
Ellipsoid muscle(vec3 from, vec3 to, vec2 radii, vec3 offset) {
  return {(from + to) * 0.5f + offset, {radii, length(to - from) / 2}, facing(to - from, kForward)};
}

Field legField(const Leg& leg) {
  const float g = leg.girth;
  const vec3 knee = leg.at(Knee);
  const vec3 ankle = leg.at(Ankle);
  const vec3 foot = leg.at(Foot);
  const vec3 onward = normalize(knee);
  Field field;
  if (leg.pair == LegPair::Hind) {
    field.add(muscle(onward * (-0.3f * g), knee * 1.05f, vec2(0.2f, 0.33f) * g,
                     vec3(0.02f, 0, -0.02f) * g),
              0);
    field.add(Limb{vec3(0.05f, 0, 0.12f) * g, knee, 0.19f * g, 0.125f * g}, 0.05f * g);
    field.add(Limb{knee, ankle, 0.135f * g, 0.09f * g}, 0.04f * g);
    field.add(
        muscle(knee, mix(knee, ankle, 0.8f), vec2(0.125f, 0.15f) * g, vec3(0, 0.03f, -0.05f) * g),
        0.04f * g);
    field.add(Limb{ankle, ankle + vec3(0, 0.05f, -0.09f) * g, 0.085f * g, 0.045f * g}, 0.03f * g);
  } else {
    field.add(muscle(onward * (-0.34f * g), knee * 0.62f, vec2(0.18f, 0.24f) * g,
                     vec3(0.02f, 0, 0.03f) * g),
              0);
    field.add(muscle(knee * 0.1f, knee * 1.08f, vec2(0.145f, 0.18f) * g, vec3(0)), 0.035f * g);
    field.add(Limb{knee, ankle, 0.115f * g, 0.085f * g}, 0.04f * g);
    field.add(
        muscle(knee, mix(knee, ankle, 0.72f), vec2(0.125f, 0.135f) * g, vec3(0.01f, 0, 0.025f) * g),
        0.035f * g);
    field.add(Limb{knee, knee + vec3(0, 0, -0.1f) * g, 0.1f * g, 0.05f * g}, 0.03f * g);
  }
  field.add(Limb{ankle, foot, 0.095f * g, 0.088f * g}, 0.04f * g);
  field.add(Ellipsoid{foot + kForward * (0.02f * g), vec3(0.135f, 0.088f, 0.13f) * g}, 0.05f * g);
  return field;
}

template <LegPair Pair>
Task<Sculpt> sculptLeg(Build& genes) {
  const Leg leg(genes, Torso(genes), Pair);
  const float size = std::sqrt(leg.height * leg.girth);
  const float coarseCell = 0.052f * size;
  const float plate = 0.27f / genes["scales.rows"] * std::sqrt(size);
  co_return co_await sculpt(
      legField(leg),
      {.meshing = {byDetail(genes.detail(), coarseCell, 0.03f * size, 0.016f * size)},
       .coarseCell = coarseCell,
       .texelSize = size * byDetail(genes.detail(), 0.018f, 0.0056f, 0.0028f),
       .plateRadius = [&](vec3 point, vec3 normal) {
         const float outer = smoothstep(-0.2f, 0.7f, normal.x + 0.5f * normal.z);
         // They shrink to the size of the flank's scales at the top.
         return plate *
                mix(0.72f, 1.15f, outer * bump(-0.32f * leg.height, 0.5f * leg.height, point.y));
       }});
}

template <LegPair Pair>
Task<std::shared_ptr<const Sculpt>> legSculpt(Build& genes) {
  return genes.step(Pair == LegPair::Fore ? "foreleg sculpt" : "hind leg sculpt", sculptLeg<Pair>);
}

// Each bone takes over from the last across the plane that halves their joint.
Influence weigh(const Fitter& fitter, const Leg& leg, vec3 point) {
  const auto bone = [&](int joint) {
    return boundTo(fitter.joints().leg(leg.pair, static_cast<LegJoint>(joint)));
  };
  const float pastHip = dot(point, normalize(leg.at(Knee))) / leg.girth;
  Influence influence = blend(fitter.torso().influence(leg.hip.z + point.z), bone(0),
                              smoothstep(-0.45f, 0.15f, pastHip));
  float reached = 1;
  for (int joint = 1; joint < static_cast<int>(Count); ++joint) {
    const vec3 here = leg.joints[joint];
    const vec3 onward =
        joint + 1 < static_cast<int>(Count) ? normalize(leg.joints[joint + 1] - here) : kForward;
    const float past =
        dot(point - here, normalize(onward + normalize(here - leg.joints[joint - 1])));
    reached *= smoothstep(-0.1f, 0.1f, past / leg.girth);
    influence = blend(influence, bone(joint), reached);
  }
  return influence;
}

// Where a point of the leg lies over the body.
struct OverBody {
  OverBody(const Torso& torso, vec3 point) {
    const BodySection section = torso.section(point.z);
    around = portable::atan2(std::abs(point.x) / section.halfWidth,
                             (point.y - section.centre) / section.halfDepth) /
             kPi;
    outward = torso.normal(point.z, around);
    above = dot(point - torso.surface(point.z, around), outward);
  }

  float around;
  vec3 outward;
  float above;
};

// Flares the leg out along the body where the two meet, so that one surface runs into the other.
void fillet(Vertex& vertex, const Torso& torso, const Leg& leg) {
  constexpr float kFlare = 0.26f;
  const float reach = 0.14f * leg.girth;
  const auto [around, outward, above] = OverBody(torso, vertex.position);
  // The armpit keeps its crease.
  const float nearness = square(ramp(reach, 0, above)) * smoothstep(-2 * reach, 0, above) *
                         smoothstep(0.8f, 0.5f, around);
  vertex.position += reject(vertex.position - leg.hip, outward) * (kFlare * nearness);
  vertex.normal =
      normalize(vertex.normal +
                outward * (1.2f * nearness * smoothstep(-0.4f, 0.2f, dot(vertex.normal, outward))));
  vertex.influence = blend(vertex.influence, torso.influence(vertex.position.z), nearness);
}

template <LegPair Pair>
Task<Piece> buildLegs(Build& genes) {
  Piece piece;
  if (!Joints(genes).has(Pair)) co_return piece;
  const Fitter fitter(genes, "legs");
  const Leg leg(genes, fitter.torso(), Pair);
  Mesh mesh = (co_await legSculpt<Pair>(genes))->atlas.mesh;
  for (Vertex& vertex : mesh.vertices) {
    vertex.influence = weigh(fitter, leg, vertex.position);
    vertex.position += leg.hip;
    fillet(vertex, fitter.torso(), leg);
  }
  fitter.addToTrunk(piece, mesh, Symmetry::Paired);
  co_return piece;
}

template <LegPair Pair>
Task<SurfaceMaps> paintLegs(Build& genes) {
  if (!Joints(genes).has(Pair)) co_return {};
  const auto sculpted = co_await legSculpt<Pair>(genes);
  const Torso torso(genes);
  const Leg leg(genes, torso, Pair);
  const Skin skin(genes);
  const Plating plating(genes, torso);
  const Flank flank(genes, plating, kPi * torso.radius(leg.hip.z) / sculpted->texelSize);
  SculptPaint paint{.lie = normalize(vec3(0, -0.8f, -0.6f)), .flank = &flank};
  // The flank's pattern runs on down the leg.
  paint.plateColour = [&](vec3 centre, uint32_t luck) {
    return skin.colour(leg.hip.z + centre.z + 0.25f * min(centre.y, 0),
                       clamp(0.45f - 0.8f * centre.y, 0.1f, 0.56f), luck);
  };
  paint.wash = [&](Vertex vertex) {
    vertex.position += leg.hip;
    fillet(vertex, torso, leg);
    const OverBody over(torso, vertex.position);
    // Scales would be stretched where the leg turns away from the body's surface.
    const float share = smoothstep(0.15f, 0.55f, dot(vertex.normal, over.outward)) *
                        smoothstep(0.68f, 0.56f, over.around) *
                        smoothstep(0.42f, 0.2f, over.above / leg.girth);
    return Wash{.onFlank = {over.around, plating.rungAtZ(vertex.position.z)}, .flankShare = share};
  };
  co_return co_await paintSculpt(genes, *sculpted, paint);
}

void addToe(Finery& finery, const Fitter& fitter, const Leg& leg, float splay, float size,
            float claws) {
  const float g = leg.girth * size;
  const vec3 onward = yawPitchRoll(splay, 0) * kForward;
  const vec3 root = leg.hip + leg.at(Foot);
  const vec3 sole{root.x, leg.hip.y - leg.height, root.z};
  const std::array controls{root + onward * (0.03f * g),
                            sole + onward * (0.19f * g) + kUp * (0.1f * g),
                            sole + onward * (0.33f * g) + kUp * (0.072f * g)};
  const Influence foot = boundTo(fitter.joints().leg(leg.pair, Foot));
  const Profile knuckles{{0, 0.07f},     {0.25f, 0.06f},  {0.5f, 0.068f},
                         {0.7f, 0.056f}, {0.88f, 0.063f}, {1, 0.046f}};
  append(finery.trim,
         buildTube(smoothPath(controls, fitter.divisions(5, 9, 15)),
                   {.sides = fitter.divisions(5, 8, 12), .strip = stripOf(Trim::Toe)},
                   [&](float along) { return TubeSection{vec2(knuckles(along) * g), foot}; }));
  finery.add({.root = controls[2] - onward * (0.03f * g),
              .direction = onward + kUp * 0.2f,
              .curlsTowards = -kUp,
              .length = 0.2f * g * claws,
              .radius = 0.046f * g,
              .curl = 1.25f / std::sqrt(claws),
              .thinness = 0.8f,
              .sides = fitter.divisions(4, 6, 10),
              .segments = fitter.divisions(3, 6, 10),
              .strip = stripOf(Trim::Spike),
              .influence = foot});
}

}  // namespace

Leg::Leg(Build& genes, const Torso& torso, LegPair legPair)
    : pair(legPair), height(genes["legs.length"]), girth(genes["legs.girth"]) {
  const bool isHind = pair == LegPair::Hind;
  const float z = isHind ? torso.hipZ() : max(-0.3f, 0.15f * torso.hipZ());
  const BodySection section = torso.section(z);
  hip = {0.72f * section.halfWidth, section.centre - (isHind ? 0 : 0.2f * section.halfDepth), z};
  const float sole = 0.088f * girth / height - 1;
  joints = isHind ? std::array<vec3, 4>{{{0, 0, 0},
                                         {0.13f, -0.36f, 0.3f},
                                         {0.14f, -0.63f, -0.1f},
                                         {0.16f, sole, 0.04f}}}
                  : std::array<vec3, 4>{{{0, 0, 0},
                                         {0.12f, -0.41f, -0.17f},
                                         {0.08f, sole + 0.13f, 0.06f},
                                         {0.08f, sole, 0.11f}}};
  for (vec3& joint : joints) joint *= height;
}

Task<Piece> buildForelegs(Build& genes) { return buildLegs<LegPair::Fore>(genes); }
Task<Piece> buildHindLegs(Build& genes) { return buildLegs<LegPair::Hind>(genes); }
Task<SurfaceMaps> paintForelegs(Build& genes) { return paintLegs<LegPair::Fore>(genes); }
Task<SurfaceMaps> paintHindLegs(Build& genes) { return paintLegs<LegPair::Hind>(genes); }

Task<Fittings> buildToes(Build& genes) {
  const Fitter fitter(genes, "legs");
  Finery finery;
  for (const LegPair pair : {LegPair::Fore, LegPair::Hind}) {
    if (!fitter.joints().has(pair)) continue;
    const Leg leg(genes, fitter.torso(), pair);
    // Three toes before, and a small one on the inside of the heel.
    for (const vec2 splayAndSize :
         {vec2(-0.42f, 0.92f), vec2(0.12f, 1.05f), vec2(0.66f, 0.92f), vec2(-2.2f, 0.62f)}) {
      addToe(finery, fitter, leg, splayAndSize.x, splayAndSize.y, genes["legs.claws"]);
    }
  }
  Fittings fittings;
  fitter.addToTrunk(fittings.trim, finery.trim, Symmetry::Paired);
  co_return fittings;
}

}  // namespace hatchery::dragon

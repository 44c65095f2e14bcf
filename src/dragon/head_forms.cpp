#include <array>

#include "dragon/head.h"
#include "dragon/horns.h"

// The sculpting of skull and jaw. Only the left half is meshed, so each form is added once.
namespace hatchery::dragon {
namespace {

// Takes away everything on one side of the lips, with a ball too big to show its curve.
void cutAtLips(Field& field, vec3 side) {
  constexpr float kRadius = 60;
  const vec3 centre = side * kRadius + kForward * 0.55f;
  field.carve(Limb{centre, centre + side, kRadius, kRadius}, 0.022f);
}

struct Knot {
  vec3 centre;
  float radius;
};

void addRidge(Field& field, std::initializer_list<Knot> knots, float blend) {
  for (const Knot* knot = knots.begin(); knot + 1 != knots.end(); ++knot) {
    field.add(Limb{knot[0].centre, knot[1].centre, knot[0].radius, knot[1].radius}, blend);
  }
}

void addSnout(Field& field, Build& genes, const Head& head) {
  // A hollow before the eye leaves the snout a top plane and a lip, and no longer a tube.
  field.carve(Ellipsoid{head.point(1, 0.56f, 0.62f) + kLeft * 0.022f,
                        {0.052f, 0.052f, 0.16f},
                        yawPitchRoll(-0.2f, -0.16f)},
              0.04f);
  addRidge(field,
           {{head.point(0.36f, 0.86f, 0.54f), 0.034f},
            {head.point(0.42f, 0.8f, 0.72f), 0.026f},
            {head.point(0.48f, 0.8f, 0.86f), 0.024f}},
           0.025f);
  // Folds cross the top of the snout like chevrons, as in a snarl.
  const float ridges = genes["head.ridges"];
  for (const float usualZ : {0.56f, 0.66f, 0.76f}) {
    const float radius = 0.024f + 0.006f * ridges;
    const vec3 sunk = kUp * (radius - 0.024f * ridges + 0.004f);
    addRidge(field,
             {{head.point(0, 1, usualZ + 0.03f) - sunk, radius},
              {head.point(0.6f, 0.86f, usualZ - 0.03f) - sunk, radius * 0.8f}},
             0.012f);
  }
  const float size = genes["head.nostril"];
  const Limb pit = nostrilPit(genes, head);
  const vec3 inward = normalize(vec3(-0.75f, -0.15f, -0.5f)) * (0.02f * size);
  field.add(Limb{pit.from + inward, pit.to + inward + vec3(-0.004f, 0.006f, -0.02f), 0.035f * size,
                 0.037f * size},
            0.025f);
  field.carve(pit, 0.012f);
}

void addBeak(Field& field, Build& genes, const Head& head) {
  const float beak = genes["head.beak"] * (1 - genes["mouth.underbite"]);
  const vec3 root = head.point(0, 0.45f, 0.92f);
  const vec3 hook{0, mix(0.025f, 0.0f, beak), root.z + mix(0.055f, 0.105f, beak)};
  addRidge(field,
           {{root, 0.45f * head.height(0.92f)},
            {hook, mix(0.035f, 0.03f, beak)},
            {hook + vec3(0, -0.075f, 0.006f) * (beak + 0.02f), mix(0.03f, 0.009f, beak)}},
           0.03f);
}

void addEyeSurround(Field& field, Build& genes, const Head& head) {
  const EyeSocket eye(genes, head);
  const float cheek = genes["head.cheek"];
  const float brow = genes["head.brow"];
  const float dome = genes["head.dome"];
  // The temple is hollow between brow and cheekbone.
  field.carve(Ellipsoid{head.point(1, 0.62f, 0.2f) + kLeft * (0.012f + 0.06f * dome),
                        {0.055f, 0.05f, 0.11f},
                        yawPitchRoll(0, -0.25f)},
              0.04f);
  const float underEye = eye.centre.y - eye.radius - 0.035f;
  const float out = -0.025f * dome;
  addRidge(field,
           {{{head.halfWidth(0.56f) + out - 0.024f, underEye * 0.7f, head.z(0.56f)}, 0.016f},
            {{head.halfWidth(0.36f) + out - 0.022f, underEye, 0.36f}, 0.034f * cheek},
            {{head.halfWidth(0.26f) + out - 0.004f, underEye + 0.02f, 0.2f}, 0.04f * cheek},
            {{head.halfWidth(0.26f) + 2 * out + 0.012f, underEye + 0.055f, 0.05f}, 0.024f * cheek}},
           0.022f);
  // A groove that opens forward, so that the eye can be seen from in front.
  const vec3 outward = eye.turn * kForward * eye.radius;
  field.carve(Limb{eye.centre + outward * 0.25f,
                   eye.centre + outward * 0.9f + vec3(0, -0.25f, 0.85f) * eye.radius,
                   eye.radius * 1.02f, eye.radius * 0.72f},
              0.02f);
  const std::array<vec3, 4> line = browLine(head, eye);
  addRidge(field,
           {{line[0], 0.012f * brow},
            {line[1], 0.03f * brow},
            {line[2], 0.038f * brow},
            {line[3], 0.036f * brow}},
           0.014f);
  // The brow is a shelf: this fills in between its edge and the crown.
  field.add(Limb{line[1] + vec3(-0.035f, 0.008f, 0), line[2] + vec3(-0.06f, 0.008f, -0.03f),
                 0.026f * brow, 0.042f * brow},
            0.025f);
}

}  // namespace

std::array<vec3, 4> browLine(const Head& head, const EyeSocket& eye) {
  // In the eye's own axes, -X is towards the nose.
  // A light brow keeps back from the eye, and a heavy one hangs over it.
  const auto overEye = [&](float aside, float up, float out) {
    return eye.centre +
           eye.turn * (vec3(aside, up - 0.75f * eye.upperLid,
                            out * min(0.07f / eye.radius, 1) * ramp(0, 0.3f, eye.upperLid)) *
                           eye.radius +
                       kUp * 0.024f);
  };
  const vec3 outer = overEye(0.9f, 0.95f, 0.55f);
  return {overEye(-1.7f, 0.36f, 0.3f),
          overEye(-0.45f, 0.84f, 0.82f),
          outer,
          {min(outer.x, head.halfWidth(0.15f) * 0.75f),
           max(outer.y + 0.015f, head.height(0.15f) - 0.015f), 0.14f}};
}

Limb nostrilPit(Build& genes, const Head& head) {
  const float size = genes["head.nostril"];
  const vec3 front = head.point(0.66f, 0.7f, 0.93f) + vec3(0.004f, 0, 0.022f) * size;
  return {front, front + vec3(0.017f, 0.022f, -0.042f) * size, 0.0195f * size, 0.016f * size};
}

Field skullField(Build& genes, const Head& head) {
  Field field;
  field.add(head.cranium(), 0);
  addSnout(field, genes, head);
  addEyeSurround(field, genes, head);
  // A keel down the forehead, between the brows.
  const vec3 sunk = kUp * (0.035f * genes["head.dome"]);
  addRidge(field,
           {{head.point(0, 0.88f, 0.5f) - sunk, 0.022f},
            {head.point(0, 0.94f, 0.28f) - sunk, 0.034f},
            {head.point(0, 0.92f, 0.04f) - sunk, 0.04f}},
           0.03f);
  // Bone swells round the root of each horn, so that it grows from the head and is not stuck on.
  if (const std::optional<HornParams> horn = mainHorn(genes, head)) {
    const vec3 onward = normalize(horn->direction);
    field.add(Limb{horn->root - onward * 0.02f, horn->root + onward * 0.03f, horn->radius * 0.9f,
                   horn->radius * 1.1f},
              0.045f);
  }
  cutAtLips(field, -kUp);
  field.carve(Ellipsoid{{0, -0.012f, head.z(0.6f)},
                        {head.halfWidth(0.74f) - 0.04f, 0.05f, head.z(0.92f) - head.z(0.6f)}},
              0.02f);
  const auto lip = [&](float usualZ, float radius) {
    const float bared = head.bared(head.z(usualZ));
    return Knot{
        head.point(1, 0, usualZ) + vec3(0.006f + 0.2f * bared - radius, radius * 0.75f + bared, 0),
        radius};
  };
  addRidge(field,
           {lip(0.3f, 0.024f), lip(0.52f, 0.021f), lip(0.63f, 0.02f), lip(0.76f, 0.019f),
            lip(0.9f, 0.02f)},
           0.016f);
  // A snarl bunches the skin above the lip into folds that slant back towards the eye.
  const float fold = 0.03f * genes["mouth.snarl"];
  for (const float usualZ : {0.62f, 0.74f}) {
    addRidge(field,
             {{head.point(0.84f, 0.36f, usualZ + 0.05f), 0.008f + 0.4f * fold},
              {head.point(0.62f, 0.72f, usualZ), 0.008f + 0.7f * fold},
              {head.point(0.3f, 0.92f, usualZ - 0.07f), 0.008f + 0.6f * fold}},
             0.008f);
  }
  addBeak(field, genes, head);
  // The muscle that shuts the jaw covers the hinge.
  const float cheek = genes["head.cheek"];
  field.add(Ellipsoid{{head.halfWidth(0.2f) - 0.092f, -0.02f, 0.14f},
                      {0.085f + 0.02f * cheek, 0.11f + 0.04f * genes["mouth.jaw"], 0.215f},
                      yawPitchRoll(-0.1f, 0.42f)},
            0.035f);
  return field;
}

Field jawField(Build& genes, const Head& head) {
  Hull hull{.boxiness = 0.4f, .backCap = 0.1f, .frontCap = 0.075f};
  for (const float usualZ : {0.12f, 0.3f, 0.52f, 0.74f, 0.92f}) {
    const vec3 corner = head.jawPoint(1, 1, usualZ);
    hull.sections.push_back({corner.z, corner.x, corner.y * 0.94f, -0.5f * corner.y});
  }
  Field field;
  field.add(hull, 0);
  const float depth = genes["mouth.jaw"];
  // The bone runs along the lower edge, from a chin to a sharp angle at the back.
  addRidge(field,
           {{head.jawPoint(0.35f, 0.78f, 0.92f), 0.036f * depth},
            {head.jawPoint(0.62f, 0.7f, 0.72f), 0.027f * depth},
            {head.jawPoint(0.7f, 0.74f, 0.46f), 0.036f * depth},
            {head.jawPoint(0.78f, 0.72f, 0.2f), 0.052f * depth},
            {head.jawPoint(0.8f, 0.6f, 0.08f), 0.045f}},
           0.025f);
  cutAtLips(field, kUp);
  const vec3 front = head.jawPoint(1, 0, 0.92f);
  const float troughZ = head.z(0.55f);
  field.carve(Ellipsoid{{0, 0.012f, troughZ},
                        {head.jawPoint(1, 0, 0.74f).x - 0.026f, 0.05f, front.z - troughZ + 0.02f}},
              0.015f);
  const auto lip = [&](float usualZ) {
    return Knot{head.jawPoint(1, 0, usualZ) + vec3(-0.013f, -0.016f, 0), 0.017f};
  };
  addRidge(field, {lip(0.3f), lip(0.52f), lip(0.74f), lip(0.9f)}, 0.01f);
  return field;
}

}  // namespace hatchery::dragon

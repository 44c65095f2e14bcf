#include "dragon/head.h"

#include <array>

namespace hatchery::dragon {
namespace {

constexpr float kSnoutStart = 0.44f;

struct Segment {
  float usualZ;
  GeneId width;
  GeneId height;
};

constexpr std::array<Segment, 5> kSegments{{{0.04f, "head.backWidth", "head.backHeight"},
                                            {0.26f, "head.cheekWidth", "head.cheekHeight"},
                                            {0.52f, "head.bridgeWidth", "head.bridgeHeight"},
                                            {0.74f, "head.snoutWidth", "head.snoutHeight"},
                                            {0.92f, "head.noseWidth", "head.noseHeight"}}};

struct Look {
  float upperLid;
  float lowerLid;
  float tilt;  // degrees
};

// In the order of Expression.
constexpr std::array<Look, 5> kLooks{{{0.35f, 0.11f, 26},
                                      {0.35f, 0.08f, 14},
                                      {0.38f, 0.2f, 19},
                                      {0.42f, 0.1f, 4},
                                      {0.25f, 0.08f, 3}}};

}  // namespace

Head::Head(Build& genes)
    : snout_(genes["head.snout"]),
      arch_(genes["head.arch"]),
      snarl_(genes["mouth.snarl"]),

      jawDepth_(genes["mouth.jaw"]),
      underbite_(genes["mouth.underbite"]),

      cranium_{.boxiness = 0.45f - 0.25f * genes["head.dome"],
               .narrowing = 0.3f * (1 - genes["head.dome"]),
               .backCap = 0.12f + 0.08f * genes["head.dome"],
               .frontCap = 0.09f} {
  const float wave = genes["mouth.lipCurve"];
  const float smile = 0.04f * genes["mouth.smile"];
  lipLine_ = {{0.1f, 0.02f * wave + smile}, {0.3f, 0.036f * wave + smile},
              {0.52f, -0.02f * wave},       {0.72f, 0.014f * wave - 0.4f * smile},
              {0.88f, -0.014f * wave},      {1.05f, 0}};
  // The hull goes on below the lips, where it is cut off, so that the skull is widest near them.
  constexpr float kBelowLips = 0.55f;
  std::vector<vec2> halfWidths;
  std::vector<vec2> heights;
  for (const Segment& segment : kSegments) {
    const float half = genes[segment.width] / 2;
    const float top = genes[segment.height];
    halfWidths.emplace_back(segment.usualZ, half);
    heights.emplace_back(segment.usualZ, top);
    cranium_.sections.push_back({z(segment.usualZ), half, -kBelowLips * top, top});
  }
  halfWidth_ = Profile(halfWidths);
  height_ = Profile(heights);
}

float Head::z(float usualZ) const {
  return usualZ < kSnoutStart ? usualZ : kSnoutStart + (usualZ - kSnoutStart) * snout_;
}

float Head::usualZ(float z) const { return min(z, kSnoutStart) + max(z - kSnoutStart, 0) / snout_; }

float Head::bared(float z) const {
  constexpr float kShareOfSnout = 0.3f;
  return snarl_ * kShareOfSnout * height(0.74f) * bump(0.73f, 0.36f, usualZ(z));
}

vec3 Head::jawPoint(float aside, float down, float usualZ) const {
  const float front = smoothstep(0.5f, 0.92f, usualZ);
  const float width = halfWidth(usualZ) * (mix(0.74f, 0.84f, smoothstep(0.2f, 0.5f, usualZ)) +
                                           0.25f * underbite_ * front);
  const float depth = mix(0.22f, 0.098f, smoothstep(0.24f, 0.76f, usualZ)) * jawDepth_;
  return {aside * width, -down * depth, z(usualZ) + front * mix(-0.035f, 0.045f, underbite_)};
}

vec3 Head::bent(vec3 point) const {
  constexpr float kLipReach = 0.17f;
  constexpr float kArchDrop = 0.075f;
  const float along = max(point.z - kSnoutStart, 0) / snout_;

  point.y += lipLine_(usualZ(point.z)) * bump(0, kLipReach, point.y) -
             arch_ * kArchDrop * square(along / (1 - kSnoutStart)) * snout_;
  return point;
}

void Head::bend(Mesh& mesh) const {
  constexpr float kNudge = 0.005f;
  for (Vertex& vertex : mesh.vertices) {
    const vec3 moved = bent(vertex.position);
    const float stretch = (bent(vertex.position + kUp * kNudge).y - moved.y) / kNudge;
    const float shear = (bent(vertex.position + kForward * kNudge).y - moved.y) / kNudge;
    const vec3 normal = vertex.normal;
    vertex.position = moved;
    vertex.normal =
        normalize(vec3(normal.x * stretch, normal.y, normal.z * stretch - normal.y * shear));
  }
}

Mesh Head::hungOnJaw(Mesh mesh) const {
  bend(mesh);
  Mesh opened;
  append(opened, mesh, pivoted(kJawHinge, turnAbout(kLeft, kGapeAtRest)));
  return opened;
}

EyeSocket::EyeSocket(Build& genes, const Head& head) : radius(genes["eyes.size"] / 2) {
  const Look& look = kLooks[genes.count("eyes.expression")];
  // The wider the jaws, the harder the glare.
  const float fury = look.tilt > 5 ? smoothstep(10, 40, genes["mouth.open"]) : 0;
  upperLid = look.upperLid + genes["eyes.upperLid"];
  lowerLid = look.lowerLid + genes["eyes.lowerLid"];
  constexpr float kFromStraightAhead = radians(55);
  constexpr float kGazeFromStraightAhead = radians(42);
  constexpr float kSunk = 0.52f;  // radii, of the centre below the surface
  const float along = genes["eyes.along"];
  const float up =
      min(genes["eyes.height"] * head.height(along), head.height(along) - 0.9f * radius);
  Field bare;
  bare.add(head.cranium(), 0);
  gaze = yawPitchRoll(kGazeFromStraightAhead, 0.05f);
  turn = yawPitchRoll(kFromStraightAhead, 0.05f,
                      radians(mix(look.tilt, 31, 0.8f * fury) + genes["eyes.tilt"]));
  centre = bare.exit({0, up, along}, kLeft) - turn * kForward * (kSunk * radius);
}

}  // namespace hatchery::dragon

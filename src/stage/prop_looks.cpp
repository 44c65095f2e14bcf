#include "stage/prop_looks.h"

#include "base/noise.h"
#include "paint/canvas.h"

namespace hatchery {
namespace {

constexpr int kTexels = 192;  // a side

template <class Painter>
Material painted(Painter painter) {
  Canvas canvas(kTexels, kTexels);
  for (int y = 0; y < kTexels; ++y) {
    for (int x = 0; x < kTexels; ++x)
      canvas.put(x, y, painter((vec2(x, y) + 0.5f) / float{kTexels}));
  }
  return {.maps = std::make_shared<const SurfaceMaps>(std::move(canvas).finish())};
}

vec3 onBall(vec2 uv) { return yawPitchRoll(uv.x * kTau, (uv.y - 0.5f) * kPi) * kForward; }

// Stitched leather in two colours, so that its spin shows.
Dab leather(vec2 uv) {
  constexpr int kPanels = 6;
  constexpr float kCap = 0.1f;
  const vec3 point = onBall(uv);
  const float fromPole = min(uv.y, 1 - uv.y);
  const float across = fract(uv.x * kPanels);
  const float toMeridian =
      min(across, 1 - across) * (kTau / kPanels) * length(vec2(point.x, point.z));
  const float toCap = std::abs(fromPole - kCap) * kPi;
  const float padding = smoothstep(0.005f, 0.07f, fromPole < kCap ? toCap : min(toMeridian, toCap));
  const bool isPale = fromPole < kCap || static_cast<int>(uv.x * kPanels) % 2 == 0;
  const vec3 dye = isPale ? vec3(0.62f, 0.5f, 0.3f) : vec3(0.42f, 0.045f, 0.025f);
  const float wear = layeredNoise(point * 5.0f, 1, 3);
  return {.colour = dye * (0.25f + 0.75f * padding) * (1 + 0.3f * wear),
          .height = padding * 1.5f + wear * 0.4f,
          .roughness = 0.45f};
}

// One board. `across` runs from 0 to 1.
Dab board(float along, float across, int index) {
  const auto own = static_cast<float>(index);
  const float grain = layeredNoise({along * 2.5f, across * 7, own * 3.7f}, 2, 3);
  const float bevel = smoothstep(0, 0.11f, min(across, 1 - across));
  const float tone = 1 + 0.45f * grain + 0.4f * noise({own * 1.7f, 0.3f, 0.6f}, 3);
  return {.colour = vec3(0.27f, 0.135f, 0.05f) * tone * (0.18f + 0.82f * bevel),
          .height = bevel * 2 + grain * 0.7f,
          .roughness = 0.7f};
}

// Boards in a nailed frame.
Dab boards(vec2 uv, bool isBraced) {
  constexpr float kFrame = 0.13f;
  constexpr int kBoards = 6;
  const vec2 fromEdge = glm::min(uv, 1.0f - uv);
  const float fromBrace = std::abs(uv.x - uv.y) / 1.5f;
  const float fromBatten =
      min(min(fromEdge.x, fromEdge.y) - kFrame, isBraced ? fromBrace - kFrame / 2 : 1);
  if (fromBatten > 0) {
    Dab dab = board(uv.x, fract(uv.y * kBoards), static_cast<int>(uv.y * kBoards));
    dab.colour *= mix(0.4f, 0.8f, smoothstep(0, 0.05f, fromBatten));
    return dab;
  }
  Dab dab = board(uv.x + uv.y, (uv.x - uv.y) / 1.5f / kFrame + 0.5f, kBoards);
  if (fromEdge.y < kFrame) dab = board(uv.x, fromEdge.y / kFrame, kBoards + 1);
  if (fromEdge.x < kFrame) dab = board(uv.y, fromEdge.x / kFrame, kBoards + 2);
  const float nail = smoothstep(0.022f, 0.012f, length(fromEdge - kFrame / 2));
  return {.colour = mix(dab.colour * 1.15f, vec3(0.04f), nail),
          .height = dab.height + 2 + nail,
          .roughness = mix(dab.roughness, 0.3f, nail)};
}

// Corners run anticlockwise seen from outside; a triangle leaves out the fourth of a rectangle's.
void addFace(Mesh& mesh, std::initializer_list<vec3> corners) {
  constexpr std::array<vec2, 4> kUvs{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  const vec3* at = corners.begin();
  const vec3 normal = normalize(cross(at[1] - at[0], at[2] - at[0]));
  const auto first = static_cast<uint32_t>(mesh.vertices.size());
  for (uint32_t corner = 0; corner < corners.size(); ++corner) {
    mesh.vertices.push_back({at[corner], normal, kUvs[corner]});
    if (corner < 2) continue;
    for (const uint32_t offset : {0U, corner - 1, corner}) mesh.indices.push_back(first + offset);
  }
}

Mesh ballMesh() {
  constexpr uint32_t kRound = 36;
  constexpr uint32_t kUpward = 18;
  Mesh mesh;
  for (uint32_t ring = 0; ring <= kUpward; ++ring) {
    for (uint32_t side = 0; side <= kRound; ++side) {
      const vec2 uv = vec2(side, ring) / vec2(kRound, kUpward);
      const auto last = static_cast<uint32_t>(mesh.vertices.size());
      mesh.vertices.push_back({onBall(uv), onBall(uv), uv});
      if (ring == 0 || side == 0) continue;
      for (const uint32_t back : {0U, 1U, kRound + 2, 0U, kRound + 2, kRound + 1}) {
        mesh.indices.push_back(last - back);
      }
    }
  }
  return mesh;
}

Mesh boxMesh() {
  Mesh mesh;
  for (const vec3 out : {kLeft, -kLeft, kUp, -kUp, kForward, -kForward}) {
    const vec3 v = perpendicular(out);
    const vec3 u = cross(v, out);
    addFace(mesh, {out - u - v, out + u - v, out + u + v, out - u + v});
  }
  return mesh;
}

Mesh rampMesh() {
  Mesh mesh;
  addFace(mesh, {{1, -1, -1}, {-1, -1, -1}, {-1, 1, 1}, {1, 1, 1}});
  addFace(mesh, {{-1, -1, 1}, {1, -1, 1}, {1, 1, 1}, {-1, 1, 1}});
  addFace(mesh, {{-1, -1, -1}, {1, -1, -1}, {1, -1, 1}, {-1, -1, 1}});
  Mesh side;
  addFace(side, {{-1, -1, -1}, {-1, -1, 1}, {-1, 1, 1}});
  append(mesh, side);
  append(mesh, side, kMirror);
  return mesh;
}

}  // namespace

Surface propSurface(PropShape shape) {
  if (shape == PropShape::Ball) return {std::make_shared<const Mesh>(ballMesh()), painted(leather)};
  const bool isBox = shape == PropShape::Box;
  return {std::make_shared<const Mesh>(isBox ? boxMesh() : rampMesh()),
          painted([isBox](vec2 uv) { return boards(uv, isBox); })};
}

}  // namespace hatchery

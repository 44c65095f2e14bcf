#include "stage/framing.h"

#include <algorithm>

namespace hatchery {
namespace {

constexpr float kFullMargin = 0.045f;

// A portrait leaves room for the snout to look into, and for the neck to be seen.
constexpr float kBeforeTheFace = 0.115f;
constexpr float kBehindTheHead = 0.1f;
constexpr float kAboveTheHead = 0.06f;
constexpr float kBelowTheHead = 0.17f;
constexpr float kEyeLevel = 0.63f;  // of the way up

// A giant is seen from close by through a wide lens, and a whelp as if on a table.
float lensDegrees(Framing framing, float grandeur) {
  return framing == Framing::Portrait ? mix(25.0f, 32.0f, grandeur) : mix(24.0f, 36.0f, grandeur);
}

}  // namespace

Subject subjectOf(const Creature& creature, std::span<const Affine> pose) {
  Subject subject;
  std::vector<size_t> firstVertex;
  Box eyes;
  for (const Surface& surface : creature.surfaces) {
    firstVertex.push_back(subject.body.size());
    for (const Vertex& vertex : surface.mesh->vertices) {
      subject.body.push_back(posedPosition(vertex, pose));
      if (surface.material.isEye) eyes.include(subject.body.back());
    }
  }
  std::vector<uint8_t> isTaken(subject.body.size());
  for (const Part& part : creature.parts) {
    if (!part.inPortrait) continue;
    const std::span<const uint32_t> indices = creature.surfaces[part.surface].mesh->indices;
    for (const uint32_t index :
         indices.subspan(size_t{3} * part.firstTriangle, size_t{3} * part.triangleCount)) {
      const size_t vertex = firstVertex[part.surface] + index;
      if (std::exchange(isTaken[vertex], 1) == 0) subject.head.push_back(subject.body[vertex]);
    }
  }
  if (subject.head.empty()) subject.head = subject.body;
  subject.eyes = (eyes.size().x < 0 ? boundsOf(subject.head) : eyes).centre();
  return subject;
}

Box boundsOf(std::span<const vec3> points) {
  Box bounds;
  for (const vec3 point : points) bounds.include(point);
  return bounds;
}

Window Window::inset(const Margins& margins) const {
  const vec2 size = high - low;
  return {low + size * vec2(margins.left, margins.bottom),
          high - size * vec2(margins.right, margins.top)};
}

Composition compose(const View& view, const Presentation& presentation, vec3 eyes, float faceSide) {
  // The lens spans a square of the picture's area, so its shape does not change the perspective.
  const float lens =
      portable::tan(radians(lensDegrees(view.framing, presentation.scenery.grandeur())) / 2);
  Composition composition{.fieldOfView = 2 * degrees(portable::atan2(lens, std::sqrt(view.aspect))),
                          .aspect = view.aspect};
  const Window free = Window{}.inset(view.margins);
  if (view.framing == Framing::Full) {
    composition.window = free.inset({kFullMargin, kFullMargin, kFullMargin, kFullMargin});
    return composition;
  }
  composition.window = free.inset({.left = faceSide > 0 ? kBehindTheHead : kBeforeTheFace,
                                   .top = kAboveTheHead,
                                   .right = faceSide > 0 ? kBeforeTheFace : kBehindTheHead,
                                   .bottom = kBelowTheHead});
  // The head keeps to the top corner on its own side, and the body gets the rest.
  const float spare = 1 - 1 / max(presentation.portraitRoom, 1);
  const float atTheLeft = faceSide > 0 ? 0.8f : 0.2f;
  composition.window =
      composition.window.inset({spare * atTheLeft, 0, spare * (1 - atTheLeft), spare});
  composition.eyes = eyes;
  composition.eyeLevel = mix(free.low.y, free.high.y, kEyeLevel);
  return composition;
}

quat turnFrom(const Viewpoint& viewpoint) {
  return yawPitchRoll(radians(viewpoint.yaw), radians(viewpoint.pitch), radians(viewpoint.roll));
}

// Each edge of the window is a plane through the camera, of a slope that the lens fixes. Pushing
// the four planes against the points leaves a pair that pins the camera, and a pair with slack.
Camera fitCamera(std::span<const vec3> points, quat turn, const Composition& composition) {
  Camera camera{.turn = turn, .fieldOfView = composition.fieldOfView};
  const vec2 spread = camera.spread(composition.aspect);
  const vec2 lowSlope = composition.window.low * spread;
  const vec2 highSlope = composition.window.high * spread;
  const Affine toCamera = placed(vec3(0), glm::conjugate(turn));
  const Box empty;
  vec2 low(empty.low);
  vec2 high(empty.high);
  for (const vec3 point : points) {
    const vec3 local = toCamera.direction(point);
    low = glm::min(low, vec2(local) + lowSlope * local.z);
    high = glm::max(high, vec2(local) + highSlope * local.z);
  }
  const vec2 needed = (high - low) / (highSlope - lowSlope);
  const float back = max(needed.x, needed.y);
  const vec2 least = high - highSlope * back;
  const vec2 most = low - lowSlope * back;
  vec2 across = (least + most) / 2.0f;
  if (composition.eyes) {
    const vec3 eyes = toCamera.direction(*composition.eyes);
    across.y = clamp(eyes.y - composition.eyeLevel * spread.y * (back - eyes.z), least.y, most.y);
  }
  camera.position = turn * vec3(across, back);
  return camera;
}

bool seesAll(const Camera& camera, float aspect, const Window& window,
             std::span<const vec3> points) {
  const vec2 spread = camera.spread(aspect);
  return std::ranges::all_of(points, [&](vec3 point) {
    const vec3 local = camera.local(point);
    const vec2 place = vec2(local) / (spread * -local.z);
    return local.z < 0 && glm::clamp(place, window.low, window.high) == place;
  });
}

}  // namespace hatchery

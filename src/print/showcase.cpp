#include "print/showcase.h"

#include "stage/camera_rig.h"

namespace hatchery {
namespace {

constexpr Rgba8 kResin{178, 174, 168, 0};
constexpr Rgba8 kMatte{128, 128, 170, 0};
constexpr float kMetresPerMillimetre = 0.01f;  // the lights are made for larger things
constexpr float kLookingDown = 16;             // degrees

}  // namespace

Showcase::Showcase(const Statuette& statuette) : presentation_(statuette.presentation) {
  Mesh mesh;
  for (const vec3 point : statuette.solid.points)
    mesh.vertices.push_back({point * kMetresPerMillimetre});
  for (const auto& triangle : statuette.solid.triangles)
    mesh.indices.insert(mesh.indices.end(), triangle.begin(), triangle.end());
  computeNormals(mesh);
  surface_ = {std::make_shared<Mesh>(std::move(mesh)),
              {std::make_shared<SurfaceMaps>(SurfaceMaps{{1, 1, kResin}, {1, 1, kMatte}})}};
  presentation_.full = {presentation_.full.yaw, kLookingDown};
}

Frame Showcase::frame() const {
  Subject subject;
  for (const Vertex& vertex : surface_.mesh->vertices) subject.body.push_back(vertex.position);
  const Box bounds = boundsOf(subject.body);
  subject.head = {bounds.centre()};
  subject.eyes = bounds.centre();
  CameraRig rig;
  rig.aim(std::move(subject), presentation_);
  rig.settle();
  return {.camera = rig.camera(),
          .figures = {{{&surface_, 1}, {&pose_, 1}}},
          .bounds = bounds,
          .scenery = presentation_.scenery,
          .focus = rig.focus()};
}

}  // namespace hatchery

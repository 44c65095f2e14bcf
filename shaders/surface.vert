layout(location = 1) in vec3 restNormal;
layout(location = 2) in vec2 restUv;
layout(location = 5) in float restOpenness;

out vec3 position;
out vec3 meshNormal;
out vec2 uv;
out float openness;

void main() {
  mat4x3 pose = blendedPose();
  position = pose * vec4(restPosition, 1);
  // The cofactors carry normals through stretched flesh.
  meshNormal = mat3(cross(pose[1], pose[2]), cross(pose[2], pose[0]), cross(pose[0], pose[1])) *
               restNormal;
  meshNormal *= inversesqrt(max(dot(meshNormal, meshNormal), 1e-30));
  uv = restUv;
  openness = restOpenness;
  gl_Position = clipFromWorld * vec4(position, 1);
}

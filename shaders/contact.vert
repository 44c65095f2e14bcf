out float height;

void main() {
  vec3 position = blendedPose() * vec4(restPosition, 1);
  height = position.y / reach;
  gl_Position = contactFromWorld * vec4(position, 1);
}

void main() {
  gl_Position = shadowFromWorld * vec4(blendedPose() * vec4(restPosition, 1), 1);
  // What lies between the light and the map's near plane still casts a shadow.
  gl_Position.z = max(gl_Position.z, -1.);
}

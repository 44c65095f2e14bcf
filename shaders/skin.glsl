layout(location = 0) in vec3 restPosition;
layout(location = 3) in uvec4 nodes;
layout(location = 4) in vec4 weights;

// Three texels for each node, 256 nodes to a row, from this figure's first row on.
uniform sampler2D poses;
uniform int firstRow;

mat3x4 poseOf(uint node) {
  ivec2 at = ivec2(int(node & 255u) * 3, int(node >> 8) + firstRow);
  return mat3x4(texelFetch(poses, at, 0), texelFetch(poses, at + ivec2(1, 0), 0),
                texelFetch(poses, at + ivec2(2, 0), 0));
}

mat4x3 blendedPose() {
  mat3x4 sum = poseOf(nodes.x) * weights.x + poseOf(nodes.y) * weights.y +
               poseOf(nodes.z) * weights.z + poseOf(nodes.w) * weights.w;
  return mat4x3(sum[0], sum[1], sum[2]);
}

// One instance for each line: a strip of two triangles, of one width at any distance.
layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in vec3 lineColour;
out vec3 colour;
out float across;

vec3 placeOf(vec3 point) {
  vec3 away = point - eye;
  float depth = -dot(away, cameraBack);
  return vec3(vec2(dot(away, cameraRight), dot(away, cameraUp)) / max(depth, 1e-4), depth);
}

void main() {
  vec3 start = placeOf(from), end = placeOf(to);
  vec2 along = normalize(end.xy - start.xy + vec2(1e-7, 0));
  across = float(gl_VertexID & 1) * 2. - 1.;
  vec2 corner = (gl_VertexID < 2 ? start.xy : end.xy) +
                vec2(-along.y, along.x) * across * max(inkSamples * .8, taps) * sampleSpread;
  colour = encodeSrgb(lineColour);
  gl_Position = vec4((corner / spread - tile.xy) / tile.zw * 2. - 1., min(start.z, end.z) > 0. ? 0. : 2., 1);
}

// One instance for each mote; see src/frame/mote.h. Coat 0 is its glow, and 1 to 3 are its paint,
// from the dark edge to the bright core.
layout(location = 0) in vec4 head;   // position, radius
layout(location = 1) in vec4 trail;  // and age
layout(location = 2) in vec3 look;   // matter, silhouette, luck
uniform int coat;
out vec2 at;  // in radii from its middle, with x along the trail
out vec3 clip;
flat out vec4 form;  // half its length in radii, age, silhouette, luck
flat out vec4 paint;
flat out vec3 ageing;  // the colour that it turns as it dies
flat out float radius;

// For each matter, in sRGB: smoke, edge, body, core.
const int kPaints[28] = int[](
    0x2b1620, 0xd8320e, 0xff9418, 0xfff3b0,  0x5f7fb8, 0x4f9be8, 0xa5e4ff, 0xffffff,
    0x33204a, 0x2c7a24, 0x86d91e, 0xecff8a,  0x2a2470, 0x6a4cff, 0x8fd4ff, 0xffffff,
    0x3a2a1c, 0x66701a, 0xbcc63e, 0xfaffd0,  0x6a6068, 0x85786e, 0xb0a28e, 0xd8ccb4,
    0x8a2a70, 0xff5a8c, 0xffc25a, 0xffffe8);
const float kGlows[7] = float[](1., .45, .35, 1.6, 0., 0., 1.3);

vec3 paintOf(int index) { return vec3(ivec3(kPaints[int(look.x) * 4 + index]) >> ivec3(16, 8, 0) & 255) / 255.; }

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1.;
  vec3 along = trail.xyz - cameraBack * dot(trail.xyz, cameraBack);
  float stretch = length(along) * .5 / head.w, glow = kGlows[int(look.x)];
  along = normalize(along + cameraRight * head.w * 1e-3);
  vec3 across = cross(cameraBack, along);
  if (look.y == 4.) {
    along = vec3(1, 0, 0);
    across = vec3(0, 0, 1);
  }
  // Only one billow in four glows, and the more for it: they overlap so much that it looks alike.
  bool isUnlit = glow == 0. || look.y == 4. || (look.y == 0. && mod(look.z, 4.) > 0.);
  float margin = coat > 0 ? look.y == 0. ? 1.5 - .2 * float(coat) : 1.05 : isUnlit ? 0. : look.y == 3. ? 6. : 3.;
  at = corner * (vec2(stretch, 0) + margin);
  vec3 away = head.xyz + trail.xyz * (.5 + .5 * corner.x) + (along * corner.x + across * corner.y) * margin * head.w - eye;
  clip = vec3(vec2(dot(away, cameraRight), dot(away, cameraUp)) / spread, -dot(away, cameraBack));
  gl_Position = vec4((clip.xy - tile.xy * clip.z) / tile.zw * 2. - clip.z, 0, clip.z);

  form = vec4(stretch, trail.w, look.yz);
  paint = vec4(paintOf(max(coat, 1)), coat > 0 ? look.xy == vec2(5, 0) ? .8 : 1. : glow);
  ageing = paintOf(max(coat - 1, 0));
  radius = head.w;
}

#include "model/gltf_material.h"

#include <algorithm>

#include "io/png.h"

namespace hatchery {
namespace {

// As shaders/surface.frag has them.
constexpr float kGlowStrength = 1.7f;
constexpr float kEyeGlow = 0.22f;
constexpr uint8_t kLeastRoughness = 26;

// Engines light a membrane only from the front, so a little glow stands for what comes through.
constexpr float kShineThrough = 0.3f;
constexpr float kSpecular = 0.6f;  // at full strength, white highlights wash the colours out
constexpr float kWetCoat = 0.7f;
constexpr float kWetRoughness = 0.2f;

constexpr int kClampToEdge = 33071;
constexpr int kLinear = 9729;
constexpr int kTrilinear = 9987;

template <class Convert>
Image converted(Image image, Convert convert) {
  for (Rgba8& pixel : image.pixels) pixel = convert(pixel);
  return image;
}

Rgba8 opaque(Rgba8 pixel) { return {pixel.r, pixel.g, pixel.b, 255}; }

// glTF's green points up the picture, against v.
Rgba8 normalOf(Rgba8 relief) {
  const vec2 tilt = (vec2(relief.r, relief.g) - 128.0f) / 127.0f;
  const vec3 normal = normalize(vec3(tilt.x, -tilt.y, std::sqrt(max(1 - dot(tilt, tilt), 0.02f))));
  const vec3 unit = normal * 0.5f + 0.5f;
  return {byteFromUnit(unit.x), byteFromUnit(unit.y), byteFromUnit(unit.z), 255};
}

// Grey, which a PNG stores in one channel. A metallic factor of 0 cancels the blue.
Rgba8 roughnessOf(Rgba8 relief) {
  const uint8_t roughness = std::max(relief.b, kLeastRoughness);
  return {roughness, roughness, roughness, 255};
}

// Empty if nothing glows.
Image glowOf(const Material& material) {
  const SurfaceMaps& maps = *material.maps;
  Image glow(maps.colour.width, maps.colour.height, {0, 0, 0, 255});
  bool isAnyLit = false;
  for (size_t texel = 0; texel < glow.pixels.size(); ++texel) {
    const Rgba8 colour = maps.colour.pixels[texel];
    const float strength =
        kGlowStrength * shareOf(colour.a, 255) + (material.isEye ? kEyeGlow : 0) +
        (material.isSheet ? kShineThrough * shareOf(maps.relief.pixels[texel].a, 255) : 0);
    if (strength == 0) continue;
    glow.pixels[texel] = srgb8FromLinear(linearFromSrgb8(colour) * strength);
    isAnyLit = true;
  }
  return isAnyLit ? glow : Image();
}

Json textureAt(int index) { return Json().add("index", index); }

}  // namespace

int GltfMaterials::addTexture(const Image& image, const std::string& name) {
  const int view = file_.addView(encodePng(image));
  const int source = file_.add(
      "images",
      Json().addText("name", name).add("bufferView", view).addText("mimeType", "image/png"));
  return file_.add("textures", Json().add("sampler", 0).add("source", source));
}

const GltfMaterials::Textures& GltfMaterials::texturesOf(const Material& material,
                                                         std::string_view name) {
  const SurfaceMaps& maps = *material.maps;
  for (const Textures& textures : textures_) {
    if (textures.maps == &maps) return textures;
  }
  if (textures_.empty()) {
    file_.add("samplers", Json()
                              .add("magFilter", kLinear)
                              .add("minFilter", kTrilinear)
                              .add("wrapS", kClampToEdge)
                              .add("wrapT", kClampToEdge));
  }
  const std::string stem(name);
  Textures textures{&maps, addTexture(converted(maps.colour, opaque), stem + "_colour"),
                    addTexture(converted(maps.relief, normalOf), stem + "_normal"),
                    addTexture(converted(maps.relief, roughnessOf), stem + "_roughness")};
  if (const Image glow = glowOf(material); !glow.pixels.empty())
    textures.glow = addTexture(glow, stem + "_glow");
  return textures_.emplace_back(textures);
}

int GltfMaterials::add(const Material& material, std::string_view name) {
  const Textures& textures = texturesOf(material, name);
  Json json;
  json.addText("name", name)
      .add("pbrMetallicRoughness",
           Json()
               .add("baseColorTexture", textureAt(textures.colour))
               .add("metallicFactor", 0)
               .add("metallicRoughnessTexture", textureAt(textures.roughness)))
      .add("normalTexture", textureAt(textures.normal));
  if (textures.glow >= 0)
    json.add("emissiveTexture", textureAt(textures.glow)).add("emissiveFactor", "[1,1,1]");
  if (material.isSheet) json.add("doubleSided", "true");
  Json extensions;
  const auto extend = [&](std::string_view extension, const Json& settings) {
    file_.useExtension(extension);
    extensions.add(extension, settings);
  };
  extend("KHR_materials_specular", Json().add("specularFactor", kSpecular));
  if (material.wetness > 0) {
    extend("KHR_materials_clearcoat",
           Json()
               .add("clearcoatFactor", kWetCoat * saturate(material.wetness))
               .add("clearcoatRoughnessFactor", kWetRoughness)
               .add("clearcoatNormalTexture", textureAt(textures.normal)));
  }
  return file_.add("materials", json.add("extensions", extensions));
}

}  // namespace hatchery

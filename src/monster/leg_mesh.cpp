#include "monster/leg_mesh.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "base/colour.h"
#include "base/order.h"

namespace hatchery {
namespace {

constexpr std::array<char, 4> kSignature{'H', 'L', 'M', '1'};

struct Header {
  std::array<char, 4> signature = kSignature;
  uint16_t vertices = 0;
  uint16_t triangles = 0;
  uint16_t textures = 0;
};

// Records are copied as they lie in memory, so none may have padding.
static_assert(std::endian::native == std::endian::little);
static_assert(sizeof(Header) == 10 && sizeof(LegVertex) == 16 && sizeof(LegTexture::Format) == 8);

void put(std::vector<uint8_t>& stored, const void* data, size_t size) {
  const auto* bytes = static_cast<const uint8_t*>(data);
  stored.insert(stored.end(), bytes, bytes + size);
}

bool take(std::span<const uint8_t>& rest, void* data, size_t size) {
  if (size == 0 || rest.size() < size) return false;
  std::memcpy(data, rest.data(), size);
  rest = rest.subspan(size);
  return true;
}

bool takeGeometry(std::span<const uint8_t>& rest, const Header& header, LegMesh& mesh) {
  mesh.vertices.resize(header.vertices);
  if (!take(rest, mesh.vertices.data(), header.vertices * sizeof(LegVertex))) return false;
  for (int corner = 0; corner < 3 * header.triangles; ++corner) {
    uint16_t index = 0;
    if (!take(rest, &index, sizeof index) || index >= header.vertices) return false;
    mesh.indices.push_back(index);
  }
  return std::ranges::all_of(
      mesh.vertices, [&](const LegVertex& vertex) { return vertex.texture <= header.textures; });
}

bool takeTextures(std::span<const uint8_t>& rest, const Header& header, LegMesh& mesh) {
  size_t room = kMostLegTexels;
  mesh.textures.resize(header.textures);
  for (auto& [format, rgb] : mesh.textures) {
    if (!take(rest, &format, sizeof format)) return false;
    const size_t texels = size_t{format.width} * format.height;
    if (texels > room || std::max(format.wraps[0], format.wraps[1]) > LegTexture::Wrap::Mirror) {
      return false;
    }
    room -= texels;
    rgb.resize(3 * texels);
    if (!take(rest, rgb.data(), rgb.size())) return false;
  }
  return true;
}

int wrapped(int texel, int size, LegTexture::Wrap wrap) {
  if (wrap == LegTexture::Wrap::Clamp) return std::clamp(texel, 0, size - 1);
  const int period = wrap == LegTexture::Wrap::Mirror ? 2 * size : size;
  const int within = (texel % period + period) % period;
  return within < size ? within : period - 1 - within;
}

}  // namespace

vec3 LegVertex::tint() const { return linearFromSrgb8({colour[0], colour[1], colour[2]}); }

vec3 LegTexture::colourAt(vec2 uv) const {
  constexpr float kFarthest = 64;  // repeats; more than a vertex can hold
  const vec2 place = glm::clamp(uv, -kFarthest, kFarthest) * vec2(format.width, format.height);
  const vec2 corner = glm::floor(format.isBlocky != 0 ? place : place - 0.5f);
  const auto texel = [&](int right, int down) {
    const int x = wrapped(static_cast<int>(corner.x) + right, format.width, format.wraps[0]);
    const int y = wrapped(static_cast<int>(corner.y) + down, format.height, format.wraps[1]);
    const uint8_t* bytes = &rgb[3 * (static_cast<size_t>(y) * format.width + x)];
    return vec3(bytes[0], bytes[1], bytes[2]) / 255.0f;
  };
  const vec2 share = format.isBlocky != 0 ? vec2(0) : place - 0.5f - corner;
  const vec3 encoded =
      mix(mix(texel(0, 0), texel(1, 0), share.x), mix(texel(0, 1), texel(1, 1), share.x), share.y);
  return {decodeSrgb(encoded.x), decodeSrgb(encoded.y), decodeSrgb(encoded.z)};
}

std::vector<uint8_t> encodeLegMesh(const LegMesh& mesh) {
  const Header header{.vertices = static_cast<uint16_t>(mesh.vertices.size()),
                      .triangles = static_cast<uint16_t>(mesh.indices.size() / 3),
                      .textures = static_cast<uint16_t>(mesh.textures.size())};
  std::vector<uint8_t> stored;
  put(stored, &header, sizeof header);
  put(stored, mesh.vertices.data(), mesh.vertices.size() * sizeof(LegVertex));
  for (const uint32_t index : mesh.indices) put(stored, &index, sizeof(uint16_t));
  for (const auto& [format, rgb] : mesh.textures) {
    put(stored, &format, sizeof format);
    put(stored, rgb.data(), rgb.size());
  }
  return stored;
}

Result<LegMesh> decodeLegMesh(std::span<const uint8_t> stored) {
  Header header;
  LegMesh mesh;
  const bool isSound = take(stored, &header, sizeof header) && header.signature == kSignature &&
                       header.triangles > 0 && header.triangles <= kMostLegTriangles &&
                       header.vertices <= 3 * header.triangles &&
                       header.textures <= kMostLegTextures && takeGeometry(stored, header, mesh) &&
                       takeTextures(stored, header, mesh) && stored.empty();
  if (!isSound) return Failure{"holds a damaged leg model"};
  return mesh;
}

std::vector<uint32_t> weldsOf(std::span<const LegVertex> vertices) {
  std::vector<double> keys;
  keys.reserve(vertices.size());
  for (const LegVertex& vertex : vertices) {
    const auto [x, y, z] = vertex.position;
    keys.push_back((x * 65536.0 + y) * 65536 + z);
  }
  std::vector<uint32_t> welds(vertices.size());
  int first = -1;
  for (const int vertex : ascendingOrder(keys)) {
    if (first < 0 || keys[vertex] != keys[first]) first = vertex;
    welds[vertex] = first;
  }
  return welds;
}

}  // namespace hatchery

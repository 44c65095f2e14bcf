#include "model/gltf_file.h"

#include <algorithm>
#include <cstdio>

#include "genome/text.h"

namespace hatchery {
namespace {

void putWhole(std::vector<uint8_t>& bytes, size_t value, size_t size = 4) {
  for (size_t byte = 0; byte < size; ++byte)
    bytes.push_back(static_cast<uint8_t>(value >> 8 * byte));
}

size_t paddedSize(size_t size) { return (size + 3) / 4 * 4; }

void putChunk(std::vector<uint8_t>& file, std::string_view type, std::span<const uint8_t> bytes,
              uint8_t padding) {
  putWhole(file, paddedSize(bytes.size()));
  file.insert(file.end(), type.begin(), type.end());
  file.insert(file.end(), bytes.begin(), bytes.end());
  file.resize(paddedSize(file.size()), padding);
}

template <class T>
std::span<const uint8_t> bytesOf(std::span<const T> items) {
  return {reinterpret_cast<const uint8_t*>(items.data()), items.size_bytes()};
}

std::string typeOf(int width) {
  if (width == 1) return "SCALAR";
  return width == 16 ? "MAT4" : "VEC" + std::to_string(width);
}

}  // namespace

std::string jsonNumber(float number) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.17g", static_cast<double>(number));
  return text.data();
}

std::string jsonNumbers(std::span<const float> numbers) {
  std::vector<std::string> items;
  for (const float number : numbers) items.push_back(jsonNumber(number));
  return jsonArray(items);
}

std::string jsonArray(std::span<const std::string> items) {
  std::string text = "[";
  for (const std::string& item : items) text.append(text.size() > 1 ? "," : "").append(item);
  return text + "]";
}

Json& Json::add(std::string_view name, std::string_view json) {
  members_ += concatenate({members_.empty() ? "\"" : ",\"", name, "\":", json});
  return *this;
}

std::vector<std::string>& GltfFile::listNamed(std::string_view name) {
  for (List& list : lists_) {
    if (list.name == name) return list.items;
  }
  return lists_.emplace_back(List{name}).items;
}

int GltfFile::add(std::string_view list, const Json& item) {
  std::vector<std::string>& items = listNamed(list);
  items.push_back(item.text());
  return static_cast<int>(items.size()) - 1;
}

void GltfFile::useExtension(std::string_view name) {
  std::vector<std::string>& used = listNamed("extensionsUsed");
  if (std::ranges::count(used, jsonString(name)) == 0) used.push_back(jsonString(name));
}

int GltfFile::addView(std::span<const uint8_t> bytes, Use use) {
  Json view;
  view.add("buffer", 0)
      .add("byteOffset", static_cast<int>(buffer_.size()))
      .add("byteLength", static_cast<int>(bytes.size()));
  if (use != Use::Other) view.add("target", static_cast<int>(use));
  buffer_.insert(buffer_.end(), bytes.begin(), bytes.end());
  buffer_.resize(paddedSize(buffer_.size()));
  return add("bufferViews", view);
}

Json GltfFile::accessorOf(std::span<const uint8_t> bytes, size_t values, Component component,
                          const Layout& layout) {
  return Json()
      .add("bufferView", addView(bytes, layout.use))
      .add("componentType", static_cast<int>(component))
      .add("count", static_cast<int>(values) / layout.width)
      .addText("type", typeOf(layout.width));
}

int GltfFile::addFloats(std::span<const float> values, const Layout& layout) {
  Json accessor = accessorOf(bytesOf(values), values.size(), Component::Float, layout);
  if (layout.hasBounds) {
    std::vector<float> low(values.begin(), values.begin() + layout.width);
    std::vector<float> high = low;
    for (size_t index = 0; index < values.size(); ++index) {
      low[index % low.size()] = std::min(low[index % low.size()], values[index]);
      high[index % low.size()] = std::max(high[index % low.size()], values[index]);
    }
    accessor.add("min", jsonNumbers(low)).add("max", jsonNumbers(high));
  }
  return add("accessors", accessor);
}

int GltfFile::addWholes(std::span<const uint32_t> values, Component least, const Layout& layout) {
  // As an index, a type's largest value would restart a strip.
  const uint32_t most = std::ranges::max(values) + (layout.use == Use::Indices ? 1 : 0);
  Component component = most > UINT8_MAX ? Component::Short : least;
  size_t size = component == Component::Byte ? 1 : 2;
  if (most > UINT16_MAX) {
    component = Component::Int;
    size = 4;
  }
  std::vector<uint8_t> bytes;
  bytes.reserve(values.size() * size);
  for (const uint32_t value : values) putWhole(bytes, value, size);
  Json accessor = accessorOf(bytes, values.size(), component, layout);
  if (layout.isNormalised) accessor.add("normalized", "true");
  return add("accessors", accessor);
}

std::vector<uint8_t> GltfFile::glb(Json head) const {
  for (const List& list : lists_) head.add(list.name, jsonArray(list.items));
  head.add("buffers",
           "[" + Json().add("byteLength", static_cast<int>(buffer_.size())).text() + "]");
  const std::string json = head.text();
  constexpr size_t kHeaderBytes = 28;  // of the file and its two chunks
  constexpr size_t kVersion = 2;
  const size_t size = kHeaderBytes + paddedSize(json.size()) + buffer_.size();
  std::vector<uint8_t> file{'g', 'l', 'T', 'F'};
  file.reserve(size);
  putWhole(file, kVersion);
  putWhole(file, size);
  putChunk(file, "JSON", bytesOf(std::span(json)), ' ');
  putChunk(file, {"BIN\0", 4}, buffer_, 0);
  return file;
}

}  // namespace hatchery

#include "import/document.h"

#include <cstdlib>
#include <cstring>

#include "genome/text.h"
#include "io/glb_file.h"

namespace hatchery {
namespace {

// A few bytes of JSON can ask for a large record, so parsing has an allowance.
constexpr size_t kParsingBytes = size_t{256} << 20;

void* allocate(void* allowance, size_t size) {
  size_t& left = *static_cast<size_t*>(allowance);
  if (size > left) return nullptr;
  left -= size;
  return std::malloc(size);
}

std::optional<Failure> checkExtension(std::string_view name) {
  if (name == "KHR_draco_mesh_compression") {
    return Failure{"is Draco-compressed; export it without compression"};
  }
  if (name.ends_with("_meshopt_compression")) {
    return Failure{"is meshopt-compressed; export it without compression"};
  }
  // These change only how it is coloured or lit.
  for (const std::string_view word : {"_materials_", "_texture_", "_lights_"}) {
    if (name.find(word) != std::string_view::npos) return {};
  }
  if (name == "KHR_mesh_quantization") return {};
  return Failure{"needs the glTF extension " + quote(name) + ", which Hatchery cannot read"};
}

// The binary chunk, or base64 in the JSON.
std::optional<Failure> loadBuffer(const cgltf_options& options, const cgltf_data& document,
                                  cgltf_buffer& buffer) {
  if (buffer.uri == nullptr) {
    if (buffer.size > document.bin_size) return Failure{"is a truncated GLB"};
    buffer.data = const_cast<void*>(document.bin);
    return {};
  }
  const std::string_view uri = buffer.uri;
  if (!uri.starts_with("data:")) {
    return Failure{"keeps its data in another file, " + quote(uri) + "; export it as one GLB"};
  }
  const char* base64 = &buffer.uri[uri.find(',') + 1];
  if (cgltf_load_buffer_base64(&options, buffer.size, base64, &buffer.data) != 0) {
    return damagedGlb("its base64 does not decode");
  }
  buffer.data_free_method = cgltf_data_free_method_memory_free;
  return {};
}

template <class T>
double numberAt(const uint8_t* bytes, bool isNormalised) {
  T value{};
  std::memcpy(&value, bytes, sizeof value);
  return static_cast<double>(value) /
         (isNormalised ? static_cast<double>(std::numeric_limits<T>::max()) : 1);
}

}  // namespace

Failure damagedGlb(std::string_view cause) { return {concatenate({"is a damaged GLB: ", cause})}; }

Result<Document> parseDocument(std::span<const uint8_t> file) {
  if (const auto json = glbJson(file); !json) return json.failure();
  size_t allowance = kParsingBytes;
  const cgltf_options options{.type = cgltf_file_type_glb,
                              .memory = {.alloc_func = allocate, .user_data = &allowance}};
  cgltf_data* parsed = nullptr;
  const cgltf_result result = cgltf_parse(&options, file.data(), file.size(), &parsed);
  if (result == cgltf_result_data_too_short) return Failure{"is a truncated GLB"};
  if (result == cgltf_result_out_of_memory) return Failure{"has too many parts to read"};
  if (result != cgltf_result_success) return damagedGlb("its JSON is not valid glTF 2");
  Document document(parsed, cgltf_free);
  for (const char* name :
       std::span(parsed->extensions_required, parsed->extensions_required_count)) {
    if (auto failure = checkExtension(name)) return *failure;
  }
  for (cgltf_buffer& buffer : std::span(parsed->buffers, parsed->buffers_count)) {
    if (auto failure = loadBuffer(options, *parsed, buffer)) return *failure;
  }
  return document;
}

std::span<const uint8_t> bytesOf(const cgltf_buffer_view& view) {
  const cgltf_buffer& buffer = *view.buffer;
  if (buffer.data == nullptr || view.offset > buffer.size ||
      view.size > buffer.size - view.offset) {
    return {};
  }
  return {static_cast<const uint8_t*>(buffer.data) + view.offset, view.size};
}

Result<Elements> Elements::of(const cgltf_accessor* accessor) {
  Elements elements;
  if (accessor == nullptr || accessor->count == 0) return elements;
  if (accessor->is_sparse != 0) return Failure{"has a sparse mesh, which Hatchery cannot read"};
  if (accessor->buffer_view == nullptr) return damagedGlb("a mesh has no data");
  const std::span<const uint8_t> bytes = bytesOf(*accessor->buffer_view);
  const size_t size = cgltf_calc_size(accessor->type, accessor->component_type);
  const bool fits =
      size > 0 && accessor->stride >= size && accessor->offset <= bytes.size() &&
      size <= bytes.size() - accessor->offset &&
      accessor->count - 1 <= (bytes.size() - accessor->offset - size) / accessor->stride;
  if (!fits) return damagedGlb("a mesh runs past the end of its data");
  elements.accessor_ = accessor;
  elements.bytes_ = &bytes[accessor->offset];
  elements.components_ = cgltf_num_components(accessor->type);
  return elements;
}

double Elements::number(size_t element, size_t component) const {
  if (element >= size() || component >= components_) return 0;
  const uint8_t* at = bytes_ + element * accessor_->stride +
                      component * cgltf_component_size(accessor_->component_type);
  const bool isNormalised = accessor_->normalized != 0;
  switch (accessor_->component_type) {
    case cgltf_component_type_r_8:
      return numberAt<int8_t>(at, isNormalised);
    case cgltf_component_type_r_8u:
      return numberAt<uint8_t>(at, isNormalised);
    case cgltf_component_type_r_16:
      return numberAt<int16_t>(at, isNormalised);
    case cgltf_component_type_r_16u:
      return numberAt<uint16_t>(at, isNormalised);
    case cgltf_component_type_r_32u:
      return numberAt<uint32_t>(at, false);
    default:
      return numberAt<float>(at, false);
  }
}

vec4 Elements::vector(size_t element, size_t firstComponent) const {
  return {number(element, firstComponent), number(element, firstComponent + 1),
          number(element, firstComponent + 2), number(element, firstComponent + 3)};
}

}  // namespace hatchery

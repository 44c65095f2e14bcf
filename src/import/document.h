#pragma once
#include <cgltf.h>

#include <memory>
#include <span>

#include "base/math.h"
#include "base/result.h"

// A parsed GLB, and checked ways into its bytes. Nothing outside the file is ever read. A failure's
// message is a phrase to follow the file's name.
namespace hatchery {

using Document = std::unique_ptr<cgltf_data, decltype(&cgltf_free)>;

// It borrows from `file`.
[[nodiscard]] Result<Document> parseDocument(std::span<const uint8_t> file);

[[nodiscard]] Failure damagedGlb(std::string_view cause);

// Empty if the view does not lie within data that the file holds.
[[nodiscard]] std::span<const uint8_t> bytesOf(const cgltf_buffer_view& view);

// Reads an accessor's elements. cgltf's own readers trust its offsets and alignment.
class Elements {
 public:
  Elements() = default;
  // Has no elements if `accessor` is null.
  [[nodiscard]] static Result<Elements> of(const cgltf_accessor* accessor);

  [[nodiscard]] size_t size() const { return accessor_ != nullptr ? accessor_->count : 0; }
  // 0 for a component that it does not have.
  [[nodiscard]] double number(size_t element, size_t component) const;
  [[nodiscard]] vec4 vector(size_t element, size_t firstComponent = 0) const;

 private:
  const cgltf_accessor* accessor_ = nullptr;
  const uint8_t* bytes_ = nullptr;
  size_t components_ = 0;
};

}  // namespace hatchery

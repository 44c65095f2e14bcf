#pragma once
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "report/json.h"

namespace hatchery {

// With enough digits to give back the very same number, as a float or as a double.
[[nodiscard]] std::string jsonNumber(float number);
[[nodiscard]] std::string jsonNumbers(std::span<const float> numbers);
[[nodiscard]] std::string jsonArray(std::span<const std::string> items);

// Builds one JSON object, on one line.
class Json {
 public:
  Json& add(std::string_view name, std::string_view json);
  Json& add(std::string_view name, const Json& object) { return add(name, object.text()); }
  Json& add(std::string_view name, int number) { return add(name, std::to_string(number)); }
  Json& add(std::string_view name, float number) { return add(name, jsonNumber(number)); }
  Json& addText(std::string_view name, std::string_view text) {
    return add(name, jsonString(text));
  }

  [[nodiscard]] std::string text() const { return "{" + members_ + "}"; }

 private:
  std::string members_;
};

// The lists of a glTF 2.0 file and its one buffer. Whatever adds an item gives its index.
class GltfFile {
 public:
  enum class Use : uint16_t { Other = 0, Vertices = 34962, Indices = 34963 };
  enum class Component : uint16_t { Byte = 5121, Short = 5123, Int = 5125, Float = 5126 };

  struct Layout {
    int width = 1;  // components to an element: 1-4, or 16 for a matrix
    Use use = Use::Other;
    bool hasBounds = false;     // for floats
    bool isNormalised = false;  // for whole numbers
  };

  int add(std::string_view list, const Json& item);
  int addView(std::span<const uint8_t> bytes, Use use = Use::Other);
  int addFloats(std::span<const float> values, const Layout& layout);
  // In the smallest type that holds them all, but no smaller than `least`.
  int addWholes(std::span<const uint32_t> values, Component least, const Layout& layout);
  void useExtension(std::string_view name);

  // `head` has the members that are not lists.
  [[nodiscard]] std::vector<uint8_t> glb(Json head) const;

 private:
  struct List {
    std::string_view name;
    std::vector<std::string> items;
  };

  std::vector<std::string>& listNamed(std::string_view name);
  Json accessorOf(std::span<const uint8_t> bytes, size_t values, Component component,
                  const Layout& layout);

  std::vector<List> lists_;
  std::vector<uint8_t> buffer_;
};

}  // namespace hatchery

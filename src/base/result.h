#pragma once
#include <optional>
#include <string>
#include <utility>

namespace hatchery {

// One line, for the user, that names the cause.
struct Failure {
  std::string message;
};

// A value or the reason why there is none. The core throws nothing, which keeps unwinding code out
// of the WebAssembly builds.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Failure failure) : failure_(std::move(failure)) {}

  explicit operator bool() const { return value_.has_value(); }
  T& operator*() { return *value_; }
  const T& operator*() const { return *value_; }
  T* operator->() { return &*value_; }
  const T* operator->() const { return &*value_; }
  [[nodiscard]] const Failure& failure() const { return failure_; }

 private:
  std::optional<T> value_;
  Failure failure_;
};

}  // namespace hatchery

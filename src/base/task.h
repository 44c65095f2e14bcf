#pragma once
#include <coroutine>
#include <cstdlib>
#include <optional>
#include <utility>

namespace hatchery {

// `co_await Pause{}` hands control back to whoever drives the outermost task. Long work does so
// every millisecond or two, so that a page stays responsive without threads.
struct Pause {};

namespace detail {

struct TaskState {
  // Where the outermost task keeps the coroutine to resume next; empty once all have ended.
  std::coroutine_handle<>* next = nullptr;
  std::coroutine_handle<> caller;
  bool* paused = nullptr;

  static std::suspend_always initial_suspend() { return {}; }
  std::suspend_always final_suspend() const noexcept {
    *next = caller;
    return {};
  }
  static void unhandled_exception() { std::abort(); }
};

}  // namespace detail

// Work that gives a T and can pause. It starts when it is awaited or advanced, so whatever it was
// given by reference must outlive it.
template <class T>
class [[nodiscard]] Task {
 public:
  struct promise_type : detail::TaskState {
    std::optional<T> value;

    Task get_return_object() { return Task(Handle::from_promise(*this)); }
    void return_value(T result) { value.emplace(std::move(result)); }

    std::suspend_always await_transform(Pause /*pause*/) const {
      *paused = true;
      return {};
    }
    template <class U>
    Task<U>&& await_transform(Task<U>&& inner) const {
      return std::move(inner);
    }
  };

  Task(Task&& other) noexcept
      : handle_(std::exchange(other.handle_, {})), next_(other.next_), paused_(other.paused_) {}
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  Task& operator=(Task&&) = delete;
  ~Task() {
    if (handle_) handle_.destroy();
  }

  // Runs up to the next pause. True once the value is ready. Do not move the task after this.
  bool advance() {
    handle_.promise().next = &next_;
    handle_.promise().paused = &paused_;
    for (paused_ = false; next_ && !paused_;) next_.resume();
    return !next_;
  }

  // Runs whatever is left and gives the value.
  T finish() {
    while (!advance()) {
    }
    return await_resume();
  }

  static bool await_ready() { return false; }
  template <class Promise>
  void await_suspend(std::coroutine_handle<Promise> caller) {
    promise_type& state = handle_.promise();
    state.caller = caller;
    state.next = caller.promise().next;
    state.paused = caller.promise().paused;
    *state.next = handle_;
  }
  T await_resume() { return std::move(*handle_.promise().value); }

 private:
  using Handle = std::coroutine_handle<promise_type>;
  explicit Task(Handle handle) : handle_(handle), next_(handle) {}

  Handle handle_;
  std::coroutine_handle<> next_;
  bool paused_ = false;
};

}  // namespace hatchery

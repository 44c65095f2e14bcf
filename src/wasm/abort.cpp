#include <__verbose_abort>
#include <cstdlib>

// libc++ prints a message as it aborts, which alone would link all of printf. It lets a program
// supply this function instead.
void std::__libcpp_verbose_abort(const char* /*format*/, ...) { std::abort(); }

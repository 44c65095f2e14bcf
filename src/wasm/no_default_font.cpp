#include <cstdlib>

// Dear ImGui holds a font of its own, for programs that give it none. The workshop gives it one, so
// the linker's --wrap puts this in the place of ImFontAtlas::AddFontDefault.
extern "C" void* __wrap__ZN11ImFontAtlas14AddFontDefaultEPK12ImFontConfig(void*, const void*) {
  std::abort();
}

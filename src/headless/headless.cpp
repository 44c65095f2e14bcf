#include "headless/headless.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>

namespace hatchery {

Result<std::unique_ptr<HeadlessRenderer>> HeadlessRenderer::create() {
  const Failure noDriver{
      "No OpenGL ES 3 driver was found; install Mesa (libegl-mesa0 and libgl1-mesa-dri)"};
  std::unique_ptr<HeadlessRenderer> headless(new HeadlessRenderer);
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return noDriver;
  constexpr std::array<EGLint, 3> kAttributes{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
  headless->display_ = display;
  headless->context_ = eglCreateContext(display, EGL_NO_CONFIG_KHR, nullptr, kAttributes.data());
  // conda-forge's Mesa has only desktop OpenGL, which includes all of ES 3.
  if (headless->context_ == EGL_NO_CONTEXT && eglBindAPI(EGL_OPENGL_API) == EGL_TRUE) {
    headless->context_ = eglCreateContext(display, EGL_NO_CONFIG_KHR, nullptr, kAttributes.data());
  }
  if (headless->context_ == EGL_NO_CONTEXT ||
      eglMakeCurrent(display, nullptr, nullptr, headless->context_) == EGL_FALSE) {
    return noDriver;
  }
  Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
  if (!renderer) return renderer.failure();
  headless->renderer_ = std::move(*renderer);
  return headless;
}

// The display is shared by the whole process, so it is left initialised.
HeadlessRenderer::~HeadlessRenderer() {
  renderer_.reset();
  if (context_ == EGL_NO_CONTEXT) return;
  eglMakeCurrent(display_, nullptr, nullptr, EGL_NO_CONTEXT);
  eglDestroyContext(display_, context_);
}

}  // namespace hatchery

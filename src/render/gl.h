#pragma once
#include <GLES3/gl3.h>

#include <bit>
#include <initializer_list>
#include <utility>

#include "base/result.h"

// Owners for the few kinds of GL object that the renderer uses.
namespace hatchery::gl {

template <auto& Generate, auto& Delete>
class Object {
 public:
  Object() { Generate(1, &name_); }
  Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  Object& operator=(Object&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  ~Object() { Delete(1, &name_); }

  [[nodiscard]] GLuint name() const { return name_; }

 private:
  GLuint name_ = 0;
};

using Buffer = Object<glGenBuffers, glDeleteBuffers>;
using Framebuffer = Object<glGenFramebuffers, glDeleteFramebuffers>;
using Texture = Object<glGenTextures, glDeleteTextures>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;

// Each sampler of the shaders has a texture unit to itself, so passes never disturb one another.
enum class Unit : uint8_t {
  Poses,
  ShadowMap,
  ColourMap,
  ReliefMap,
  Colours,
  Depths,
  Figures,
  Backdrop,
  Contact,
  Source,
};

void bind(Unit unit, const Texture& texture);

// A texture with clamped edges and no contents yet, left bound to `unit`.
[[nodiscard]] Texture makeTexture(Unit unit, GLenum format, int width, int height, GLint filter,
                                  int levels = 1);

// Textures to draw into, made again whenever their size changes.
class Layer {
 public:
  // Either format may be GL_NONE.
  Layer(GLenum colourFormat, GLenum depthFormat)
      : colourFormat_(colourFormat), depthFormat_(depthFormat) {}

  // Directs drawing to the whole of this layer.
  void open(int width, int height);

  [[nodiscard]] GLuint framebuffer() const { return framebuffer_.name(); }
  [[nodiscard]] const Texture& colour() const { return colour_; }
  [[nodiscard]] const Texture& depth() const { return depth_; }

 private:
  GLenum colourFormat_;
  GLenum depthFormat_;
  int width_ = 0;
  int height_ = 0;
  Framebuffer framebuffer_;
  Texture colour_;
  Texture depth_;
};

// Each stage is pieced together from embedded files, after shared.glsl.
class Program {
 public:
  using Sources = std::initializer_list<const char*>;
  // `setting` names the uniforms, if any, that change between draw calls.
  Program(Sources vertex, Sources fragment, const char* setting = "", const char* second = "");
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program() { glDeleteProgram(name_); }

  // Why it did not build, if it did not.
  [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }

  void use() const { glUseProgram(name_); }
  [[nodiscard]] GLint setting() const { return setting_; }
  [[nodiscard]] GLint second() const { return second_; }

 private:
  void attach(GLenum stage, Sources sources);

  GLuint name_ = glCreateProgram();
  GLint setting_ = -1;
  GLint second_ = -1;
  std::optional<Failure> failure_;
};

// An offset into the bound buffer, in the disguise that GL asks for.
inline const void* atByte(size_t offset) { return std::bit_cast<const void*>(offset); }

// Runs the current program over the viewport.
inline void coverViewport() { glDrawArrays(GL_TRIANGLES, 0, 3); }

}  // namespace hatchery::gl

#include "render/gl.h"

#include <array>
#include <vector>

#include "shaders.h"

namespace hatchery::gl {
namespace {

// In the order of Unit.
constexpr std::array kSamplerNames{"poses",  "shadowMap", "colourMap", "reliefMap", "colours",
                                   "depths", "figures",   "backdrop",  "contact",   "source"};

}  // namespace

void bind(Unit unit, const Texture& texture) {
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  glBindTexture(GL_TEXTURE_2D, texture.name());
}

Texture makeTexture(Unit unit, GLenum format, int width, int height, GLint filter, int levels) {
  Texture texture;
  bind(unit, texture);
  glTexStorage2D(GL_TEXTURE_2D, levels, format, width, height);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  levels > 1 ? GL_LINEAR_MIPMAP_LINEAR : filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return texture;
}

void Layer::open(int width, int height) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  glViewport(0, 0, width, height);
  if (width == width_ && height == height_) return;
  width_ = width;
  height_ = height;
  if (colourFormat_ != GL_NONE) {
    colour_ = makeTexture(Unit::Source, colourFormat_, width, height, GL_LINEAR);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour_.name(), 0);
  }
  if (depthFormat_ == GL_NONE) return;
  // Depth alone is a shadow map. Only comparisons of depth may be filtered.
  const bool isShadowMap = colourFormat_ == GL_NONE;
  depth_ =
      makeTexture(Unit::Source, depthFormat_, width, height, isShadowMap ? GL_LINEAR : GL_NEAREST);
  if (isShadowMap) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  }
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth_.name(), 0);
}

Program::Program(Sources vertex, Sources fragment, const char* setting, const char* second) {
  attach(GL_VERTEX_SHADER, vertex);
  attach(GL_FRAGMENT_SHADER, fragment);
  glLinkProgram(name_);
  GLint isLinked = GL_FALSE;
  glGetProgramiv(name_, GL_LINK_STATUS, &isLinked);
  if (isLinked == GL_FALSE) {
    if (!failure_) failure_ = Failure{"The graphics driver could not link a shader"};
    return;
  }
  use();
  for (size_t unit = 0; unit < kSamplerNames.size(); ++unit) {
    glUniform1i(glGetUniformLocation(name_, kSamplerNames[unit]), static_cast<GLint>(unit));
  }
  setting_ = glGetUniformLocation(name_, setting);
  second_ = glGetUniformLocation(name_, second);
}

void Program::attach(GLenum stage, Sources sources) {
  std::vector<const char*> texts{"#version 300 es\n", shaders::kSharedGlsl};
  for (const char* source : sources) texts.push_back(source);
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, static_cast<GLsizei>(texts.size()), texts.data(), nullptr);
  glCompileShader(shader);
  GLint isCompiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &isCompiled);
  if (isCompiled == GL_FALSE) {
    std::array<char, 256> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    const std::string_view lines = log.data();
    failure_ = Failure{"The graphics driver refused a shader: "};
    failure_->message += lines.substr(0, lines.find('\n'));
  }
  glAttachShader(name_, shader);
  glDeleteShader(shader);
}

}  // namespace hatchery::gl

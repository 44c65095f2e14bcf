#include "render/line_pen.h"

#include "shaders.h"

namespace hatchery {

LinePen::LinePen() : program_({shaders::kLineVert}, {shaders::kLineFrag}) {
  constexpr GLuint kVectors = 3;
  static_assert(sizeof(Line) == kVectors * sizeof(vec3));
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
  for (GLuint vector = 0; vector < kVectors; ++vector) {
    glEnableVertexAttribArray(vector);
    glVertexAttribPointer(vector, 3, GL_FLOAT, GL_FALSE, sizeof(Line),
                          gl::atByte(vector * sizeof(vec3)));
    glVertexAttribDivisor(vector, 1);
  }
}

void LinePen::draw(std::span<const Line> lines) {
  program_.use();
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(lines.size_bytes()), lines.data(),
               GL_STREAM_DRAW);
  glEnable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(lines.size()));
  glDisable(GL_BLEND);
}

}  // namespace hatchery

#include "render/mote_brush.h"

#include "shaders.h"

namespace hatchery {

MoteBrush::MoteBrush() : program_({shaders::kMoteVert}, {shaders::kMoteFrag}, "coat") {
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
  static_assert(offsetof(Mote, matter) == 2 * sizeof(vec4));
  for (GLuint vector = 0; vector < 3; ++vector) {
    glEnableVertexAttribArray(vector);
    glVertexAttribPointer(vector, 4, vector < 2 ? GL_FLOAT : GL_UNSIGNED_BYTE, GL_FALSE,
                          sizeof(Mote), gl::atByte(vector * sizeof(vec4)));
    glVertexAttribDivisor(vector, 1);
  }
}

// Each coat goes on every mote before the next goes on any, which joins them into one shape.
void MoteBrush::draw(std::span<const Mote> motes) {
  constexpr int kCoats = 4;
  program_.use();
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(motes.size_bytes()), motes.data(),
               GL_STREAM_DRAW);
  glEnable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  for (int coat = 0; coat < kCoats; ++coat) {
    glUniform1i(program_.setting(), coat);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(motes.size()));
  }
  glDisable(GL_BLEND);
}

}  // namespace hatchery

#include "render/pose_texture.h"

namespace hatchery {
namespace {

constexpr int kNodesPerRow = 256;
constexpr int kTexelsPerNode = 3;
static_assert(sizeof(Affine) == kTexelsPerNode * sizeof(vec4));

}  // namespace

int PoseTexture::rowsOf(const Figure& figure) {
  return (static_cast<int>(figure.pose.size()) + kNodesPerRow - 1) / kNodesPerRow;
}

void PoseTexture::upload(std::span<const Figure> figures) {
  int rows = 0;
  for (const Figure& figure : figures) rows += rowsOf(figure);
  if (rows > rows_) {
    rows_ = rows;
    texture_ = gl::makeTexture(gl::Unit::Poses, GL_RGBA32F, kNodesPerRow * kTexelsPerNode, rows,
                               GL_NEAREST);
  }
  gl::bind(gl::Unit::Poses, texture_);

  int row = 0;
  for (const Figure& figure : figures) {
    const int fullRows = static_cast<int>(figure.pose.size()) / kNodesPerRow;
    const std::span<const Affine> rest =
        figure.pose.subspan(static_cast<size_t>(fullRows) * kNodesPerRow);
    if (fullRows > 0) {
      glTexSubImage2D(GL_TEXTURE_2D, 0, 0, row, kNodesPerRow * kTexelsPerNode, fullRows, GL_RGBA,
                      GL_FLOAT, figure.pose.data());
    }
    if (!rest.empty()) {
      glTexSubImage2D(GL_TEXTURE_2D, 0, 0, row + fullRows,
                      static_cast<int>(rest.size()) * kTexelsPerNode, 1, GL_RGBA, GL_FLOAT,
                      rest.data());
    }
    row += rowsOf(figure);
  }
}

}  // namespace hatchery

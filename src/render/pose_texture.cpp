#include "render/pose_texture.h"

namespace hatchery {
namespace {

constexpr int kNodesPerRow = 256;
constexpr int kTexelsPerNode = 3;
constexpr int kColumnsPerNode = 4;
static_assert(kColumnsPerNode * sizeof(PackedVec3) == kTexelsPerNode * sizeof(vec4));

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
    columns_.resize(static_cast<size_t>(rows) * kNodesPerRow * kColumnsPerNode);
  }
  gl::bind(gl::Unit::Poses, texture_);

  size_t row = 0;
  for (const Figure& figure : figures) {
    PackedVec3* column = columns_.data() + row * kNodesPerRow * kColumnsPerNode;
    for (const Affine& node : figure.pose) {
      for (const vec3 image : {node.x, node.y, node.z, node.origin}) *column++ = image;
    }
    row += rowsOf(figure);
  }
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, kNodesPerRow * kTexelsPerNode, rows, GL_RGBA, GL_FLOAT,
                  columns_.data());
}

}  // namespace hatchery

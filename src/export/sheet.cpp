#include "export/sheet.h"

#include <algorithm>

#include "export/composite.h"
#include "export/label.h"

namespace hatchery {
namespace {

constexpr int kGap = 8;  // pixels
constexpr int kWidthPerLetterScale = 400;
constexpr Rgba8 kPaper{27, 29, 36, 255};
constexpr Rgba8 kInk{205, 208, 216, 255};

}  // namespace

Result<Image> drawSheet(Renderer& renderer, std::span<const Genome> genomes,
                        const PictureOptions& options, int columns,
                        const std::function<void(int index, PictureOptions&)>& beforeEach) {
  if (const auto failure = checkPictureSize(options.width, options.height)) return *failure;
  if (genomes.empty()) return Failure{"A sheet needs at least one creature"};
  const auto count = static_cast<int64_t>(genomes.size());
  if (columns <= 0) columns = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(count))));
  columns = static_cast<int>(std::min<int64_t>(columns, count));
  const int scale = 1 + options.width / kWidthPerLetterScale;
  const int cellWidth = options.width + kGap;
  const int cellHeight = options.height + kLetterHeight * scale + kGap;
  const int64_t width = kGap + int64_t{columns} * cellWidth;
  const int64_t height = kGap + (count + columns - 1) / columns * cellHeight;
  if (std::max(width, height) > kLargestPicture) {
    return Failure{"The sheet would be " + std::to_string(width) + " x " + std::to_string(height) +
                   " px, past the limit of " + std::to_string(kLargestPicture) +
                   " a side; ask for fewer or smaller pictures"};
  }

  Image sheet(static_cast<int>(width), static_cast<int>(height), kPaper);
  for (int index = 0; index < count; ++index) {
    PictureOptions own = options;
    if (beforeEach) beforeEach(index, own);
    const Result<Image> picture = drawPicture(renderer, genomes[index], own);
    if (!picture) return picture.failure();
    const int left = kGap + index % columns * cellWidth;
    const int top = kGap + index / columns * cellHeight;
    paste(*picture, sheet, left, top);
    const int letterWidth = kLetterWidth * scale;
    const std::u32string label = labelOf(genomes[index].seed, options.width / letterWidth);
    const int indent = (options.width - static_cast<int>(label.size()) * letterWidth) / 2;
    writeLabel(sheet, label, left + indent, top + options.height + kGap / 4, scale, kInk);
  }
  return sheet;
}

}  // namespace hatchery

#include <algorithm>

#include "export/composite.h"
#include "export/footage.h"
#include "export/reopen.h"
#include "genome/text.h"
#include "report/json.h"

namespace hatchery {
namespace {

constexpr int kPadding = 2;  // clear pixels between cells, and round them all

struct Cell {
  int reel = 0;
  int direction = 0;
  int moment = 0;
  glm::ivec2 corner{0};
};

struct Layout {
  glm::ivec2 size{0};
  std::vector<Cell> cells;
};

// With `isInRows`, each clip in each direction starts a row of its own.
Layout layOut(const Footage& footage, const AnimationOptions& options, bool isInRows) {
  const glm::ivec2 pitch = glm::ivec2(options.picture.width, options.picture.height) + kPadding;
  Layout layout;
  glm::ivec2 next(kPadding);
  for (int reel = 0; reel < std::ssize(footage.reels()); ++reel) {
    for (int direction = 0; direction < options.directions; ++direction) {
      for (int moment = 0; moment < std::ssize(footage.reels()[reel].moments); ++moment) {
        const bool wraps = (isInRows && moment == 0) || next.x + pitch.x > kLargestPicture;
        if (wraps && next.x > kPadding) next = {kPadding, next.y + pitch.y};
        layout.cells.push_back({reel, direction, moment, next});
        layout.size = glm::max(layout.size, next + pitch);
        next.x += pitch.x;
      }
    }
  }
  return layout;
}

bool fits(const Layout& layout) {
  return std::max(layout.size.x, layout.size.y) <= kLargestPicture;
}

// An object on one line.
std::string line(std::initializer_list<JsonMember> members) {
  std::string json;
  for (const JsonMember& member : members) {
    json += concatenate({json.empty() ? "{ " : ", ", jsonString(member.name), ": ", member.json});
  }
  return json + " }";
}

// An array with an item to a line.
std::string list(std::span<const std::string> items) {
  std::string json;
  for (const std::string& item : items) json += (json.empty() ? "[\n  " : ",\n  ") + item;
  return json + "\n]";
}

std::string sizeJson(glm::ivec2 size) {
  return line({{"w", std::to_string(size.x)}, {"h", std::to_string(size.y)}});
}

std::string boxJson(glm::ivec2 corner, glm::ivec2 size) {
  return line({{"x", std::to_string(corner.x)},
               {"y", std::to_string(corner.y)},
               {"w", std::to_string(size.x)},
               {"h", std::to_string(size.y)}});
}

// Each frame's name is its number, as Phaser expects of an Aseprite sheet.
std::string framesJson(const Footage& footage, const Layout& layout, glm::ivec2 cellSize) {
  std::vector<std::string> frames;
  for (const Cell& cell : layout.cells) {
    const int duration = footage.reels()[cell.reel].moments[cell.moment].milliseconds;
    frames.push_back(line({{"filename", jsonString(std::to_string(frames.size()))},
                           {"frame", boxJson(cell.corner, cellSize)},
                           {"rotated", "false"},
                           {"trimmed", "false"},
                           {"spriteSourceSize", boxJson({0, 0}, cellSize)},
                           {"sourceSize", sizeJson(cellSize)},
                           {"duration", std::to_string(duration)}}));
  }
  return list(frames);
}

std::string tagsJson(const Footage& footage, const Layout& layout) {
  std::vector<std::string> tags;
  for (size_t first = 0; first < layout.cells.size();) {
    const Cell& cell = layout.cells[first];
    const Reel& reel = footage.reels()[cell.reel];
    const std::string_view way = footage.turntable()->name(cell.direction);
    const std::string name = concatenate({reel.clip.name, way.empty() ? "" : "_", way});
    tags.push_back(line({{"name", jsonString(name)},
                         {"from", std::to_string(first)},
                         {"to", std::to_string(first + reel.moments.size() - 1)},
                         {"direction", jsonString("forward")}}));
    first += reel.moments.size();
  }
  return list(tags);
}

std::string slicesJson(glm::ivec2 pivot, glm::ivec2 cellSize) {
  const std::string key =
      line({{"frame", "0"},
            {"bounds", boxJson({0, 0}, cellSize)},
            {"pivot", line({{"x", std::to_string(pivot.x)}, {"y", std::to_string(pivot.y)}})}});
  const std::string slice = line({{"name", jsonString("pivot")},
                                  {"color", jsonString("#0000ffff")},
                                  {"keys", "[" + key + "]"}});
  return list({&slice, 1});
}

std::string withHundredths(float number) {
  const auto hundredths = static_cast<int>(number * 100 + 0.5f);
  return std::to_string(hundredths / 100) + "." + std::to_string(100 + hundredths % 100).substr(1);
}

std::string sheetJson(const Footage& footage, const Layout& layout, glm::ivec2 cellSize,
                      std::string_view imageName, const Genome& genome) {
  const Turntable& turntable = *footage.turntable();
  const JsonMember meta[] = {
      {"app", jsonString("Hatchery")},
      {"version", jsonString("1")},
      {"image", jsonString(imageName)},
      {"format", jsonString("RGBA8888")},
      {"size", sizeJson(layout.size)},
      {"scale", jsonString("1")},
      {"frameTags", tagsJson(footage, layout)},
      {"layers", "[]"},
      {"slices", slicesJson(turntable.pivot(), cellSize)},
      {"pixelsPerMetre", withHundredths(turntable.pixelsPerMetre())},
      {"link", jsonString(printLink(genome))},
  };
  const JsonMember whole[] = {{"frames", framesJson(footage, layout, cellSize)},
                              {"meta", jsonObject(meta)}};
  return jsonObject(whole) + "\n";
}

}  // namespace

Result<SpriteSheet> drawSprites(Renderer& renderer, const Genome& genome,
                                const AnimationOptions& options, std::string_view imageName,
                                const OnFrame& onFrame) {
  const auto shot = Footage::shoot(genome, options, Footage::Use::Sprites);
  if (!shot) return shot.failure();
  Footage& footage = **shot;
  Layout layout = layOut(footage, options, true);
  if (!fits(layout)) layout = layOut(footage, options, false);
  const auto count = static_cast<int>(layout.cells.size());
  if (!fits(layout)) {
    return Failure{"The sheet's " + std::to_string(count) +
                   " cells would pass the limit of 4096 px a side; ask for a smaller size, or "
                   "fewer clips, frames or directions"};
  }

  Image sheet(layout.size.x, layout.size.y);
  for (int index = 0; index < count; ++index) {
    onFrame(index, count);
    const Cell& cell = layout.cells[index];
    Result<Image> picture = footage.draw(renderer, cell.reel, cell.direction, cell.moment);
    if (!picture) return picture.failure();
    if (!options.isPixelArt) bleedEdges(*picture);
    paste(*picture, sheet, cell.corner.x, cell.corner.y);
  }
  const glm::ivec2 cellSize{options.picture.width, options.picture.height};
  return SpriteSheet{encodeLinkedPng(sheet, genome),
                     sheetJson(footage, layout, cellSize, imageName, genome)};
}

}  // namespace hatchery

#include <emscripten/bind.h>

#include <algorithm>

#include "host.h"
#include "io/png.h"
#include "io/zip.h"
#include "sprite/sprite.h"
#include "typed_arrays.h"

// Recolouring, for hatchery.js and the page's Sprite tab.
namespace hatchery {
namespace {

using emscripten::val;

std::vector<uint8_t> bytesOf(const val& array) {
  return emscripten::convertJSArrayToNumberVector<uint8_t>(array);
}

// The bytes, or a string that says why there are none.
val bytesOrMessage(const Result<std::vector<uint8_t>>& bytes, const std::string& subject = {}) {
  return bytes ? copyOut<uint8_t>(*bytes) : val(subject + bytes.failure().message);
}

template <class T>
std::optional<T> given(const val& value) {
  return value.isUndefined() ? std::optional<T>() : value.as<T>();
}

SpriteOptions optionsOf(const val& options) {
  SpriteOptions read{.hue = given<double>(options["hue"]),
                     .seed = given<std::string>(options["seed"]),
                     .shift = given<double>(options["shift"]),
                     .tint = options["tint"].isTrue(),
                     .locks = emscripten::vecFromJSArray<std::string>(options["lock"]),
                     .rampLocks = emscripten::vecFromJSArray<std::string>(options["lockRamp"]),
                     .keepType = options["keepType"].isTrue()};
  read.mode = given<std::string>(options["mode"]).value_or(read.mode);
  read.scale = given<double>(options["scale"]).value_or(read.scale);
  return read;
}

// Pictures that share one mapping.
class SpriteSet {
 public:
  std::string add(const val& bytes) {
    if (const auto failure = checkPngBytes(bytes["length"].as<double>())) return failure->message;
    Result<StoredPng> sprite = readSprite(bytesOf(bytes));
    if (!sprite) return sprite.failure().message;
    survey_.add(*sprite);
    sprites_.push_back(std::move(*sprite));
    palette_.reset();
    return {};
  }

  std::string report() { return paletteReport(palette()); }
  [[nodiscard]] int width() const { return sprites_[0].layout().width; }
  [[nodiscard]] int height() const { return sprites_[0].layout().height; }
  [[nodiscard]] bool canScale(int scale) const { return !checkScale(sprites_[0].layout(), scale); }

  val recolour(int index, const val& options) { return recolourOne(sprites_[index], options); }

  // The first picture, shrunk if it is large, so that a grid of variants keeps up with a slider.
  val preview(const val& options) {
    constexpr int kLongestSide = 512;
    const int side = std::max(width(), height());
    if (side <= kLongestSide) return recolour(0, options);
    const auto shrunk = [&](int length) { return std::max(1, length * kLongestSide / side); };
    if (!thumbnail_) thumbnail_ = sprites_[0].resized(shrunk(width()), shrunk(height()));
    return recolourOne(*thumbnail_, options);
  }

 private:
  const SpritePalette& palette() {
    if (!palette_) palette_ = survey_.palette();
    return *palette_;
  }

  val recolourOne(const StoredPng& sprite, const val& options) {
    const Result<SpriteJob> job = readSpriteOptions(optionsOf(options), hostContext());
    if (!job) return val(job.failure().message);
    return bytesOrMessage(SpriteVariant(palette(), *job).of(sprite), "the picture ");
  }

  std::vector<StoredPng> sprites_;
  PaletteSurvey survey_;
  std::optional<SpritePalette> palette_;
  std::optional<StoredPng> thumbnail_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(sprite) {
  using emscripten::function;
  using Text = const std::string&;
  function("checkPngBytes", +[](double size) { return messageOf(checkPngBytes(size)); });
  function("variantSeed", +[](Text family, int number) { return variantSeed(family, number); });
  emscripten::class_<SpriteSet>("SpriteSet")
      .constructor()
      .function("add", &SpriteSet::add)
      .function("palette", &SpriteSet::report)
      .function("width", &SpriteSet::width)
      .function("height", &SpriteSet::height)
      .function("canScale", &SpriteSet::canScale)
      .function("recolour", &SpriteSet::recolour)
      .function("preview", &SpriteSet::preview);
  emscripten::class_<ZipWriter>("ZipWriter")
      .constructor()
      .function(
          "add",
          +[](ZipWriter& zip, Text name, const val& bytes) { zip.add(name, bytesOf(bytes)); })
      .function("finish", +[](ZipWriter& zip) { return copyOut<uint8_t>(zip.finish()); });
}

}  // namespace hatchery

#include "export/reopen.h"

#include "genome/query.h"
#include "io/base64.h"
#include "io/glb_file.h"
#include "io/png.h"
#include "io/png_text.h"
#include "monster/leg_model.h"

namespace hatchery {
namespace {

constexpr std::string_view kLinkKeyword = "Hatchery link";
constexpr std::string_view kModelKeyword = "Hatchery leg model";

struct Cargo {
  std::string link;
  std::string model;  // base64
};

bool isCreatureLink(std::string_view text) {
  for (const QueryField& field : parseQuery(text)) {
    if (field.key == "seed") return true;
  }
  return false;
}

bool isGlb(std::span<const uint8_t> file) {
  return std::string_view(reinterpret_cast<const char*>(file.data()), file.size())
      .starts_with("glTF");
}

Result<Cargo> cargoOf(std::span<const uint8_t> file) {
  if (isGlb(file)) {
    const Result<std::string_view> json = glbJson(file);
    if (!json) return json.failure();
    return Cargo{glbExtra(*json, "link"), glbExtra(*json, "legModel")};
  }
  // The link comes first, so even a file that was cut short gives its creature back.
  Cargo cargo{pngText(file, kLinkKeyword), pngText(file, kModelKeyword)};
  const std::optional<Failure> failure = checkPngContainer(file);
  if (cargo.link.empty() && failure) {
    return Failure{failure->message + "; only a PNG or GLB from Hatchery holds a creature"};
  }
  return cargo;
}

}  // namespace

std::vector<uint8_t> encodeLinkedPng(const Image& picture, const Genome& genome) {
  std::vector<uint8_t> png = encodePng(picture);
  if (genome.model.content) {
    addPngText(png, kModelKeyword, encodeBase64(genome.model.content->stored));
  }
  addPngText(png, kLinkKeyword, printLink(genome));
  return png;
}

bool isForeignModel(std::span<const uint8_t> file) {
  if (!isGlb(file)) return false;
  const Result<std::string_view> json = glbJson(file);
  return json && !isCreatureLink(glbExtra(*json, "link")) &&
         !glbExtra(*json, "generator").starts_with("Hatchery");
}

Result<std::string> reopen(std::span<const uint8_t> file, Assets& assets) {
  const Result<Cargo> cargo = cargoOf(file);
  if (!cargo) return cargo.failure();
  if (!isCreatureLink(cargo->link)) {
    return Failure{
        "carries no creature's link: either it was stripped, as editors, chat programs and image "
        "hosts often do, or the file is not from Hatchery"};
  }
  if (!cargo->model.empty()) {
    const Result<std::shared_ptr<const Asset>> model = decodeLegModel(decodeBase64(cargo->model));
    if (!model) return Failure{"carries a leg model that " + model.failure().message};
    assets.add(*model);
  }
  return cargo->link;
}

}  // namespace hatchery

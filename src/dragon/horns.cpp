#include "dragon/horns.h"

#include <array>

#include "dragon/genes.h"
#include "dragon/head.h"
#include "dragon/steps.h"
#include "dragon/web.h"

namespace hatchery::dragon {
namespace {

// The left horn of each style after None, before its genes vary it.
constexpr std::array<HornParams, 9> kStyles{{
    {.direction = {0.3f, 0.72f, -0.75f},
     .curlsTowards = {0, -0.7f, -0.7f},
     .length = 0.92f,
     .radius = 0.075f,
     .fullness = 0.72f,
     .curl = 1.9f,
     .recurve = 2.3f},
    {.direction = {0.32f, 0.3f, -0.9f},
     .curlsTowards = {0.15f, 1, 0.2f},
     .length = 0.8f,
     .radius = 0.08f,
     .fullness = 0.68f,
     .curl = 1.9f},
    {.direction = {0.42f, 0.8f, -0.5f},
     .curlsTowards = {0.12f, -0.45f, -1},
     .length = 1.55f,
     .radius = 0.095f,
     .fullness = 0.55f,
     .curl = 5.9f,
     .twist = 0.55f},
    {.direction = {0.46f, 0.74f, -0.56f},
     .curlsTowards = {0.25f, -0.5f, -0.7f},
     .length = 1.02f,
     .radius = 0.05f,
     .fullness = 0.45f,
     .curl = 1.2f,
     .recurve = 1.7f},
    {.direction = {0.7f, 0.3f, -0.75f},
     .curlsTowards = {0.45f, 0.6f, 0.65f},
     .length = 0.9f,
     .radius = 0.085f,
     .fullness = 0.65f,
     .curl = 2.7f,
     .twist = -1.1f},
    {.direction = {0.17f, 0.5f, -0.86f},
     .curlsTowards = {0, -1, -0.4f},
     .length = 1.12f,
     .radius = 0.062f,
     .fullness = 0.75f,
     .curl = 0.95f},
    {.direction = {0.2f, 0.95f, -0.3f},
     .curlsTowards = {0.25f, -0.3f, -1},
     .length = 1.15f,
     .radius = 0.085f,
     .fullness = 0.6f,
     .curl = 2.3f},
    {.direction = {0.42f, 0.72f, -0.55f},
     .curlsTowards = {0, -0.6f, -0.8f},
     .length = 1.1f,
     .radius = 0.07f,
     .fullness = 0.6f,
     .curl = 4.6f,
     .twist = 8.5f},
    {.direction = {0.36f, 0.9f, -0.35f},
     .curlsTowards = {-0.1f, 0.2f, 1},
     .length = 0.78f,
     .radius = 0.085f,
     .fullness = 0.7f,
     .curl = 1.75f},
}};

// Each leaves the upper side of the beam, and is smaller than the last.
void addProngs(Finery& finery, const HornParams& beam, int count) {
  const Path path = hornPath(beam);
  float length = min(0.42f * beam.length, 0.45f);
  for (int index = 0; index < count; ++index) {
    const float along = 0.22f + 0.6f * shareOf(index, count);
    const vec3 root = pointAlong(path, along);
    const vec3 onward = normalize(pointAlong(path, along + 0.05f) - root);
    const vec3 away = normalizeOr(reject(vec3(index == 1 ? 0.7f : 0.1f, 1, 0.5f), onward), kLeft);
    // It starts in the colour of the beam where it leaves it.
    Strip strip = beam.strip;
    strip.firstV = along;
    finery.add({.root = root,
                .direction = onward + away * 0.4f,
                .curlsTowards = away,
                .length = length,
                .radius = 0.82f * hornRadius(beam, along),
                .fullness = 0.6f,
                .curl = 1.25f,
                .sides = beam.sides * 2 / 3,
                .segments = beam.segments / 3,
                .strip = strip,
                .influence = beam.influence});
    length *= 0.78f;
  }
}

}  // namespace

std::optional<HornParams> mainHorn(Build& genes, const Head& head) {
  const auto style = genes.choice<HornStyle>("horns.style");
  if (style == HornStyle::None) return std::nullopt;
  HornParams horn = kStyles[static_cast<int>(style) - 1];
  const float length = genes["horns.length"];
  // A stub has not grown far enough to finish its curl, and a ram's must keep clear of the face.
  const float curl = mix(1, genes["horns.curl"], style == HornStyle::Ram ? 0.4f : 1) *
                     min((style == HornStyle::Ram ? 0.3f : 0.7f) + 0.7f * length, 1);
  const quat aim = yawPitchRoll(-genes.angle("horns.spread"), -genes.angle("horns.lift"));
  horn.root = head.point(0.56f, 0.84f, genes["horns.place"] + 0.03f);
  horn.direction = aim * horn.direction;
  horn.curlsTowards = aim * horn.curlsTowards;
  horn.length *= length;
  horn.radius *= genes["horns.thickness"];
  horn.curl *= curl;
  horn.recurve *= curl;
  horn.thinness = 0.86f;
  return horn;
}

Task<Fittings> buildHorns(Build& genes) {
  Fittings fittings;
  const Head head(genes);
  const std::optional<HornParams> shape = mainHorn(genes, head);
  if (!shape) co_return fittings;
  const Fitter fitter(genes, "horns");
  HornParams horn = *shape;
  // Tines would grow through the turns of a horn that curls far.
  const int prongs = std::abs(horn.curl - horn.recurve) < 1.3f ? genes.count("horns.prongs") : 0;
  horn.ridges = prongs > 0 ? 0 : genes.count("horns.ridges");
  horn.sides = fitter.divisions(8, 16, 24);
  horn.segments = std::max(horn.ridges, 9) * fitter.divisions(3, 3, 7);
  horn.strip = stripOf(Trim::Horn);
  horn.influence = boundTo(Joints::head());
  Finery finery;
  finery.add(horn);
  addProngs(finery, horn, prongs);
  // Shares of the skull's width and height, and a length. All of them together make a crown.
  constexpr std::array<vec3, 4> kLesser{
      {{0.68f, 0.58f, 0.58f}, {0.16f, 0.94f, 0.46f}, {0.78f, 0.36f, 0.46f}, {0.62f, 0.9f, 0.3f}}};
  for (const vec3 lesser : std::span(kLesser).first(genes.count("horns.lesser"))) {
    const bool isForemost = lesser == kLesser.back();
    finery.add(
        {.root = head.point(lesser.x, lesser.y, isForemost ? 0.3f : 0.15f),
         .direction = {0.28f + 0.4f * lesser.x, 1.5f * lesser.y - 0.62f, isForemost ? -0.5f : -1},
         .curlsTowards = {0.3f - 0.7f * lesser.x, 1, 0},
         .length = lesser.z * genes["horns.length"],
         .radius = 0.048f * genes["horns.thickness"],
         .curl = 1.05f,
         .sides = fitter.divisions(6, 9, 14),
         .segments = fitter.divisions(6, 10, 18),
         .strip = horn.strip,
         .influence = horn.influence});
  }
  fitter.addToHeads(fittings.trim, finery.trim, Symmetry::Paired);
  co_return fittings;
}

}  // namespace hatchery::dragon
